#include "core/import/onnx/pruning.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

#include "core/import/onnx/constants.h"
#include "core/import/onnx/survey.h"

namespace ligar::onnx_import {
namespace {

/// Operators that turn scores into probabilities or a class.
const std::set<std::string> kClosers = {"ArgMax", "LinearClassifier", "LogSoftmax", "Softmax"};

/// Operators that belong to a tail if they follow one of those, and the input that leads to it.
const std::map<std::string, std::size_t> kFollowers = {{"Cast", 0},
                                                       {"Flatten", 0},
                                                       {"Identity", 0},
                                                       {"Log", 0},
                                                       {"Reshape", 0},
                                                       {"Squeeze", 0},
                                                       {"Unsqueeze", 0},
                                                       {"ai.onnx.ml.Normalizer", 0},
                                                       {"ai.onnx.ml.ZipMap", 0},
                                                       {"ai.onnx.ml.ArrayFeatureExtractor", 1}};

/// The classes that a node of a tail names, if any.
std::vector<std::string> classesOf(const Node& node, const Graph& graph) {
  if (node.has("classlabels_strings"))
    return node.attribute<std::vector<std::string>>("classlabels_strings");
  Integers numbers = node.attribute<Integers>(
      node.has("classlabels_ints") ? "classlabels_ints" : "classlabels_int64s", Integers{});
  if (node.type == "ai.onnx.ml.ArrayFeatureExtractor" && graph.constants.contains(node.inputs[0])) {
    const StoredTensor& list = graph.constants.at(node.inputs[0]);
    const auto type = elementType(list.dataType);
    if (!type || !type->isInteger() || !list.external.empty()) return list.strings;
    numbers = decodeConstant(list, {}).integers();
  }
  std::vector<std::string> names;
  names.reserve(numbers.size());
  for (const std::int64_t number : numbers) names.push_back(std::to_string(number));
  return names;
}

/// Parts each LinearClassifier into its scores, and a tail for each of its two outputs.
void splitLinearClassifiers(Graph& graph) {
  std::vector<Node> nodes;
  std::set<std::string> scoreOutputs;
  for (Node& node : graph.nodes) {
    // A two-class SVM's tail picks the second of its two scores.
    if (node.type == "ai.onnx.ml.ArrayFeatureExtractor" && !node.inputs.empty() &&
        scoreOutputs.contains(node.inputs[0]))
      node.type = "Identity";
    if (node.type != "ai.onnx.ml.LinearClassifier" || node.outputs.size() != 2) {
      nodes.push_back(std::move(node));
      continue;
    }
    if (classesOf(node, graph).size() == 2) scoreOutputs.insert(node.outputs[1]);
    Node scores = node;
    scores.type = "ai.onnx.ml.LinearRegressor";
    scores.outputs = {node.outputs[1] + "/scores"};
    scores.attributes.erase("post_transform");
    nodes.push_back(scores);
    for (const std::string& output : node.outputs) {
      nodes.push_back({"LinearClassifier", node.name, scores.outputs, {output}, node.attributes});
    }
  }
  graph.nodes = std::move(nodes);
}

bool countFromZero(const std::vector<std::string>& classes) {
  std::size_t next = 0;
  return std::ranges::all_of(
      classes, [&](const std::string& name) { return name == std::to_string(next++); });
}

class TailFinder {
 public:
  TailFinder(const Graph& graph, const std::set<std::string>& types)
      : graph_(graph), producers_(graph), types_(types) {}

  /// The scores from which a tail computes this output, or the output itself if there is no tail.
  std::string scoresBehind(const std::string& output) {
    std::string scores = output;
    const Node* node = producers_.of(output);
    std::vector<std::string> named;
    while (node) {
      if (named.empty()) named = classesOf(*node, graph_);
      const Node* closer = types_.contains(node->type) ? node : twoClassSigmoid(*node);
      const auto follower = kFollowers.find(node->type);
      const Node* next = nullptr;
      if (closer) {
        closers_.insert(closer->type);
        if (classes_.empty()) classes_ = named;
        scores = closer->inputs[0];
        next = producers_.of(scores);
      } else if (follower != kFollowers.end() && follower->second < node->inputs.size()) {
        next = producers_.of(node->inputs[follower->second]);
      }
      node = next && next < node ? next : nullptr;  // Going only backwards ends on a cycle too.
    }
    return scores;
  }

