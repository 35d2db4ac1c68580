#include "core/export/fhe/slot_activation.h"

#include "core/polynomial/chebyshev.h"
#include "core/polynomial/closing.h"

namespace ligar {
namespace {

SlotActivation singleSlots(PieceSlopes slopes, const LayerDesign& layer, Backend backend) {
  const std::vector<double>& series = layer.closing.series;
  const Interval range{layer.closing.lowerEnd, 1};
  SlotActivation slots{.shift = toUnit(range, 0),
                       .squares = squaresFirst(backend, degreeOf(series), isEven(series))};
  slots.stages = {slots.squares ? halvedSeries(series) : series};
  const double atZero = ChebyshevSeries{series, range}(0);
  for (std::size_t i = 0; i < layer.roles.size(); ++i) {
    const double factor = (slopes.upper - slopes.lower) / 2 * std::abs(layer.scales[i]);
    const bool curved = layer.roles[i] == NeuronRole::Polynomial && factor != 0;
    slots.inputFactors.push_back(curved ? 2 / range.width() / layer.scales[i] : 0);
    slots.outputFactors.push_back(curved ? factor : 1);
    slots.linearMask.push_back(curved ? (slopes.lower + slopes.upper) / 2 / factor
                                      : slopes.of(layer.roles[i]));
    slots.offsets.push_back(curved ? 0 : -atZero);
    const Interval ends = layer.intervalOf(i);
    slots.lowerEnds.push_back(ends.lower);
    slots.upperEnds.push_back(ends.upper);
    slots.scales.push_back(std::min(-ends.lower, ends.upper));
  }
  return slots;
}

}  // namespace

SlotActivation slotActivation(const Activation& activation, const LayerDesign& layer,
                              Backend backend) {
  SlotActivation slots{.smooth = !layer.series.empty(), .scales = layer.scales};
  if (slots.smooth) {
    slots.stages = {layer.series};
    for (const double scale : layer.scales) slots.inputFactors.push_back(1 / scale);
    return slots;
  }
  const PieceSlopes slopes = pieceSlopes(activation);
  if (layer.isSingle() && layer.hasPolynomials()) return singleSlots(slopes, layer, backend);
  const double halfJump = (slopes.upper - slopes.lower) / 2;
  for (std::size_t i = 0; i < layer.roles.size(); ++i) {
    if (layer.roles[i] == NeuronRole::Polynomial) {
      slots.inputFactors.push_back((layer.stages.empty() ? halfJump : 1) / layer.scales[i]);
      slots.linearMask.push_back(slopes.lower + halfJump);
      slots.signMask.push_back(halfJump);
    } else {
      slots.inputFactors.push_back(0);
      slots.linearMask.push_back(slopes.of(layer.roles[i]));
      slots.signMask.push_back(0);
    }
  }
  if (layer.hasPolynomials()) {
    slots.stages = layer.stages;
    slots.closing = inDoublings(layer.closing.series);
    for (std::size_t i = 0; !slots.closing.empty() && i < layer.scales.size(); ++i)
      slots.evenMask.push_back(slots.signMask[i] * layer.scales[i]);
  } else {
    slots.inputFactors = slots.linearMask;
  }
  return slots;
}

}  // namespace ligar
