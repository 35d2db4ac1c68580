#include "core/import/onnx/lowering.h"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>

#include "core/import/onnx/constants.h"
#include "core/import/onnx/early_checks.h"
#include "core/import/onnx/input_clamp.h"
#include "core/import/onnx/operators.h"
#include "core/import/onnx/polynomial_lowering.h"
#include "core/import/onnx/pruning.h"
#include "core/import/onnx/spelled_activations.h"
#include "core/import/onnx/stage_cutter.h"
#include "core/import/onnx/survey.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

/// That of the ONNX whose cases tests/onnx runs.
constexpr std::int64_t kNewestOpset = 29;

class Lowering {
 public:
  Lowering(Graph graph, std::optional<std::filesystem::path> folder, Provenance source,
           StageCutter* cutter)
      : graph_(std::move(graph)),
        folder_(std::move(folder)),
        network_(std::move(source)),
        cutter_(cutter) {}

  NetworkOrPolynomial run() {
    if (graph_.outputs.empty()) refuse("the model has no output");
    std::vector<Interval> inputLimits = extractInputClamp(graph_);
    fuseSpelledActivations(graph_, folder_);
    for (const std::string& sentence : prune(graph_)) network_.note(sentence);
    const Node* firstProduct = surveyProducts(graph_);
    requireExactArithmetic(graph_);
    if (graph_.opset > kNewestOpset) {
      network_.guess(fmt::format("Its opset {} is read as {}, the newest that is known.",
                                 graph_.opset, kNewestOpset));
    }
    if (firstProduct && !inputLimits.empty()) refuse("a polynomial model cannot clamp its input");
    if (graph_.tuning) {
      network_.note(fmt::format(
          "It was retrained from the network with SHA-256 {}. Certificates are about the tuned "
          "network, and prove nothing about its distance from that one.",
          graph_.tuning->networkSha256));
    }
    countReads();
    const std::size_t inputSize = defineInputs();
    if (firstProduct) polynomial_.emplace(inputSize);
    for (const Node& node : graph_.nodes) {
      withContext(describeNode(node), [&] { execute(node); });
    }
    std::vector<Tensor> outputs;
    outputs.reserve(graph_.outputs.size());
    for (const std::string& name : graph_.outputs) outputs.push_back(flatten(read(name), 0));
    const Tensor output = concatenate(outputs, 1);
    Network network = network_.finish(firstProduct ? scalar(0) : output);
    network.givesProbability = graph_.givesProbability;
    network.inputLimits = std::move(inputLimits);
    network.tuning = graph_.tuning;
    network.namedInputs = std::move(namedInputs_);
    network.takesBytes = std::ranges::all_of(graph_.inputs, [](const GraphInput& input) {
      return input.type.kind == ElementType::Kind::Unsigned && input.type.size == 1;
    });
    if (graph_.classes.size() == std::max<std::size_t>(output.size(), 2))
      network.classes = graph_.classes;
    if (!firstProduct) return network;
    PolynomialModel model = polynomial_->finish(output, std::move(network));
    model.firstProduct = describeNode(*firstProduct);
    return model;
  }

 private:
  void countReads() {
    for (const Node& node : graph_.nodes) {
      for (const std::string& name : node.inputs) ++readsLeft_[name];
    }
    for (const std::string& name : graph_.outputs) ++readsLeft_[name];
  }

