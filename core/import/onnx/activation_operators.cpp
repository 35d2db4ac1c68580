// Operators that close a layer.
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/import/onnx/maximum.h"
#include "core/import/onnx/operators.h"
#include "core/import/onnx/spelled_activations.h"
#include "core/numeric/rounding.h"
#include "core/numeric/shown_digits.h"

namespace ligar::onnx_import {
namespace {

Tensor activate(const Call& call, const Tensor& potential, const ActivationPtr& activation) {
  return call.network.activate(
      potential, activation, call.node.name,
      call.origins != nullptr ? call.origins->behind(call.node, potential.shape()) : LayerOrigin());
}

template <ActivationPtr (*kActivation)()>
Tensor plain(const Call& call) {
  return activate(call, call.input(0), kActivation());
}

/// ReLU(a) − weight·ReLU(b), in one layer.
Tensor reluDifference(const Call& call, const Tensor& a, const Tensor& weight, const Tensor& b) {
  if (!a.isConstant()) {
    call.network.note(fmt::format("{} is written with two ReLUs for each value.", call.node.type));
  }
  const Tensor both =
      activate(call, concatenate({flatten(a, 0), flatten(b.reshaped(a.shape()), 0)}, 0), relu());
  const auto half = [&](std::int64_t row) { return take(both, 0, {row}, {}).reshaped(a.shape()); };
  return half(0) - weight * half(1);
}

Tensor withSlopes(const Call& call, const Tensor& slopes) {
  const Tensor& x = call.input(0);
  const std::vector<double>& values = slopes.values();
  if (!values.empty() && values[0] >= 0 && values[0] < 1 &&
      std::ranges::count(values, values[0]) == std::ssize(values)) {
    return activate(call, x, leakyRelu(values[0]));
  }
  return reluDifference(call, x, slopes.broadcast(x.shape()), -x);
}

Tensor leakyRectify(const Call& call) {
  return withSlopes(call, scalar(call.node.attribute<double>("alpha", 0.01F)));
}

Tensor parametricRectify(const Call& call) {
  const Tensor& slopes = call.input(1);
  const bool isPerChannel = call.opset < 7 && slopes.rank() == 1;
  return withSlopes(call, isPerChannel ? alignedAt(slopes, 1, call.input(0).rank()) : slopes);
}

Tensor absolute(const Call& call) {
  const Tensor result = withSlopes(call, scalar(-1));
  return call.input(0).isInteger() ? Tensor(result.shape(), result.values(), true) : result;
}

/// Exporters write "no bound" as the largest float.
constexpr double kUnbounded = std::numeric_limits<float>::max();

Tensor clamp(const Call& call, const Tensor& x, double least, double most) {
  least = std::min(least, most);
  if (x.isConstant())
    return x.mapped([&](double value) { return std::clamp(value, least, most); }, x.isInteger());
  if (std::ranges::any_of(x.offsets(),
                          [](double offset) { return std::abs(offset) > kMildestMask; })) {
    // The sums below would cancel a mask, and the maxima allow for one.
    const auto limited = [&](const std::string& type, const Tensor& value, double limit) {
      if (std::abs(limit) >= kUnbounded) return value;
      return findOperator(type)({call.node, call.opset, {value, scalar(limit)}, call.network});
    };
    return limited("Min", limited("Max", x, least), most);
  }
  const Tensor excess = x - scalar(most);
  if (least <= -kUnbounded) return most >= kUnbounded ? x : x - activate(call, excess, relu());
  const Tensor floor = scalar(least);
  const Tensor& base = isModerateConstant(floor) ? floor : x;
  const Tensor rise = isModerateConstant(floor) ? x - floor : floor - x;
  if (most >= kUnbounded) return base + activate(call, rise, relu());
  return base + reluDifference(call, rise, scalar(1), excess);
}

Tensor clip(const Call& call) {
  const auto bound = [&](const std::string& key, std::size_t index, double fallback) {
    if (call.opset < 11) return call.node.attribute<double>(key, fallback);
    return call.hasInput(index) ? call.number(index) : fallback;
  };
  return clamp(call, call.input(0), bound("min", 1, -kUnbounded), bound("max", 2, kUnbounded));
}

Tensor hardSigmoid(const Call& call) {
  return clamp(call,
               call.input(0) * scalar(call.node.attribute<double>("alpha", 0.2F)) +
                   scalar(call.node.attribute<double>("beta", 0.5)),
               0, 1);
}

/// At a lower threshold, the function that the file computes jumps by more than 4.5e-5.
constexpr double kLeastSoftplusThreshold = 10;

void noteSpelling(const Call& call, std::string_view name) {
  std::string note = fmt::format(
      "Operators that spell out {} are read as that function, and certified as the exact one.",
      name);
  if (call.node.has(kSpelledDistance)) {
    note += fmt::format(
        " The file's constants are rounded, so its own may differ by up to {:.2g} at each neuron.",
        digitsUp(call.node.attribute<double>(kSpelledDistance), 2));
  }
  if (call.node.has(kSpelledThreshold)) {
    const auto threshold = call.node.attribute<double>(kSpelledThreshold);
    if (!(threshold >= kLeastSoftplusThreshold)) {
      refuse("its softplus jumps at the threshold {:g}; export it with a threshold of {} or more",
             threshold, kLeastSoftplusThreshold);
    }
    // softplus(z) − z < exp(−z), and Mish passes less than that on, as z·sech²(z) < 1.
    const double distance =
        std::abs(call.node.attribute<double>(kSpelledFactor)) * std::exp(-threshold);
    note += fmt::format(
        " The file takes z for softplus(z) above {:g}, so its own may differ by up to {:.2g} at "
        "each neuron.",
        threshold, digitsUp(std::max(distance, kLeastNormal), 2));
  }
  call.network.note(note);
}

/// A node that stands for a spelled-out activation carries the factors that are left over.
Tensor gated(const Call& call, const Tensor& potential, const ActivationPtr& activation) {
  if (!call.node.has(kSpelledFactor)) return activate(call, potential, activation);
  noteSpelling(call, activation->name());
  const Tensor scale = scalar(call.node.attribute<double>(kSpelledScale));
  return activate(call, potential * scale, activation) *
         scalar(call.node.attribute<double>(kSpelledFactor));
}

template <ActivationPtr (*kActivation)()>
Tensor plainOrSpelled(const Call& call) {
  return gated(call, call.input(0), kActivation());
}

Tensor gaussianUnit(const Call& call) {
  const auto form = call.node.attribute<std::string>("approximate", "none");
  if (form != "none" && form != "tanh") {
    refuse("'approximate' is '{}', which ONNX does not define", form);
  }
  return gated(call, call.input(0), form == "tanh" ? geluTanh() : gelu());
}

/// x·sigmoid(α·x) = SiLU(α·x)/α
Tensor swish(const Call& call) {
  const Tensor alpha = scalar(call.node.attribute<double>("alpha", 1));
  return gated(call, call.input(0) * alpha, silu()) / alpha;
}

Tensor exponentialLinear(const Call& call) {
  return activate(call, call.input(0), elu(call.node.attribute<double>("alpha", 1)));
}

Tensor scaledExponentialLinear(const Call& call) {
  const bool early = call.opset < 6;  // Those have shorter defaults.
  const std::vector<ActivationParameter> defaults =
      (early ? selu(1.6732F, 1.0507F) : selu())->parameters();
  return activate(call, call.input(0),
                  selu(call.node.attribute<double>("alpha", defaults[0].value),
                       call.node.attribute<double>("gamma", defaults[1].value)));
}

/// CELU(x) = α·ELU(x/α)
Tensor continuousExponentialLinear(const Call& call) {
  const auto alpha = call.node.attribute<double>("alpha", 1);
  if (!(alpha > 0)) refuse("'alpha' must be positive, not {}", alpha);
  return activate(call, call.input(0) / scalar(alpha), elu()) * scalar(alpha);
}

}  // namespace

OperatorTable activationOperators() {
  return {{"Abs", absolute},
          {"Celu", continuousExponentialLinear},
          {"Clip", clip},
          {"Elu", exponentialLinear},
          {"Gelu", gaussianUnit},
          {"HardSigmoid", hardSigmoid},
          {"HardSwish", plainOrSpelled<hardSwish>},
          {"LeakyRelu", leakyRectify},
          {"Mish", plainOrSpelled<mish>},
          {"PRelu", parametricRectify},
          {"Relu", plain<relu>},
          {"Selu", scaledExponentialLinear},
          {"Sigmoid", plain<sigmoid>},
          {"Softplus", plainOrSpelled<softplus>},
          {"Swish", swish},
          {"Tanh", plain<hyperbolicTangent>}};
}

}  // namespace ligar::onnx_import
