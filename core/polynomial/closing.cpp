#include "core/polynomial/closing.h"

#include <bit>

namespace ligar {

// The series is split by T₂ᵏ⁻¹(w), …, T₄(w), which take k − 1 squarings, into cubic pieces. Those
// are sums of 1, z·w, T₂ and z·w·T₂, which take two products. The products with their coefficients
// take a level that only the leading piece cannot spare. It multiplies z by them instead, since z
// is there before w is, and that takes two products more.
SeriesCost refittedCost(int degree) {
  const int levels = static_cast<int>(std::bit_width(static_cast<unsigned>(degree)));
  const int pieces = (degree + 1) / 4;
  return {levels, (levels - 1) + (pieces > 1 ? 2 : 1) + (pieces - 1) + 2};
}

bool squaresFirst(Backend backend, int degree, bool even) {
  return even && degree % 2 == 0 &&
         1 + seriesLevels(backend, degree / 2) <= seriesLevels(backend, degree);
}

SeriesCost formCost(Backend backend, std::span<const int> stageDegrees, int closingDegree,
                    bool even) {
  if (closingDegree > 0 && stageDegrees.empty()) {
    const int squarings = squaresFirst(backend, closingDegree, even) ? 1 : 0;
    const int degree = closingDegree >> squarings;
    return {squarings + seriesLevels(backend, degree),
            squarings + seriesMultiplications(backend, degree, false)};
  }
  SeriesCost cost = closingDegree > 0 ? refittedCost(closingDegree) : SeriesCost{1, 1};
  for (const int degree : stageDegrees) {
    cost.levels += seriesLevels(backend, degree);
    cost.products += seriesMultiplications(backend, degree, true);
  }
  return cost;
}

}  // namespace ligar
