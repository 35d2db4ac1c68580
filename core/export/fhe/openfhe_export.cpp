#include <fmt/core.h>

#include "core/export/fhe/fhe_source.h"
#include "core/export/fhe/slot_activation.h"
#include "core/export/fhe/source_text.h"

namespace ligar {
namespace {

constexpr std::string_view kHeaderOpening = R"(#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "openfhe.h"

namespace ligar_design {

using Ciphertext = lbcrypto::Ciphertext<lbcrypto::DCRTPoly>;

struct Stage {
  int levels;
  std::vector<double> coefficients;  // Chebyshev on [-1, 1]. OpenFHE halves the first.
};

struct Layer {
  std::string name;
  int levels;  // What activate() consumes.
  bool smooth;  // Then its one stage is the whole activation, and it has no masks.
  std::vector<Stage> stages;
  // Scales, factors, masks and offsets have a value for each neuron.
  std::vector<double> scales;        // A neuron's polynomial holds while |z| is at most this.
  std::vector<double> inputFactors;  // See activate().
  std::vector<double> linearMask;
  std::vector<double> signMask;  // 0 for a stable neuron.
  // A refitted last stage takes the place of the product with z. See Closer.
  std::vector<double> closing;
  std::vector<double> evenMask;
  // With outputFactors, the one stage is a single polynomial, and a neuron's value is what activate()
  // returns times its factor. Fold them into the weights that read this layer.
  std::vector<double> outputFactors;
  std::vector<double> offsets;
  std::vector<double> lowerEnds;  // It holds between these, which on one side may reach beyond scales.
  std::vector<double> upperEnds;
  double shift;  // Is added to x.
  bool squares;  // Then the stage takes 2x^2 - 1.
};

inline const std::vector<Layer> layers = {
)";

constexpr std::string_view kHeaderClosing = R"(};

// Returns the ciphertext with at least this many levels left, bootstrapping it if need be.
// A bootstrap is only accurate on values in [-1, 1]. What activate() passes lies there, but for the
// last stage's small overshoot. Scale anything else first, such as a layer's result. z is never
// passed. It must have two levels left, or one more than a closing takes.
using Refresh = std::function<Ciphertext(const Ciphertext&, int levels)>;

// Has factor * values[first + i] in slot i, and 0 in the slots after those.
inline lbcrypto::Plaintext slotValues(const Ciphertext& like, const std::vector<double>& values,
                                      std::size_t first, double factor) {
  if (first >= values.size()) throw std::out_of_range("the layer has no such neuron");
  std::vector<double> slots(like->GetSlots());
  for (std::size_t i = 0; i < std::min(slots.size(), values.size() - first); ++i)
    slots[i] = factor * values[first + i];
  return like->GetCryptoContext()->MakeCKKSPackedPlaintext(slots, 1, 0, nullptr, like->GetSlots());
}

// Multiplies slot i by factor * values[first + i], and the slots after those by 0. It takes one level.
inline Ciphertext multiplySlots(const Ciphertext& ciphertext, const std::vector<double>& values,
                                std::size_t first = 0, double factor = 1) {
  auto plaintext = slotValues(ciphertext, values, first, factor);
  return ciphertext->GetCryptoContext()->EvalMult(ciphertext, plaintext);
}

inline Ciphertext addSlots(const Ciphertext& ciphertext, const std::vector<double>& values,
                           std::size_t first, double factor = 1) {
  auto plaintext = slotValues(ciphertext, values, first, factor);
  return ciphertext->GetCryptoContext()->EvalAdd(ciphertext, plaintext);
}

// T_2(x) = 2x^2 - 1
inline Ciphertext doubled(const Ciphertext& x) {
  const auto context = x->GetCryptoContext();
  const Ciphertext square = context->EvalSquare(x);
  return context->EvalAdd(context->EvalAdd(square, square), -1.0);
}

// Sums closing[k] times the product of T_j(w), over the powers of two j that add up to k. For odd k
// that is multiplied by signMask * z, and for even k by evenMask.
struct Closer {
  const Layer& layer;
  const Ciphertext& z;
  std::size_t first;
  std::vector<Ciphertext> doublings;  // T_1(w), T_2(w), T_4(w), ...
  std::vector<Ciphertext> cubic;      // What the terms 1 to 3 of four multiply: z*w, T_2, z*w*T_2.

  Closer(const Layer& own, const Ciphertext& potentials, Ciphertext w, std::size_t firstNeuron,
         const Refresh& refresh)
      : layer(own), z(potentials), first(firstNeuron) {
    int levels = 0;
    while ((std::size_t{1} << levels) < layer.closing.size()) ++levels;
    doublings = {refresh ? refresh(w, levels) : w};
    for (int level = 1; level < levels; ++level) doublings.push_back(doubled(doublings.back()));
    const auto context = z->GetCryptoContext();
    cubic = {context->EvalMult(z, doublings[0]), doublings[1]};
    if (levels > 2) cubic.push_back(context->EvalMult(cubic[0], cubic[1]));
  }

