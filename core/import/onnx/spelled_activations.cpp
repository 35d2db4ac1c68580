// Exporters order and group an activation's factors in many ways. So the nodes are not matched
// against patterns: they are multiplied out, in x and a gate g such as Erf(u) or Clip(u).
#include "core/import/onnx/spelled_activations.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/import/onnx/gate_algebra.h"
#include "core/numeric/rounding.h"

namespace ligar::onnx_import {
namespace spelling {
namespace {

/// The rounding of a few constants to float32.
constexpr double kFineMismatch = 1e-6;
/// That of GELU's constants to bfloat16, which is coarser than float16.
constexpr double kCoarseMismatch = 0x1p-8;
/// ReLU6 is written with at most two nodes.
constexpr int kMostClamps = 2;

bool matches(const Polynomial& actual, const Polynomial& wanted) {
  return mismatch(actual, wanted) < kFineMismatch;
}

/// The factor, if the polynomial is one multiple of these powers and not 0.
std::optional<double> multipleOf(const std::optional<Polynomial>& polynomial, Powers powers) {
  const double factor = polynomial ? factorOf(*polynomial, powers) : 0;
  if (!polynomial || !matches(*polynomial, {{powers, factor}})) return std::nullopt;
  return factor;
}

/// An activation that is x times a function of a gate's operand.
struct Gate {
  enum class Kind { Erf, Tanh, Sigmoid, TanhOfSoftplus, Clamp };

  Kind kind;
  std::string operand;
  const Node* softplus = nullptr;
  /// A clamp is gain·u + offset, kept within the limits.
  Interval limits{-kInfinity, kInfinity};
  double gain = 1;
  double offset = 0;
};

Node fusedNode(const std::string& type, double factor, double scale = 1) {
  return {.type = type, .attributes = {{kSpelledFactor, factor}, {kSpelledScale, scale}}};
}

std::optional<Node> asGelu(bool hasErf, const Polynomial& u, const Polynomial& result) {
  const double sign = std::copysign(1, factorOf(u, kX));  // Erf and Tanh are odd.
  const double root = sign * std::sqrt(2 / std::numbers::pi);
  const double share = mismatch(u, hasErf ? Polynomial{{kX, sign / std::numbers::sqrt2}}
                                          : Polynomial{{kX, root}, {kXCubed, root * 0.044715}});
  const double half = factorOf(result, kX);
  if (share > kCoarseMismatch || !matches(result, {{kX, half}, {kGatedX, sign * half}}))
    return std::nullopt;
  Node node = fusedNode("Gelu", 2 * half);
  node.attributes["approximate"] = std::string(hasErf ? "none" : "tanh");
  // The operand is (1 + θ)·u with |θ| ≤ share, as its terms have one sign. At θ = 0, GELU's
  // derivative by θ is x²·φ(x) ≤ 0.294, or x·u·sech²(u)/2 ≤ 0.276. Elsewhere it is at most that
  // over (1 − share)².
  if (share >= kFineMismatch) node.attributes[kSpelledDistance] = 0.3 * share;
  return node;
}

/// x·clamp(k·x/6 + 1/2, 0, 1) = HardSwish(k·x)/k
std::optional<Node> asHardSwish(const Gate& gate, const Polynomial& u, const Polynomial& result) {
  const double width = gate.limits.width();
  const double slope = factorOf(u, kX);
  const double centre = (gate.limits.midpoint() - gate.offset) / gate.gain;
  const double factor = factorOf(result, kGatedX);
  Polynomial wantedOperand = {{kX, slope}};
  if (centre != 0) wantedOperand[kOne] = centre;
  Polynomial wanted = {{kGatedX, factor}};
  if (gate.limits.lower != 0) wanted[kX] = -factor * gate.limits.lower;
  if (!(width > 0 && width < kInfinity) || !matches(u, wantedOperand) || !matches(result, wanted))
    return std::nullopt;
  double scale = 6 * gate.gain * slope / width;
  if (std::abs(scale - 1) < kFineMismatch) scale = 1;
  return fusedNode("HardSwish", factor * width / scale, scale);
}

/// The node for `result`, where the gate's operand is `u`, if they make an activation.
std::optional<Node> recognise(const Gate& gate, const Polynomial& u, const Polynomial& result) {
  using enum Gate::Kind;
  if (gate.kind == Erf || gate.kind == Tanh) return asGelu(gate.kind == Erf, u, result);
  if (gate.kind == Clamp) return asHardSwish(gate, u, result);
  const auto slope = multipleOf(u, kX);
  const auto factor = multipleOf(result, kGatedX);
  if (!slope || !factor) return std::nullopt;
  Node node = fusedNode(gate.kind == Sigmoid ? "Swish" : "Mish", *factor / *slope, *slope);
  if (gate.softplus && gate.softplus->has(kSpelledThreshold))
    node.attributes[kSpelledThreshold] = gate.softplus->attributes.at(kSpelledThreshold);
  return node;
}

/// Empty if the attribute has another type, which the node's own operator reports.
std::optional<double> realAttribute(const Node& node, const std::string& key, double fallback) {
  if (!node.has(key)) return fallback;
  const double* value = std::get_if<double>(&node.attributes.at(key));
  return value ? std::optional(*value) : std::nullopt;
}

class Fuser {
 public:
  Fuser(const Graph& graph, std::optional<std::filesystem::path> folder)
      : algebra_(graph, std::move(folder)) {}