  const std::set<std::string>& closers() const { return closers_; }
  const std::vector<std::string>& classes() const { return classes_; }

 private:
  /// scikit-learn writes the probabilities of two classes as Concat(1 − p, p), p = Sigmoid(score).
  const Node* twoClassSigmoid(const Node& node) const {
    if (node.type != "Concat" || node.inputs.size() != 2) return nullptr;
    const Node* complement = producers_.of(node.inputs[0]);
    const Node* sigmoid = producers_.of(node.inputs[1]);
    const bool matches = complement && sigmoid && sigmoid->type == "Sigmoid" &&
                         complement->type == "Sub" && complement->inputs.back() == node.inputs[1] &&
                         graph_.constants.contains(complement->inputs[0]);
    return matches ? sigmoid : nullptr;
  }

  const Graph& graph_;
  Producers producers_;
  const std::set<std::string>& types_;
  std::set<std::string> closers_;
  std::vector<std::string> classes_;
};

void removeUnused(Graph& graph) {
  std::set<std::string> needed(graph.outputs.begin(), graph.outputs.end());
  const auto isNeeded = [&](const std::string& name) {
    return !name.empty() && needed.contains(name);
  };
  std::vector<Node> kept;
  for (auto node = graph.nodes.rbegin(); node != graph.nodes.rend(); ++node) {
    if (std::ranges::none_of(node->outputs, isNeeded)) continue;
    needed.insert(node->inputs.begin(), node->inputs.end());
    kept.push_back(std::move(*node));
  }
  std::ranges::reverse(kept);
  graph.nodes = std::move(kept);
  // Several inputs are a table's columns, which keep their places whether or not they are read.
  if (std::ranges::count_if(graph.inputs, isNeeded, &GraphInput::name) == 1) {
    std::erase_if(graph.inputs, [&](const GraphInput& input) { return !isNeeded(input.name); });
  }
}

/// Adds the types that it drops to `dropped`.
void dropTails(Graph& graph, const std::set<std::string>& types, std::set<std::string>& dropped) {
  TailFinder tails(graph, types);
  std::vector<std::string> outputs;
  for (const std::string& output : graph.outputs) {
    std::string scores = tails.scoresBehind(output);
    if (std::ranges::count(outputs, scores) == 0) outputs.push_back(std::move(scores));
  }
  dropped.insert(tails.closers().begin(), tails.closers().end());
  if (!countFromZero(tails.classes())) graph.classes = tails.classes();
  graph.outputs = std::move(outputs);
  removeUnused(graph);
}

}  // namespace

std::vector<std::string> prune(Graph& graph) {
  splitLinearClassifiers(graph);
  const std::size_t declared = graph.inputs.size();
  std::set<std::string> dropped;
  dropTails(graph, kClosers, dropped);
  // In a network a closing sigmoid is a layer. A polynomial model leaves it to whoever decrypts.
  if (hasProducts(graph)) dropTails(graph, {"Sigmoid"}, dropped);
  std::vector<std::string> notes;
  if (!dropped.empty()) {
    notes.push_back(
        fmt::format("The closing tail ({}) is dropped: the outputs are the scores before it.",
                    fmt::join(dropped, ", ")));
  }
  if (graph.inputs.size() < declared) {
    notes.push_back(fmt::format("Only the input '{}' is read, so a sample leaves out the others.",
                                graph.inputs[0].name));
  }
  if (graph.outputs.size() > 1) {
    notes.push_back(
        fmt::format("The outputs {} are joined into one.", fmt::join(graph.outputs, ", ")));
  }
  return notes;
}

}  // namespace ligar::onnx_import
