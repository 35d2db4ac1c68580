#include "core/polynomial/stage_image.h"

#include <algorithm>
#include <cmath>

namespace ligar {
namespace {

constexpr std::size_t kTaylorOrder = 10;
constexpr Extended kRoundoff = 0x1p-64L;
// Covers 2²⁴ roundings of positive terms; the highest degree takes under 2¹⁸.
constexpr Extended kUp = 1 + 0x1p-40L;
constexpr Extended kSmallestRadius = 0x1p-44L;

}  // namespace

StageImage::StageImage(std::span<const double> coefficients) {
  std::vector<Extended> series(coefficients.begin(), coefficients.end());
  std::vector<Extended> magnitudes = series;
  for (Extended& magnitude : magnitudes) magnitude = std::abs(magnitude);
  const auto size = static_cast<Extended>(series.size());
  for (std::size_t order = 0; order <= kTaylorOrder; ++order) {
    Extended sum = 0;
    Extended weighted = 0;
    for (std::size_t k = 0; k < magnitudes.size(); ++k) {
      sum += magnitudes[k];
      weighted += static_cast<Extended>((k + 1) * (k + 2)) / 2 * magnitudes[k];
    }
    // A rounding in step k of Clenshaw's recurrence acts like a change of cₖ, and |Tₖ| ≤ 1. The
    // partial sums are at most Σⱼ (j − k + 1)·|cⱼ|, which add up to `weighted`, and each meets
    // under 8 roundoffs. Each differentiation adds under 2·size roundoffs to a coefficient.
    const Extended error =
        kRoundoff * (8 * weighted + 2 * size * static_cast<Extended>(order) * sum);
    derivatives_.push_back({series, sum * kUp, error * kUp});
    series = differentiate(series);
    magnitudes = differentiate(magnitudes);
  }
  classify(0, 1);
}

// Middles and radii are powers of two or short sums of them, so the cells tile [−1, 1] exactly.
void StageImage::classify(Extended middle, Extended radius) {
  const Extended slope = std::abs(sumExtended(derivatives_[1].series, middle));
  // By Taylor's theorem, how far the slope anywhere in the cell can be from that.
  Extended slopeChange = derivatives_[1].error;
  Extended factor = 1;
  for (std::size_t order = 2; order <= kTaylorOrder; ++order) {
    const Derivative& derivative = derivatives_[order];
    factor *= radius / static_cast<Extended>(order - 1);
    slopeChange +=
        factor * (order == kTaylorOrder
                      ? derivative.magnitude
                      : std::abs(sumExtended(derivative.series, middle)) + derivative.error);
  }
  if (slope > slopeChange * kUp) return;
  const Extended variation = (slope + slopeChange) * radius * kUp;
  if (variation > derivatives_[0].error && radius > kSmallestRadius) {
    classify(middle - radius / 2, radius / 2);
    classify(middle + radius / 2, radius / 2);
    return;
  }
  // One error is that of value(), and the other covers the rounding of the sums below.
  const Extended spread = variation + 2 * derivatives_[0].error;
  flatCells_.push_back(
      {{middle - radius, middle + radius}, {value(middle) - spread, value(middle) + spread}});
}

ExtendedInterval StageImage::operator()(ExtendedInterval arguments) const {
  const Extended first = value(arguments.lower);
  const Extended last = value(arguments.upper);
  // Twice the error also covers the rounding of these sums.
  const Extended error = 2 * derivatives_[0].error;
  ExtendedInterval image{std::min(first, last) - error, std::max(first, last) + error};
  auto cell = std::ranges::partition_point(
      flatCells_, [&](const FlatCell& flat) { return flat.arguments.upper < arguments.lower; });
  for (; cell != flatCells_.end() && cell->arguments.lower <= arguments.upper; ++cell) {
    image = {std::min(image.lower, cell->values.lower), std::max(image.upper, cell->values.upper)};
  }
  return image;
}

}  // namespace ligar