  std::optional<Node> fused(const Node& last) const {
    if (last.type == "Mul") return gatedProduct(last);
    if (last.type == "Where" && last.inputs.size() == 3) return softplusWithThreshold(last);
    if (last.type == "Log" && last.inputs.size() == 1) return logOfOnePlusExp(last);
    return std::nullopt;
  }

 private:
  std::optional<Node> gatedProduct(const Node& last) const {
    for (const std::string& gated : algebra_.ancestors(last.outputs[0])) {
      const std::optional<Gate> gate = gateOf(gated);
      if (!gate) continue;
      for (const std::string& x : algebra_.ancestors(gate->operand)) {
        const auto u = algebra_.expand(gate->operand, {{x, kX}});
        const auto result =
            u ? algebra_.expand(last.outputs[0], {{x, kX}, {gated, kGate}}) : std::nullopt;
        auto node = u && result ? recognise(*gate, *u, *result) : std::nullopt;
        if (!node) continue;
        node->inputs = {x};
        return node;
      }
    }
    return std::nullopt;
  }

  std::optional<Gate> gateOf(const std::string& tensor) const {
    using enum Gate::Kind;
    const Node* node = algebra_.producerOf(tensor);
    if (!node) return std::nullopt;
    const std::string& operand = node->inputs[0];
    if (node->type == "Erf") return Gate{Erf, operand};
    if (node->type == "Sigmoid") return Gate{Sigmoid, operand};
    if (node->type == "Tanh") {
      const Node* inner = plainSoftplus(operand);
      return inner ? Gate{TanhOfSoftplus, inner->inputs[0], inner} : Gate{Tanh, operand};
    }
    if (node->type != "HardSigmoid") return clampOf(tensor);
    const auto gain = realAttribute(*node, "alpha", 0.2F);
    const auto offset = realAttribute(*node, "beta", 0.5);
    if (!gain || !offset || *gain == 0) return std::nullopt;
    return Gate{Clamp, operand, nullptr, {0, 1}, *gain, *offset};
  }

  /// The node that computes this tensor, if it is a Softplus with no factor left over.
  const Node* plainSoftplus(const std::string& tensor) const {
    const Node* node = algebra_.producerOf(tensor);
    const bool plain =
        node && node->type == "Softplus" && realAttribute(*node, kSpelledFactor, 1) == 1.0;
    return plain ? node : nullptr;
  }

  /// A clamp of a clamp is a clamp, so this reads inward until both limits are found.
  std::optional<Gate> clampOf(const std::string& tensor) const {
    Gate gate{Gate::Kind::Clamp, tensor};
    for (int count = 0; count < kMostClamps; ++count) {
      const Node* node = algebra_.producerOf(gate.operand);
      const auto inner = node ? limitsOf(*node) : std::nullopt;
      if (!inner) break;
      const auto [lower, upper] = gate.limits;
      gate.limits = {std::clamp(inner->lower, lower, upper),
                     std::clamp(inner->upper, lower, upper)};
      gate.operand = node->inputs[0];
    }
    return std::isfinite(gate.limits.width()) ? std::optional(gate) : std::nullopt;
  }