  // Of 2^levels terms. The leading ones have no level to spare for their coefficients, so there z
  // takes them.
  Ciphertext sum(const double* terms, std::size_t levels, bool leading) const {
    const auto context = z->GetCryptoContext();
    const std::size_t half = std::size_t{1} << (levels - 1);
    if (levels > (leading ? 1 : 2)) {
      const Ciphertext quotient = sum(terms + half, levels - 1, leading);
      return context->EvalAdd(context->EvalMult(quotient, doublings[levels - 1]),
                              sum(terms, levels - 1, false));
    }
    Ciphertext result = multiplySlots(leading ? z : cubic[0], layer.signMask, first, terms[1]);
    if (leading) result = context->EvalMult(result, doublings[0]);
    for (std::size_t k = 2; k < 2 * half; ++k) {
      const std::vector<double>& mask = k % 2 == 0 ? layer.evenMask : layer.signMask;
      result = context->EvalAdd(result, multiplySlots(cubic[k - 1], mask, first, terms[k]));
    }
    return addSlots(result, layer.evenMask, first, terms[0]);
  }
};

// Applies a layer's activation within layer.levels levels, under automatic rescaling.
// Slot i of z holds the potential of neuron first + i. Slot i of x holds that potential times the
// neuron's inputFactors entry, and spare slots of x hold 0. Fold those factors into a copy of the
// linear layer, or spend a level on multiplySlots(z, layer.inputFactors, first).
// A smooth layer does not read z. It and a single polynomial leave their value at 0 in the spare slots.
inline Ciphertext activate(const Layer& layer, const Ciphertext& z, Ciphertext x,
                           std::size_t first = 0, const Refresh& refresh = {}) {
  if (layer.levels == 0) return x;
  const auto context = x->GetCryptoContext();
  const auto withLinear = [&](const Ciphertext& curved) {
    return context->EvalAdd(curved, multiplySlots(z, layer.linearMask, first));
  };
  if (!layer.outputFactors.empty()) {
    x = context->EvalAdd(x, layer.shift);
    if (refresh) x = refresh(x, layer.levels);
    if (layer.squares) x = doubled(x);
    x = context->EvalChebyshevSeries(x, layer.stages.front().coefficients, -1.0, 1.0);
    return withLinear(addSlots(x, layer.offsets, first));
  }
  for (const Stage& stage : layer.stages) {
    if (refresh) x = refresh(x, stage.levels);
    x = context->EvalChebyshevSeries(x, stage.coefficients, -1.0, 1.0);
  }
  if (layer.smooth) return x;
  if (!layer.closing.empty()) {
    const Closer closer(layer, z, x, first, refresh);
    return withLinear(closer.sum(layer.closing.data(), closer.doublings.size(), true));
  }
  if (refresh) x = refresh(x, 1);
  const Ciphertext factor = layer.stages.empty() ? z : multiplySlots(z, layer.signMask, first);
  return withLinear(context->EvalMult(factor, x));
}

}  // namespace ligar_design
)";

std::string headerLayer(const Layer& layer, const LayerDesign& design) {
  const SlotActivation slots = slotActivation(*layer.activation, design, Backend::OpenFhe);
  std::string text = fmt::format(
      "  {{\n    {},\n    /* levels */ {},\n    /* smooth */ {},\n    /* stages */ {{\n",
      stringLiteral(layer.name), layerDepth(design, Backend::OpenFhe), slots.smooth);
  for (std::vector<double> stage : slots.stages) {
    stage.front() *= 2;
    text += fmt::format("      {{{}, {}}},\n",
                        seriesLevels(Backend::OpenFhe, static_cast<int>(stage.size()) - 1),
                        bracedNumbers(stage, "      ", "  "));
  }
  const auto field = [](std::string_view name, const std::vector<double>& values) {
    return fmt::format("    /* {} */ {},\n", name, bracedNumbers(values, "    ", "  "));
  };
  return text + "    },\n" + field("scales", slots.scales) +
         field("inputFactors", slots.inputFactors) + field("linearMask", slots.linearMask) +
         field("signMask", slots.signMask) + field("closing", slots.closing) +
         field("evenMask", slots.evenMask) + field("outputFactors", slots.outputFactors) +
         field("offsets", slots.offsets) + field("lowerEnds", slots.lowerEnds) +
         field("upperEnds", slots.upperEnds) +
         fmt::format("    /* shift */ {},\n    /* squares */ {},\n  }},\n", slots.shift + 0.0,
                     slots.squares);
}

}  // namespace

const FheSource kOpenFheSource{kHeaderOpening, headerLayer, kHeaderClosing};

}  // namespace ligar
