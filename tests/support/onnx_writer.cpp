#include "tests/support/onnx_writer.h"

#include <functional>
#include <numbers>

#include "core/export/onnx/onnx_builder.h"
#include "core/numeric/input_error.h"

namespace ligar {
namespace {

/// Opset 13 has no Gelu, so both forms are spelled out.
std::string addGelu(OnnxBuilder& model, const std::string& z, bool tanhForm) {
  const auto with = [&](const std::string& type, const std::string& tensor, double value) {
    return model.node(type, {tensor, model.constant({}, {&value, 1})});
  };
  std::string sign;
  if (tanhForm) {
    const std::string cube = model.node("Mul", {z, model.node("Mul", {z, z})});
    const std::string sum = model.node("Add", {z, with("Mul", cube, 0.044715)});
    sign = model.node("Tanh", {with("Mul", sum, std::numbers::sqrt2 * std::numbers::inv_sqrtpi)});
  } else {
    sign = model.node("Erf", {with("Div", z, std::numbers::sqrt2)});
  }
  return with("Mul", model.node("Mul", {z, with("Add", sign, 1)}), 0.5);
}

std::string addActivation(OnnxBuilder& model, const Activation& activation, const std::string& z) {
  const std::string name(activation.name());
  if (name == "relu") return model.node("Relu", {z});
  if (name == "leaky-relu") return model.node("LeakyRelu", {z}, {{"alpha", -activation.value(-1)}});
  if (name == "sigmoid") return model.node("Sigmoid", {z});
  if (name == "tanh") return model.node("Tanh", {z});
  if (name == "silu") return model.node("Mul", {z, model.node("Sigmoid", {z})});
  if (name == "gelu" || name == "gelu-tanh") return addGelu(model, z, name == "gelu-tanh");
  if (name == "softplus") return model.node("Softplus", {z});
  if (name == "mish")
    return model.node("Mul", {z, model.node("Tanh", {model.node("Softplus", {z})})});
  if (name == "hardswish")
    return model.node("Mul", {z, model.node("HardSigmoid", {z}, {{"alpha", 1.0 / 6}})});
  OnnxBuilder::Attributes parameters;
  for (const auto& [key, value] : activation.parameters()) parameters[std::string(key)] = value;
  if (name == "elu" || name == "selu")
    return model.node(name == "elu" ? "Elu" : "Selu", {z}, parameters);
  throw InputError("the activation " + name + " cannot be written as ONNX");
}

std::string addLimits(OnnxBuilder& model, const std::vector<Interval>& limits,
                      const std::string& input) {
  if (limits.empty()) return input;
  const auto ends = [&](double Interval::*end) {
    std::vector<double> values(limits.size());
    std::ranges::transform(limits, values.begin(), std::mem_fn(end));
    return model.constant({std::ssize(values)}, values);
  };
  return model.node("Min",
                    {model.node("Max", {input, ends(&Interval::lower)}), ends(&Interval::upper)});
}

/// Gemm adds its third input, so each term takes the sum so far, starting from the bias.
std::string addAffine(OnnxBuilder& model, const Affine& affine,
                      const std::vector<std::string>& sources, const Network& network) {
  std::vector<Term> terms = affine.terms;
  // Even a constant needs a term, to give it the batch axis.
  if (terms.empty()) terms.push_back({0, LinearMap(affine.size(), network.inputSize(), {})});
  const std::int64_t size = std::ssize(affine.bias);
  std::string sum = model.constant({size}, affine.bias);
  for (const Term& term : terms) {
    Matrix weights(term.weights.outputs(), term.weights.inputs());
    for (const MatrixEntry& entry : term.weights.entries()) {
      weights(entry.row, entry.column) = entry.value;
    }
    const auto width = static_cast<std::int64_t>(weights.columns());
    sum = model.node("Gemm",
                     {sources[term.source], model.constant({size, width}, weights.values()), sum},
                     {{"transB", 1}});
  }
  return sum;
}

}  // namespace

std::string toOnnx(const Network& network) {
  network.validate();
  OnnxBuilder model;
  OnnxBuilder::Integers shape = {OnnxBuilder::kBatch};
  for (const std::size_t length : network.inputShape) {
    shape.push_back(static_cast<std::int64_t>(length));
  }
  std::vector<std::string> sources = {model.input("input", shape)};
  if (shape.size() != 2) sources[0] = model.node("Flatten", {sources[0]});
  sources[0] = addLimits(model, network.inputLimits, sources[0]);
  for (const Layer& layer : network.layers) {
    sources.push_back(addActivation(model, *layer.activation,
                                    addAffine(model, layer.potential, sources, network)));
  }
  const std::string result = addAffine(model, network.output, sources, network);
  model.output(model.node("Identity", {result}, {}, "output"),
               {OnnxBuilder::kBatch, std::ssize(network.output.bias)});
  return model.bytes();
}

}  // namespace ligar
