#include "core/import/onnx/input_clamp.h"

#include <algorithm>
#include <limits>

#include "core/import/onnx/constants.h"
#include "core/numeric/rounding.h"

namespace ligar::onnx_import {
namespace {

/// The constant operand of `type`(input, constant), or empty if `node` has another form. The
/// largest float stands for no limit.
std::vector<double> readClampLimits(const Graph& graph, const Node& node, std::string_view type,
                                    const std::string& input) {
  if (node.type != type || node.inputs.size() != 2 || node.inputs[0] != input) return {};
  const auto constant = graph.constants.find(node.inputs[1]);
  if (constant == graph.constants.end() || !constant->second.external.empty()) return {};
  const Tensor tensor = decodeConstant(constant->second, {});
  const Integers& inputShape = graph.inputs[0].shape.value();
  if (!std::ranges::equal(tensor.shape(), std::span(inputShape).subspan(1),
                          [](auto left, auto right) { return std::cmp_equal(left, right); }))
    return {};
  std::vector<double> limits = tensor.values();
  for (double& limit : limits) {
    if (std::abs(limit) == std::numeric_limits<float>::max()) limit *= kInfinity;
  }
  return limits;
}

}  // namespace

std::vector<Interval> extractInputClamp(Graph& graph) {
  if (graph.clampedInput.empty() || graph.inputs.size() != 1 || graph.nodes.size() < 2) return {};
  const GraphInput& input = graph.inputs[0];
  Node& maximum = graph.nodes[0];
  Node& minimum = graph.nodes[1];
  if (!input.shape || input.shape->empty() || input.shape->front() > 1 ||
      maximum.outputs.size() != 1 || minimum.outputs != std::vector{graph.clampedInput})
    return {};
  // The limits apply to every reader, so no other node may see the unclamped values.
  const auto isUnclamped = [&](const std::string& name) {
    return name == input.name || name == maximum.outputs[0];
  };
  const auto readsUnclamped = [&](const Node& node) {
    return std::ranges::any_of(node.inputs, isUnclamped);
  };
  if (std::ranges::any_of(std::span(graph.nodes).subspan(2), readsUnclamped) ||
      std::ranges::any_of(graph.outputs, isUnclamped))
    return {};
  const std::vector<double> lower = readClampLimits(graph, maximum, "Max", input.name);
  const std::vector<double> upper = readClampLimits(graph, minimum, "Min", maximum.outputs[0]);
  if (lower.empty() || upper.empty()) return {};
  std::vector<Interval> limits;
  for (std::size_t index = 0; index < lower.size(); ++index)
    limits.push_back({lower[index], upper[index]});
  for (Node* node : {&maximum, &minimum}) {
    node->type = "Identity";
    node->inputs.resize(1);
  }
  return limits;
}

}  // namespace ligar::onnx_import
