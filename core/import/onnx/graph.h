#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/import/element_type.h"
#include "core/network/network.h"
#include "core/support/refusal.h"

// An ONNX model as plain values, so that only graph.cpp needs the protobuf headers.
namespace ligar::onnx_import {

using Integers = std::vector<std::int64_t>;

/// The type that a number of ONNX's TensorProto.DataType stands for, if it is one that is read.
std::optional<ElementType> elementType(std::int64_t dataType);

/// A constant as the file gives it: neither checked nor decoded unless the network uses it.
struct StoredTensor {
  Integers shape;
  int dataType = 0;
  std::string bytes;
  /// For data in another file: its location, offset and length.
  std::map<std::string, std::string> external;
  std::vector<std::string> strings;  ///< In place of the bytes, for a tensor of text.
};

/// In a function's body, an attribute that takes its value from the caller's of this name.
struct AttributeReference {
  std::string name;
};

struct Node {
  /// Kinds of attribute that no operator reads are monostate.
  using Attribute =
      std::variant<std::monostate, std::int64_t, double, std::string, Integers, std::vector<double>,
                   std::vector<std::string>, StoredTensor, AttributeReference>;

  std::string type;  ///< With its domain in front, as in "ai.onnx.ml.Scaler", unless standard.
  std::string name;  ///< Its first output's, if it has none.
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  std::map<std::string, Attribute> attributes;

  bool has(const std::string& key) const { return attributes.contains(key); }

  /// Refuses an attribute of another type, or one that is absent and has no default.
  template <typename Value>
  Value attribute(const std::string& key, const std::optional<Value>& fallback = {}) const {
    if (!has(key) && fallback) return *fallback;
    const Value* value = has(key) ? std::get_if<Value>(&attributes.at(key)) : nullptr;
    if (!value) refuse("the attribute '{}' is missing or of the wrong type", key);
    return *value;
  }
  std::int64_t integer(const std::string& key, std::optional<std::int64_t> fallback = {}) const {
    return attribute(key, fallback);
  }
};

struct GraphInput {
  std::string name;
  std::optional<Integers> shape;  ///< A dynamic axis has a length below 1.
  ElementType type{ElementType::Kind::Float, 4};
};

struct Graph {
  std::int64_t opset = 0;
  std::vector<GraphInput> inputs;                 ///< Without those that have an initializer.
  std::map<std::string, StoredTensor> constants;  ///< Initializers and Constant nodes.
  std::vector<Node> nodes;
  std::vector<std::string> outputs;
  bool givesProbability = false;     ///< As the model's metadata says.
  std::vector<std::string> classes;  ///< As the metadata or, after pruning, a tail lists them.
  std::string clampedInput;          ///< As the metadata names it, or empty.
  std::optional<TuningOrigin> tuning;
};

/// Finds the node that computes a tensor as its first output. The graph must outlive this.
class Producers {
 public:
  explicit Producers(const Graph& graph) {
    for (const Node& node : graph.nodes) {
      if (!node.outputs.empty() && !node.inputs.empty()) nodes_[node.outputs[0]] = &node;
    }
  }

  /// Null for an input or a constant.
  const Node* of(const std::string& tensor) const {
    const auto found = nodes_.find(tensor);
    return found == nodes_.end() ? nullptr : found->second;
  }

 private:
  std::map<std::string, const Node*> nodes_;
};

/// Calls of the model's own functions are replaced by their bodies.
Graph parseGraph(std::string_view bytes);

}  // namespace ligar::onnx_import
