#pragma once

#include <numeric>

#include "core/export/onnx/onnx_builder.h"
#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "tests/support/refusal.h"

namespace ligar::test {

using Integers = OnnxBuilder::Integers;
using Values = std::vector<double>;

inline const std::string kTinyNnet =
    "// Two inputs, two neurons and one output\n2,2,1,2,\n2,2,1,\n0,\n"
    "0,-4,\n5,4,\n1,0,100,\n2,4,10,\n"
    "1,2,\n1,-2,\n1,\n-1,\n1,2,\n0.5,\n";

template <typename Model>
Values outputsAt(const Model& network, const Values& point) {
  Matrix input(1, point.size());
  std::ranges::copy(point, input.data());
  const Matrix output = evaluate(network, input);
  return {output.values().begin(), output.values().end()};
}

template <typename Model>
Values outputsAtCounting(const Model& network) {
  Values point(network.inputSize());
  std::iota(point.begin(), point.end(), 1);
  return outputsAt(network, point);
}

inline auto isNear(const Values& wanted, double tolerance = 1e-9) {
  return testing::Pointwise(testing::DoubleNear(tolerance), wanted);
}

/// A model with the input "x", which the tests set to 1, 2, 3, …
class Tiny : public OnnxBuilder {
 public:
  explicit Tiny(const Integers& shape = {2, 3}, int opset = 13) : OnnxBuilder(opset) {
    input("x", shape);
  }

  std::string floats(const Integers& shape, const Values& values) {
    return constant(shape, values);
  }
  std::string number(double value) { return floats({}, {value}); }
  std::string list(const Integers& values) { return integers({std::ssize(values)}, values); }
  /// The shape of a tensor, as floats.
  std::string shapeOf(const std::string& tensor) {
    return node("Cast", {node("Shape", {tensor})}, {{"to", 1}});
  }

  std::string bytesWith(const std::string& result) const {
    OnnxBuilder model = *this;
    model.output(result, {});
    return model.bytes();
  }

  Network read(const std::string& result) const {
    return parseNetwork(bytesWith(result), "tiny.onnx");
  }
  PolynomialModel readPolynomial(const std::string& result) const {
    return parsePolynomialModel(bytesWith(result), "tiny.onnx");
  }

  Values run(const std::string& result) const { return outputsAtCounting(read(result)); }

  Values run(const std::string& type, const std::vector<std::string>& inputs,
             const Attributes& attributes = {}) {
    return run(node(type, inputs, attributes));
  }

  void expectRefused(const std::string& result, const std::string& cause) const {
    EXPECT_THAT([&] { read(result); }, refuses("tiny.onnx", cause));
  }
};

}  // namespace ligar::test
