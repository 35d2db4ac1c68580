#pragma once

#include <span>
#include <vector>

#include "core/numeric/interval.h"

namespace ligar {

/// Σ cₖ·Tₖ(t), where t is the argument mapped from `range` onto [−1, 1].
struct ChebyshevSeries {
  std::vector<double> coefficients;  ///< Ascending, with c₀ whole.
  Interval range{-1, 1};

  int degree() const { return static_cast<int>(coefficients.size()) - 1; }
  double operator()(double argument) const;
  /// Many values at once, which is far quicker than one by one.
  std::vector<double> operator()(std::span<const double> arguments) const;
};

/// −1 for an empty series.
inline int degreeOf(std::span<const double> series) {
  return static_cast<int>(series.size()) - 1;
}

/// The series with zeros at its odd places, or at its even ones.
std::vector<double> evenPart(std::vector<double> series);
std::vector<double> oddPart(std::vector<double> series);
bool isEven(const std::vector<double>& series);
/// For an even series, the one that gives the same values from T₂(t).
std::vector<double> halvedSeries(std::span<const double> series);

/// The b with Σ cₖ·Tₖ = Σ bₖ·Πⱼ Tⱼ, where j runs over the powers of two that add up to k. Such a
/// sum takes ⌈log₂(degree + 1)⌉ levels, even if products with constants count.
std::vector<double> inDoublings(std::vector<double> series);

/// The map from [−1, 1] onto a range, and back. A range of one point maps back to 0.
double fromUnit(Interval range, double unit);
double toUnit(Interval range, double argument);

/// The `degree` + 1 extrema of a Chebyshev polynomial, ascending from −1 to 1; only 0 for degree 0.
std::vector<double> chebyshevExtrema(std::size_t degree);

/// The coefficients of the polynomial that takes these values at as many chebyshevExtrema.
std::vector<double> interpolateAtExtrema(std::span<const double> values);

/// Σ cₖ·Tₖ(t) at each point t, by Clenshaw's recurrence.
std::vector<double> sumChebyshev(std::span<const double> coefficients,
                                 std::span<const double> points);

/// At least the rounding error of sumChebyshev anywhere on [−1, 1], underflow aside.
double sumChebyshevError(std::span<const double> coefficients);

/// At least the magnitude of the sum's derivative anywhere on [−1, 1].
double chebyshevSlopeBound(std::span<const double> coefficients);

}  // namespace ligar
