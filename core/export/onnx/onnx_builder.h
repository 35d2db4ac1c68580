#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace onnx {
class ModelProto;
}

namespace ligar {

/// Assembles an ONNX model node by node. Functions that make a tensor return its name.
class OnnxBuilder {
 public:
  using Integers = std::vector<std::int64_t>;
  using Attributes =
      std::map<std::string, std::variant<std::int64_t, double, std::string, Integers>>;
  enum class Precision { Single, Double };

  /// In the shape of an input or output, the dynamic batch axis.
  static constexpr std::int64_t kBatch = -1;

  explicit OnnxBuilder(int opset = 13, Precision precision = Precision::Single);
  OnnxBuilder(const OnnxBuilder& other);
  ~OnnxBuilder();

  std::string input(const std::string& name, const Integers& shape);
  /// An input of unsigned bytes, cast to the model's precision.
  std::string byteInput(const std::string& name, const Integers& shape);
  /// A tensor of the model's precision, from its values in row-major order.
  std::string constant(const Integers& shape, std::span<const double> values);
  /// An int64 tensor, for shapes, axes and indices.
  std::string integers(const Integers& shape, const Integers& values);
  /// A node with one result. It is called `name`, or else after its operator.
  std::string node(const std::string& type, const std::vector<std::string>& inputs,
                   const Attributes& attributes = {}, const std::string& name = {});
  void output(const std::string& tensor, const Integers& shape);
  /// Sets the text that viewers show for the model.
  void describe(const std::string& text);
  void addMetadata(const std::string& key, const std::string& value);

  std::size_t nodeCount() const;
  std::string bytes() const;

 private:
  std::unique_ptr<onnx::ModelProto> model_;
  Precision precision_;
};

}  // namespace ligar