  /// Returns the number of values in a sample.
  std::size_t defineInputs() {
    if (graph_.inputs.empty()) refuse("the model has no input");
    std::map<std::string, Shape> shapes;
    std::vector<std::string> parts;
    std::size_t size = 0;
    for (const GraphInput& input : graph_.inputs) {
      withContext(fmt::format("input '{}'", input.name), [&] {
        const Shape& shape = shapes[input.name] = shapeOf(input);
        size += elementCount(shape, limits::kNeurons);
        namedInputs_.push_back({input.name, shape});
        parts.push_back(fmt::format("'{}' {}", input.name, describe(shape)));
      });
    }
    requireModestSize(graph_, shapes);
    if (parts.size() > 1) {
      network_.note(fmt::format("The inputs {} are joined in that order into one of {} values.",
                                fmt::join(parts, ", "), size));
    }
    network_.addInput(parts.size() > 1 ? Shape{size} : shapes.begin()->second);
    const Tensor whole = Tensor::variables({size}, 0);
    std::size_t first = 0;
    for (const GraphInput& input : graph_.inputs) {
      std::vector<std::size_t> positions(elementCount(shapes.at(input.name)));
      std::iota(positions.begin(), positions.end(), first);
      if (!tensors_.emplace(input.name, whole.gathered(shapes.at(input.name), positions)).second)
        refuse("two inputs are named '{}'", input.name);
      first += positions.size();
    }
    return size;
  }

  Shape shapeOf(const GraphInput& input) {
    if (!input.shape) refuse("it has no shape");
    Integers lengths = input.shape->empty() ? Integers{1} : *input.shape;
    for (std::size_t axis = 1; axis < lengths.size(); ++axis) {
      if (lengths[axis] < 1) refuse("axis {} has no fixed length; only the first may vary", axis);
    }
    if (lengths[0] < 1) lengths[0] = 1;
    if (lengths[0] > 1 && lengths.size() > 1) {
      network_.note(
          fmt::format("The input's first axis is fixed at {}, so the model takes {} at once.",
                      lengths[0], describe(toShape(lengths))));
    }
    return toShape(lengths);
  }

  void execute(const Node& node) {
    Call call{.node = node, .opset = graph_.opset, .network = network_, .origins = &origins_};
    const std::size_t layersBefore = network_.layerCount();
    for (const std::string& name : node.inputs) {
      call.inputs.push_back(name.empty() ? std::nullopt : std::optional(read(name)));
    }
    for (; call.output < (node.type == "Split" ? node.outputs.size() : 1); ++call.output) {
      tensors_.insert_or_assign(node.outputs[call.output], resultOf(call));
    }
    if (const Tensor& result = tensors_.at(node.outputs[0]); !result.isConstant())
      origins_.record(node, result.shape(), network_.layerCount() > layersBefore);
  }

  Tensor resultOf(const Call& call) {
    if (polynomial_) return polynomial_->execute(call);
    return cutter_ != nullptr ? cutter_->execute(call) : findOperator(call.node.type)(call);
  }

  /// A tensor is held only from its first use to its last.
  Tensor read(const std::string& name) {
    if (!tensors_.contains(name)) tensors_.emplace(name, loadConstant(name));
    Tensor tensor = tensors_.at(name);
    if (--readsLeft_[name] == 0) tensors_.erase(name);
    return tensor;
  }

  Tensor loadConstant(const std::string& name) {
    auto stored = graph_.constants.extract(name);
    if (!stored) refuse("the tensor '{}' is used before anything computes it", name);
    if (const auto& external = stored.mapped().external; !external.empty()) {
      network_.note(fmt::format("Weights are read from {}.", external.at("location")));
    }
    return withContext(fmt::format("tensor '{}'", name),
                       [&] { return decodeConstant(std::move(stored.mapped()), folder_); });
  }

  Graph graph_;
  std::optional<std::filesystem::path> folder_;
  NetworkBuilder network_;
  StageCutter* cutter_;
  OriginTracker origins_;
  std::optional<PolynomialLowering> polynomial_;
  std::vector<NamedInput> namedInputs_;
  std::map<std::string, Tensor> tensors_;
  std::map<std::string, std::size_t> readsLeft_;
};

}  // namespace

NetworkOrPolynomial lower(Graph graph, const std::optional<std::filesystem::path>& folder,
                          Provenance source, StageCutter* cutter) {
  return Lowering(std::move(graph), folder, std::move(source), cutter).run();
}

}  // namespace ligar::onnx_import
