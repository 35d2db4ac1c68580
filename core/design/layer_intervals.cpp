#include "core/design/layer_intervals.h"

#include <numeric>

#include "core/numeric/rounding.h"

namespace ligar {
namespace {

// A scale must be positive, and its inverse is folded into the weights.
constexpr double kSmallestScale = 1e-30;
constexpr double kSmallestSmoothScale = 1e-3;
// Few enough that layers and passes share their fits.
constexpr std::array kLowerEnds{-1.0, -0.9, -0.8, -0.7, -0.6, -0.5, -0.4, -0.3, -0.2, -0.1, -0.05};

/// The least B for which the range lies between B·lowerEnd and B.
double scaleFor(Interval range, double lowerEnd) {
  const double longer = std::max(range.magnitude(), kSmallestScale);
  if (lowerEnd == -1) return longer;
  const double shorter = std::min(-range.lower, range.upper);
  return std::copysign(std::max(longer, shorter / -lowerEnd), range.midpoint());
}

}  // namespace

LayerDesign intervalsFor(const Activation& activation, std::span<const Interval> ranges,
                         const IntervalRule& rule) {
  const bool smooth = !activation.isPiecewiseLinear();
  const Interval whole = std::accumulate(ranges.begin(), ranges.end(), ranges.front(), hull);
  LayerDesign layer;
  for (const Interval own : ranges) {
    const Interval proven = rule.shared && !smooth ? whole : own;
    const Interval range = widened(proven, (rule.margin - 1) * proven.width() / 2);
    const NeuronRole role = range.upper <= 0   ? NeuronRole::LowerPiece
                            : range.lower >= 0 ? NeuronRole::UpperPiece
                                               : NeuronRole::Polynomial;
    layer.roles.push_back(smooth ? NeuronRole::Polynomial : role);
    // The noise that is reserved must not carry a potential off its polynomial's interval.
    layer.scales.push_back(scaleFor(hull(range, widened(proven, rule.noiseReserve)),
                                    role == NeuronRole::Polynomial ? rule.lowerEnd : -1));
  }
  if (smooth)
    std::ranges::fill(layer.scales, std::max(std::ranges::max(layer.scales), kSmallestSmoothScale));
  return layer;
}

// On [l, u] the error goes as √(−l·u).
double bestLowerEnd(std::span<const Interval> ranges, std::span<const double> weights) {
  return std::ranges::min(kLowerEnds, {}, [&](double lowerEnd) {
    double sum = 0;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      if (ranges[i].lower < 0 && ranges[i].upper > 0)
        sum += weights[i] * std::abs(scaleFor(ranges[i], lowerEnd));
    }
    return sum * std::sqrt(-lowerEnd);
  });
}

std::vector<Interval> layerRanges(const Estimate& estimate, std::size_t layer) {
  std::vector<Interval> ranges(estimate.lower[layer].size());
  for (std::size_t i = 0; i < ranges.size(); ++i) ranges[i] = estimate.range(layer, i);
  return ranges;
}

}  // namespace ligar
