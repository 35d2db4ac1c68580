#include "core/training/tuning/staged_onnx.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numbers>
#include <set>

#include "core/import/onnx/metadata.h"
#include "core/training/operators/signal.h"

namespace ligar::training {
namespace {

using Lengths = Signal::Integers;

/// Without the batch axis.
Lengths sampleAxes(const Shape& shape) {
  if (shape.size() < 2 || shape[0] != 1) return {static_cast<std::int64_t>(elementCount(shape))};
  return {shape.begin() + 1, shape.end()};
}

Signal withShape(const Signal& signal, const Lengths& shape) {
  return signal.shape == shape ? signal : signal.reshaped(shape);
}

bool areAll(std::span<const double> values, double value) {
  return std::ranges::count(values, value) == std::ssize(values);
}

/// Applies `type` with a value for each element, stored once for each channel if that will do.
Signal withConstants(const Signal& signal, const std::string& type,
                     std::span<const double> values) {
  if (areAll(values, values[0])) return signal.apply(type, {signal.scalar(values[0])});
  const std::size_t run = values.size() / signal.shape[0];
  std::vector<double> byChannel;
  for (std::size_t first = 0; first < values.size(); first += run) {
    if (!areAll(values.subspan(first, run), values[first]))
      return signal.apply(type, {signal.model->constant(signal.shape, values)});
    byChannel.push_back(values[first]);
  }
  Lengths shape(signal.shape.size(), 1);
  shape[0] = signal.shape[0];
  return signal.apply(type, {signal.model->constant(shape, byChannel)});
}

/// Each row gathers what it reads, padded with zero weights to the length of the longest.
Signal mappedBy(Signal signal, const LinearMap& map, const Lengths& shape) {
  const std::vector<MatrixEntry> entries = map.entries();
  std::vector<std::size_t> lengths(map.outputs());
  for (const MatrixEntry& entry : entries) ++lengths[entry.row];
  const std::size_t longest = std::max<std::size_t>(std::ranges::max(lengths), 1);
  Lengths columns(map.outputs() * longest);
  std::vector<double> weights(columns.size());
  bool inPlace = columns.size() == map.inputs() && entries.size() == columns.size();
  for (const MatrixEntry& entry : entries) {
    const std::size_t place = entry.row * longest + --lengths[entry.row];
    columns[place] = static_cast<std::int64_t>(entry.column);
    weights[place] = entry.value;
    inPlace = inPlace && longest == 1 && entry.row == entry.column;
  }
  const auto gathered = [&](const Lengths& indexShape) {
    Signal result = withShape(signal, {static_cast<std::int64_t>(map.inputs())})
                        .apply("Gather", {signal.model->integers(indexShape, columns)},
                               {{"axis", std::int64_t{1}}});
    result.shape = indexShape;
    return result;
  };
  if (longest == 1) {
    signal = inPlace ? withShape(signal, shape) : gathered(shape);
    return areAll(weights, 1) ? signal : withConstants(signal, "Mul", weights);
  }
  const std::int64_t rows = std::ssize(lengths);
  const auto taps = static_cast<std::int64_t>(longest);
  return gathered({rows, 1, taps})
      .apply("MatMul", {signal.model->constant({rows, taps, 1}, weights)})
      .reshaped(shape);
}

Signal summed(const Affine& affine, const std::vector<Signal>& values, const Lengths& shape,
              const std::string& scope) {
  // Even a constant needs a term, to give it the batch axis.
  const std::vector<Term> none{
      {0, LinearMap(affine.size(),
                    elementCount(Shape(values[0].shape.begin(), values[0].shape.end())), {})}};
  std::optional<Signal> sum;
  for (const Term& term : affine.terms.empty() ? none : affine.terms) {
    Signal source = values[term.source];
    source.scope = scope;
    const Signal part = mappedBy(source, term.weights, shape);
    sum = sum ? sum->apply("Add", {part.name}) : part;
  }
  return areAll(affine.bias, 0) ? sum.value() : withConstants(sum.value(), "Add", affine.bias);
}

/// Opset 13 has no operator for those with a gate.
Signal activated(const Signal& z, const Activation& activation) {
  const auto times = [&](const Signal& x, double factor) {
    return x.apply("Mul", {z.scalar(factor)});
  };
  const auto plus = [&](const Signal& x, double term) { return x.apply("Add", {z.scalar(term)}); };
  const auto gated = [&](const Signal& gate) { return z.apply("Mul", {gate.name}); };
  const std::string_view name = activation.name();
  if (name == "gelu")
    return times(gated(plus(z.apply("Div", {z.scalar(std::numbers::sqrt2)}).apply("Erf"), 1)), 0.5);
  if (name == "gelu-tanh") {
    const Signal cubic = z.apply("Add", {times(gated(gated(z)), 0.044715).name});
    return times(gated(plus(times(cubic, std::sqrt(2 / std::numbers::pi)).apply("Tanh"), 1)), 0.5);
  }
  if (name == "silu") return gated(z.apply("Sigmoid"));
  if (name == "mish") return gated(z.apply("Softplus").apply("Tanh"));
  if (name == "hardswish") return gated(z.apply("HardSigmoid", {}, {{"alpha", 1.0 / 6}}));
  static const std::map<std::string_view, std::string> kOperators = {
      {"relu", "Relu"}, {"leaky-relu", "LeakyRelu"}, {"sigmoid", "Sigmoid"},
      {"tanh", "Tanh"}, {"softplus", "Softplus"},    {"elu", "Elu"},
      {"selu", "Selu"}};
  OnnxBuilder::Attributes attributes;
  for (const auto& [key, value] : activation.parameters())
    attributes[key == "slope" ? "alpha" : std::string(key)] = value;
  return z.apply(kOperators.at(name), {}, attributes);
}

OnnxBuilder::Attributes attributesOf(const onnx_import::Node& node) {
  OnnxBuilder::Attributes attributes;
  for (const auto& [key, value] : node.attributes) {
    if (const auto* one = std::get_if<std::int64_t>(&value)) attributes[key] = *one;
    if (const auto* list = std::get_if<Lengths>(&value)) attributes[key] = *list;
    if (const auto* text = std::get_if<std::string>(&value); text != nullptr && !text->empty())
      attributes[key] = *text;
  }
  return attributes;
}

Signal applied(const NetworkStage& stage, const Signal& input, std::set<std::string>& names) {
  if (stage.kind == NetworkStage::Kind::Activation) return activated(input, *stage.activation);
  std::vector<std::string> operands{input.name};
  if (stage.hasWeights()) {
    operands.push_back(
        input.model->constant({stage.weightShape.begin(), stage.weightShape.end()}, stage.weights));
    operands.push_back(input.model->constant({std::ssize(stage.bias)}, stage.bias));
  }
  const bool isDense = stage.kind == NetworkStage::Kind::Dense;
  const std::string type = isDense ? "Gemm" : stage.node.type;
  // Named as PyTorch does, a layer is shown under its old name.
  std::string name = stage.name;
  while (!names.insert(name).second) name += '\'';
  Signal result = input;
  result.name = input.model->node(
      type, operands,
      isDense ? OnnxBuilder::Attributes{{"transB", std::int64_t{1}}} : attributesOf(stage.node),
      fmt::format("/{}/{}", name, type));
  result.shape = isDense ? Lengths{std::ssize(stage.bias)} : sampleAxes(stage.resultShape);
  return result;
}

/// In the form that extractInputClamp() reads.
Signal addClamp(const Signal& input, std::span<const Interval> limits) {
  constexpr double kMaxFloat = std::numeric_limits<float>::max();
  std::vector<double> lower;
  std::vector<double> upper;
  for (const Interval limit : limits) {
    lower.push_back(std::clamp(limit.lower, -kMaxFloat, kMaxFloat));
    upper.push_back(std::clamp(limit.upper, -kMaxFloat, kMaxFloat));
  }
  return input.apply("Max", {input.model->constant(input.shape, lower)})
      .apply("Min", {input.model->constant(input.shape, upper)});
}

}  // namespace

std::string stagedOnnx(const StagedNetwork& staged, const Network& original,
                       const std::string& samplesSha256) {
  OnnxBuilder onnx;
  Signal input{&onnx, {}, {original.inputShape.begin(), original.inputShape.end()}};
  Lengths batched = input.shape;
  batched.insert(batched.begin(), OnnxBuilder::kBatch);
  input.name =
      original.takesBytes ? onnx.byteInput("input", batched) : onnx.input("input", batched);
  if (!original.inputLimits.empty()) {
    input = addClamp(input, original.inputLimits);
    onnx.addMetadata(onnx_metadata::kClampedInput, input.name);
  }
  std::vector<Signal> values{input};
  std::set<std::string> names;
  for (const NetworkStage& stage : staged.stages) {
    values.push_back(applied(
        stage, summed(stage.input, values, sampleAxes(stage.inputShape), stage.name), names));
  }
  const Lengths outputs{std::ssize(staged.output.bias)};
  onnx.output(
      onnx.node("Identity", {summed(staged.output, values, outputs, "output").name}, {}, "output"),
      {OnnxBuilder::kBatch, outputs[0]});
  onnx.describe(std::string(onnx_metadata::kTunedFrom) + original.source.sha256 +
                ". It is a new network, and takes samples without further normalisation.");
  if (!samplesSha256.empty()) onnx.addMetadata(onnx_metadata::kTrainingSamples, samplesSha256);
  if (original.givesProbability)
    onnx.addMetadata(onnx_metadata::kOutputKind, onnx_metadata::kProbability);
  if (!original.classes.empty()) {
    onnx.addMetadata(onnx_metadata::kClasses,
                     nlohmann::json(original.classes)
                         .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  return onnx.bytes();
}

}  // namespace ligar::training
