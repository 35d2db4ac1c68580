#include "core/import/onnx/early_checks.h"

#include <algorithm>
#include <utility>

#include "core/import/onnx/survey.h"
#include "core/import/onnx/windows.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

const std::set<std::string> kMayOverflow = {"Abs", "Add", "Einsum",    "Gemm", "MatMul", "Mul",
                                            "Neg", "Pow", "ReduceSum", "Sub",  "Sum"};

const std::set<std::string> kElementwise = {"Add",     "BatchNormalization", "Cast", "Div",
                                            "Dropout", "Identity",           "Mul",  "Sub"};

bool roundsIntegers(const Node& node) {
  if (node.type == "Resize" || node.type == "Upsample")
    return node.attribute<std::string>("mode", "nearest") != "nearest";
  if (node.type == "Gemm")
    return node.attribute<double>("alpha", 1) != 1 || node.attribute<double>("beta", 1) != 1;
  return node.type == "Div" || node.type == "ReduceMean";
}

void requireExact(const Node& node, const ElementType& type) {
  constexpr std::string_view kAdvice = "cast the input to float before it";
  if (roundsIntegers(node))
    refuse("it rounds, since the input holds integers, and that is not linear; {}", kAdvice);
  const bool wraps = type.kind != ElementType::Kind::Signed || type.size < sizeof(std::int32_t);
  if (wraps && kMayOverflow.contains(node.type)) {
    refuse("the input holds small or unsigned integers, which wrap around; {}", kAdvice);
  }
}

/// What a node adds to the network, as far as shapes tell.
struct Growth {
  Shape result;  ///< Empty for an operator whose result is not followed.
  std::size_t neurons = 0;
  std::size_t connections = 0;
};

Shape concatenatedShape(const Node& node, const std::map<std::string, Shape>& shapes) {
  Shape shape = shapes.at(node.inputs[0]);
  const std::size_t axis = resolveIndex(node.integer("axis", 1), shape.size());
  shape[axis] = 0;
  for (const std::string& input : node.inputs) {
    const auto part = shapes.find(input);
    if (part == shapes.end() || part->second.size() != shape.size()) return {};
    shape[axis] += part->second[axis];
  }
  elementCount(shape, limits::kNeurons);
  return shape;
}

Growth growthAt(const Node& node, const std::map<std::string, Shape>& shapes, const Graph& graph) {
  const Shape& input = shapes.at(node.inputs[0]);
  if (node.type == "Concat") return {concatenatedShape(node, shapes)};
  if (node.type == "AveragePool" || node.type == "MaxPool") {
    const Shape kernel = toShape(node.attribute<Integers>("kernel_shape"));
    const Shape result = Windows(node, input, kernel).resultShape(input[0], input[1]);
    return {result, node.type == "MaxPool" ? elementCount(result) * (elementCount(kernel) - 1) : 0};
  }
  if (node.type != "Conv" || node.inputs.size() < 2 || !graph.constants.contains(node.inputs[1]))
    return {};
  const Shape kernels = toShape(graph.constants.at(node.inputs[1]).shape);
  if (kernels.size() < 3 || elementCount(kernels) == 0) return {};
  const Windows windows(node, input, Shape(kernels.begin() + 2, kernels.end()));
  const Shape result = windows.resultShape(input[0], kernels[0], kernels[1]);
  return {result, 0, elementCount(result) * (elementCount(kernels) / kernels[0])};
}

/// Whether the other inputs are known to leave the first one's shape as it is.
bool keepsShape(const Node& node, const std::map<std::string, Shape>& shapes, const Graph& graph) {
  if (!kElementwise.contains(node.type)) return false;
  if (node.inputs.size() != 2) return true;
  const Shape& shape = shapes.at(node.inputs[0]);
  if (shapes.contains(node.inputs[1])) return shapes.at(node.inputs[1]) == shape;
  if (!graph.constants.contains(node.inputs[1])) return false;
  const Integers& other = graph.constants.at(node.inputs[1]).shape;
  return other.size() <= shape.size() &&
         std::equal(other.rbegin(), other.rend(), shape.rbegin(),
                    [](std::int64_t a, std::size_t b) { return a == 1 || std::cmp_equal(a, b); });
}

}  // namespace

void requireExactArithmetic(const Graph& graph) {
  std::map<std::string, ElementType> integers;
  for (const GraphInput& input : graph.inputs) {
    if (input.type.isInteger()) integers[input.name] = input.type;
  }
  const auto holdsIntegers = [&](const std::string& name) { return integers.contains(name); };
  for (const Node& node : graph.nodes) {
    const auto operand = std::ranges::find_if(node.inputs, holdsIntegers);
    if (operand == node.inputs.end()) continue;
    withContext(describeNode(node), [&] {
      if (node.type == "CastLike" && holdsIntegers(node.inputs.back()))
        refuse("it rounds to the input's integers");
      requireExact(node, integers.at(*operand));
    });
    if (node.type.starts_with("Cast") || node.type.starts_with("ai.onnx.ml.Linear") ||
        node.type == "ai.onnx.ml.Scaler" || node.type == "Shape" || node.type == "Size")
      continue;
    for (const std::string& output : node.outputs) integers[output] = integers.at(*operand);
  }
}

void requireModestSize(const Graph& graph, std::map<std::string, Shape> shapes) {
  const OperatorTable activations = activationOperators();
  std::size_t neurons = 0;
  std::size_t connections = 0;
  for (const Node& node : graph.nodes) {
    if (node.inputs.empty() || !shapes.contains(node.inputs[0])) continue;
    withContext(describeNode(node), [&] {
      const Shape& input = shapes.at(node.inputs[0]);
      Growth growth{input};
      if (activations.contains(node.type)) {
        growth.neurons = elementCount(input);
      } else if (!keepsShape(node, shapes, graph)) {
        growth = growthAt(node, shapes, graph);
      }
      requireFewNeurons(neurons += growth.neurons);
      requireFewConnections(connections += growth.connections);
      if (!growth.result.empty()) shapes[node.outputs[0]] = std::move(growth.result);
    });
  }
}

}  // namespace ligar::onnx_import
