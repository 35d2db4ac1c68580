#include "core/import/onnx/survey.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/import/onnx/operators.h"

namespace ligar::onnx_import {
namespace {

const std::set<std::string> kProducts = {"Einsum", "Gemm", "MatMul", "Mul"};
/// Those whose second input is their weights.
const std::set<std::string> kWeighted = {
    "BatchNormalization", "Conv", "ConvTranspose", "Gemm", "MatMul", "PRelu"};
const std::set<std::string> kFirstInputConstant = {"ReduceL2", "ReduceProd", "ReduceSumSquare",
                                                   "Where"};
/// Whole, or as the root that shows one to be spelled out.
const std::set<std::string> kNorms = {
    "GroupNormalization",        "InstanceNormalization", "LayerNormalization", "LpNormalization",
    "MeanVarianceNormalization", "RMSNormalization",      "ReduceL2",           "Sqrt"};
const std::set<std::string> kExtremes = {"GlobalMaxPool", "Max",       "MaxPool",
                                         "Min",           "ReduceMax", "ReduceMin"};

constexpr std::string_view kNormAdvice =
    ". LayerNorm and its kin divide each sample by a root of its own variance, which is neither "
    "linear nor a function of one value. "
    "Train with BatchNorm, which is linear at inference, or with `ligar train`, whose norms are "
    "polynomial";
constexpr std::string_view kGateAdvice =
    ". A gate, as in squeeze-and-excite, scales one value by another, and the certificate covers "
    "only functions of one value. "
    "Train without it, or with a learnt constant for each channel in its place";

struct Survey {
  /// The quoted names of the nodes that cannot be lowered, by operator.
  std::map<std::string, std::vector<std::string>> unsupported;
  const Node* firstProduct = nullptr;
  const Node* firstActivation = nullptr;
  /// The quoted names of the model's inputs that serve as weights.
  std::set<std::string> missingWeights;
};

/// Exported without its parameters, a model lists them as further inputs.
void noteMissingWeights(const Node& node, const Graph& graph, const Producers& producers,
                        Survey& found) {
  for (const std::string& operand : node.inputs) {
    const Node* producer = producers.of(operand);
    const std::string& name =
        producer && producer->type == "Transpose" ? producer->inputs[0] : operand;
    if (std::ranges::count(std::span(graph.inputs).subspan(1), name, &GraphInput::name) > 0) {
      found.missingWeights.insert("'" + name + "'");
    }
  }
}

Survey survey(const Graph& graph) {
  const OperatorTable onlyOnConstants = constantOperators();
  const OperatorTable activations = activationOperators();
  std::set<std::string> varying;
  for (const GraphInput& input : graph.inputs) varying.insert(input.name);
  const auto varies = [&](const std::string& name) { return varying.contains(name); };
  const Producers producers(graph);
  Survey found;
  for (const Node& node : graph.nodes) {
    const bool firstVaries = !node.inputs.empty() && varies(node.inputs[0]);
    const bool secondVaries = node.inputs.size() > 1 && varies(node.inputs[1]);
    const bool resultVaries =
        node.type != "Shape" && node.type != "Size" &&
        (node.type == "CastLike" ? firstVaries : std::ranges::any_of(node.inputs, varies));
    if (resultVaries) varying.insert(node.outputs.begin(), node.outputs.end());
    if (firstVaries && secondVaries && kWeighted.contains(node.type))
      noteMissingWeights(node, graph, producers, found);
    const bool twoVary = node.type == "Einsum" ? std::ranges::count_if(node.inputs, varies) > 1
                                               : firstVaries && secondVaries;
    if (twoVary ? kProducts.contains(node.type) : firstVaries && node.type == "Pow") {
      if (!found.firstProduct) found.firstProduct = &node;
    } else if (!findOperator(node.type) || (resultVaries && onlyOnConstants.contains(node.type)) ||
               (firstVaries && kFirstInputConstant.contains(node.type))) {
      found.unsupported[node.type].push_back("'" + node.name + "'");
    } else if (resultVaries && (activations.contains(node.type) || kExtremes.contains(node.type))) {
      if (!found.firstActivation) found.firstActivation = &node;
    }
  }
  return found;
}

void requireSupported(const Survey& found) {
  if (found.unsupported.empty()) return;
  std::vector<std::string> parts;
  parts.reserve(found.unsupported.size());
  for (const auto& [type, nodes] : found.unsupported) {
    parts.push_back(
        fmt::format("{} (node{} {})", type, nodes.size() > 1 ? "s" : "", fmt::join(nodes, ", ")));
  }
  const bool hasNorm = std::ranges::any_of(
      kNorms, [&](const std::string& type) { return found.unsupported.contains(type); });
  refuse("unsupported operator{}: {}{}", parts.size() > 1 ? "s" : "", fmt::join(parts, "; "),
         hasNorm ? kNormAdvice : "");
}

}  // namespace

const Node* surveyProducts(const Graph& graph) {
  const Survey found = survey(graph);
  requireSupported(found);
  if (!found.missingWeights.empty()) {
    refuse(
        "the file lacks the weights {}, and lists them as inputs. Export the model with its "
        "parameters, as torch.onnx.export does with export_params=True",
        fmt::join(found.missingWeights, ", "));
  }
  if (found.firstProduct && found.firstActivation) {
    const std::vector<std::string>& factors = found.firstProduct->inputs;
    const bool mayBeGate = found.firstProduct->type == "Mul" && factors[0] != factors[1];
    refuse(
        "{}: {} on the network's input. Only a polynomial model may have that, and the {} is not "
        "polynomial{}",
        describeNode(*found.firstProduct),
        found.firstProduct->type == "Pow" ? "its base depends" : "both factors depend",
        describeNode(*found.firstActivation), mayBeGate ? kGateAdvice : "");
  }
  return found.firstProduct;
}

bool hasProducts(const Graph& graph) {
  return survey(graph).firstProduct != nullptr;
}

std::string describeNode(const Node& node) {
  return fmt::format("{} node '{}'", node.type, node.name);
}

}  // namespace ligar::onnx_import
