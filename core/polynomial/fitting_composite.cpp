#include "core/polynomial/fitting_composite.h"

#include <cmath>

namespace ligar {

std::vector<double> ScaledComposite::operator()(std::span<const double> potentials) const {
  const double scale = range.magnitude();
  std::vector<double> scaled(potentials.begin(), potentials.end());
  for (double& value : scaled) value /= scale;
  std::vector<double> values = approximateMagnitude(composite.stages, composite.closing, scaled);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = (lowerSlope + upperSlope) / 2 * potentials[i] +
                (upperSlope - lowerSlope) / 2 * scale * values[i];
  }
  return values;
}

ScaledComposite compositeWithin(double lowerSlope, double upperSlope, Interval range,
                                double epsilon, const CompositeOptions& options,
                                const std::stop_token& stop) {
  ScaledComposite found{.range = range, .lowerSlope = lowerSlope, .upperSlope = upperSlope};
  const double gain = roundUp(range.magnitude() * roundUp(std::abs(upperSlope - lowerSlope)));
  // A level gains a little over one bit at most, so shallower ones need not be fitted.
  constexpr double kHeadStart = 4;
  const double bits = std::log2(gain / epsilon) - kHeadStart;
  const int first = bits > 1 ? static_cast<int>(std::min<double>(bits, kMaxCompositeDepth)) : 1;
  for (int depth = first; depth <= kMaxCompositeDepth; ++depth) {
    found.composite = bestComposite(depth, options);
    found.errorUpper = roundUp(gain * found.composite.errorUpper);
    if (found.errorUpper <= epsilon || stop.stop_requested()) break;
  }
  found.depth = compositeDepth(found.composite.stages, found.composite.closing, options.backend);
  return found;
}

}  // namespace ligar