  /// Those within which the node keeps its first input, if that is all that it does.
  std::optional<Interval> limitsOf(const Node& node) const {
    const auto input = [&](std::size_t index, const std::string& key, double fallback) {
      const bool given = index < node.inputs.size() && !node.inputs[index].empty();
      return given ? algebra_.number(node.inputs[index]) : realAttribute(node, key, fallback);
    };
    std::optional<double> lower = -kInfinity;
    std::optional<double> upper = kInfinity;
    if (node.type == "Relu") {
      lower = 0;
    } else if (node.type == "Clip") {
      lower = input(1, "min", -kInfinity);
      upper = input(2, "max", kInfinity);
    } else if ((node.type == "Max" || node.type == "Min") && node.inputs.size() == 2) {
      (node.type == "Max" ? lower : upper) = algebra_.number(node.inputs[1]);
    } else {
      return std::nullopt;
    }
    if (!lower || !upper || !(*lower < *upper)) return std::nullopt;
    return Interval{*lower, *upper};
  }

  /// PyTorch's Where(β·x > threshold, x, Softplus(β·x)/β), whichever way it compares.
  std::optional<Node> softplusWithThreshold(const Node& last) const {
    const Node* test = algebra_.producerOf(last.inputs[0]);
    if (!test || test->inputs.size() != 2) return std::nullopt;
    const bool greater = test->type == "Greater" || test->type == "GreaterOrEqual";
    if (!greater && test->type != "Less" && test->type != "LessOrEqual") return std::nullopt;
    const std::string& straight = last.inputs[greater ? 1 : 2];
    const std::string& curved = last.inputs[greater ? 2 : 1];
    for (const std::string& gated : algebra_.ancestors(curved)) {
      const Node* softplus = plainSoftplus(gated);
      if (!softplus || softplus->has(kSpelledThreshold)) continue;
      const auto threshold = algebra_.number(test->inputs[1]);
      const auto factor = multipleOf(algebra_.expand(curved, {{gated, kGate}}), kGate);
      for (const std::string& x : algebra_.ancestors(softplus->inputs[0])) {
        const auto slopeOf = [&](const std::string& tensor) {
          return multipleOf(algebra_.expand(tensor, {{x, kX}}), kX);
        };
        const auto beta = slopeOf(softplus->inputs[0]);
        const auto tested = slopeOf(test->inputs[0]);
        const auto above = slopeOf(straight);
        if (!threshold || !factor || !beta || !tested || !above || *beta / *tested < 0 ||
            !matches({{kX, *above}}, {{kX, *factor * *beta}})) {
          continue;
        }
        Node node = fusedNode("Softplus", *factor);
        node.inputs = {softplus->inputs[0]};
        node.attributes[kSpelledThreshold] = *threshold * *beta / *tested;
        return node;
      }
    }
    return std::nullopt;
  }

  std::optional<Node> logOfOnePlusExp(const Node& last) const {
    for (const std::string& gated : algebra_.ancestors(last.inputs[0])) {
      const Node* power = algebra_.producerOf(gated);
      if (!power || power->type != "Exp" ||
          algebra_.expand(last.inputs[0], {{gated, kGate}}) != Polynomial{{kOne, 1}, {kGate, 1}}) {
        continue;
      }
      Node node = fusedNode("Softplus", 1);
      node.inputs = {power->inputs[0]};
      return node;
    }
    return std::nullopt;
  }

  Expander algebra_;
};

}  // namespace
}  // namespace spelling

void fuseSpelledActivations(Graph& graph, const std::optional<std::filesystem::path>& folder) {
  const spelling::Fuser fuser(graph, folder);
  for (Node& node : graph.nodes) {
    std::optional<Node> fused = node.outputs.empty() ? std::nullopt : fuser.fused(node);
    if (!fused) continue;
    fused->name = node.name;
    fused->outputs = node.outputs;
    node = std::move(*fused);
  }
}

}  // namespace ligar::onnx_import
