#include "core/import/onnx/stage_cutter.h"

#include <algorithm>

namespace ligar::onnx_import {
namespace {

const std::map<std::string, std::string> kAveragePoolings = {
    {"AveragePool", "AveragePool"},
    {"MaxPool", "AveragePool"},
    {"GlobalAveragePool", "GlobalAveragePool"},
    {"GlobalMaxPool", "GlobalAveragePool"}};

Call withAverage(const Call& call, Node& node) {
  node = call.node;
  if (const auto average = kAveragePoolings.find(node.type); average != kAveragePoolings.end())
    node.type = average->second;
  // Some exporters write global pooling this way.
  if (node.type == "ReduceMax" && call.input(0).rank() > 2) node.type = "ReduceMean";
  node.attributes.erase("storage_order");
  return {node, call.opset, call.inputs, call.network, call.output, nullptr, call.origins};
}

/// The one input that is not constant, if there is just one.
std::optional<std::size_t> varyingInput(const Call& call) {
  const auto varies = [](const std::optional<Tensor>& input) {
    return input && !input->isConstant();
  };
  if (std::ranges::count_if(call.inputs, varies) != 1) return std::nullopt;
  return std::ranges::find_if(call.inputs, varies) - call.inputs.begin();
}

/// The operator by itself, as a map of that input.
Affine mapOf(Call call, std::size_t operand, Shape& resultShape) {
  NetworkBuilder alone({});
  const Shape shape = call.input(operand).shape();
  alone.addInput(shape);
  call.inputs[operand] = Tensor::variables(shape, 0);
  const Tensor result = findOperator(call.node.type)({call.node, call.opset, call.inputs, alone});
  resultShape = result.shape();
  return alone.finish(result).output;
}

/// Empty unless the call is a dense layer, convolution or pooling on one sample.
std::optional<NetworkStage> stageOf(const Call& call, std::size_t operand) {
  const std::string& type = call.node.type;
  const bool isDense = (type == "Gemm" || type == "MatMul") && operand < 2;
  if (!isDense && (operand > 0 || (type != "Conv" && !kAveragePoolings.contains(type))))
    return std::nullopt;
  NetworkStage stage{.name = originAt(call.node, {1}).name,
                     .inputShape = call.input(operand).shape()};
  const Affine map = mapOf(call, operand, stage.resultShape);
  const std::size_t inputs = call.input(operand).size();
  if (isDense) {
    // Weights that several rows of the input share stay as they are.
    if (map.size() * inputs != call.input(1 - operand).size()) return std::nullopt;
    stage.kind = NetworkStage::Kind::Dense;
    stage.inputShape = {1, inputs};
    stage.weightShape = {map.size(), inputs};
    stage.weights.resize(map.size() * inputs);
    for (const Term& term : map.terms) {
      for (const MatrixEntry& entry : term.weights.entries())
        stage.weights[entry.row * inputs + entry.column] = entry.value;
    }
    stage.bias = map.bias;
    return stage;
  }
  if (stage.inputShape[0] != 1) return std::nullopt;
  stage.node = call.node;
  if (type == "Conv") {
    stage.kind = NetworkStage::Kind::Convolution;
    stage.weightShape = call.input(1).shape();
    stage.weights = call.input(1).values();
    stage.bias =
        call.hasInput(2) ? call.input(2).values() : std::vector<double>(stage.weightShape[0]);
    return stage;
  }
  // AveragePool has dilations only from opset 19 on, which is later than what is written.
  const auto dilations = call.node.attribute<Integers>("dilations", Integers{});
  if (std::ranges::count(dilations, 1) < std::ssize(dilations)) return std::nullopt;
  stage.node.attributes.erase("dilations");
  stage.kind = NetworkStage::Kind::Pooling;
  stage.pooling = map.terms.at(0).weights;
  return stage;
}

}  // namespace

Tensor StageCutter::execute(const Call& call) {
  Node node;
  const Call averaging = withAverage(call, node);
  averagesMaxima_ = averagesMaxima_ || (node.type != call.node.type && varyingInput(call));
  const std::optional<std::size_t> operand = varyingInput(call);
  std::optional<NetworkStage> stage = operand ? stageOf(averaging, *operand) : std::nullopt;
  if (!operand || !stage) return findOperator(node.type)(averaging);
  // A layer's result has the size of its potential, so a second one gives the stage's result.
  call.network.activate(call.input(*operand), relu(), {}, {});
  Tensor result = call.network.activate(Tensor::variables({1}, 0).broadcast(stage->resultShape),
                                        relu(), {}, {});
  stages_.emplace(call.network.layerCount() - 2, std::move(*stage));
  return result;
}

StagedNetwork StageCutter::finish(Network cut) {
  StagedNetwork staged{.averagesMaxima = averagesMaxima_};
  std::vector<std::size_t> sources{0};  // The staged network's, by those of `cut`.
  const auto renumbered = [&](Affine affine) {
    for (Term& term : affine.terms) term.source = sources[term.source];
    return affine;
  };
  for (std::size_t index = 0; index < cut.layers.size(); ++index) {
    Layer& layer = cut.layers[index];
    Shape shape = layer.origin.shape;
    if (shape.empty() || elementCount(shape) != layer.size()) shape = {layer.size()};
    shape.insert(shape.begin(), 1);
    NetworkStage stage{
        NetworkStage::Kind::Activation, layer.name, {}, shape, shape, layer.activation};
    if (const auto found = stages_.find(index); found != stages_.end()) {
      stage = std::move(found->second);
      ++index;
    }
    stage.input = renumbered(std::move(layer.potential));
    staged.stages.push_back(std::move(stage));
    sources.resize(index + 2, staged.stages.size());
  }
  staged.output = renumbered(std::move(cut.output));
  return staged;
}

}  // namespace ligar::onnx_import
