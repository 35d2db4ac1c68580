#pragma once

#include <cmath>
#include <cstddef>
#include <limits>

#include "core/numeric/interval.h"

// Bounds on floating-point error under round-to-nearest. They hold for any order of summation,
// with or without fused multiply-add. One rounding errs by a share of at most u = kUnitRoundoff.
// Underflow is left to the caller.
namespace ligar {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kUnitRoundoff = 0x1p-53;

/// One underflow loses at most kUnitRoundoff times this.
inline constexpr double kLeastNormal = std::numeric_limits<double>::min();

/// A bound beyond this magnitude counts as overflowed.
inline constexpr double kLargestBound = 1e100;

/// Exceeds what underflow can lose in a pass: under 1e-323 in each operation, times a factor of at
/// most kLargestBound², leaves room for 1e23 operations.
inline constexpr double kUnderflowSlack = 1e-100;

/// At least Higham's γₙ = nu/(1 − nu): a computed sum of n products errs by at most this times the
/// sum of their magnitudes. For n below 1e12, the 1.01 covers the denominator and other terms of
/// second order, such as using the computed sum of magnitudes. The 4 pays for applying the factor.
constexpr double sumErrorFactor(std::size_t terms) {
  return 1.01 * static_cast<double>(terms + 4) * kUnitRoundoff;
}

/// An upper bound on the exact value of a result that carries up to four roundings and no
/// cancellation after the first. Of the 8u, those take four and this product takes one. Zero stays
/// zero, so exact zeros survive.
inline double roundUp(double value) {
  return value * (value > 0 ? 1 + 8 * kUnitRoundoff : 1 - 8 * kUnitRoundoff);
}

inline double roundDown(double value) {
  return -roundUp(-value);
}

/// Encloses range ± margin.
inline Interval widened(Interval range, double margin) {
  if (margin == 0) return range;
  return {roundDown(range.lower - margin), roundUp(range.upper + margin)};
}

/// Encloses factor·range, but for what an underflow loses. It is zero only if that is exact.
inline Interval scaledOutward(Interval range, double factor) {
  const double a = factor * range.lower;
  const double b = factor * range.upper;
  if (a == 0 && b == 0 && factor != 0 && range.magnitude() > 0)
    return {-kLeastNormal, kLeastNormal};
  return {roundDown(std::min(a, b)), roundUp(std::max(a, b))};
}

/// An upper bound on the exact value of a computed sum of `terms` non-negative products.
inline double roundSumUp(double sum, std::size_t terms) {
  return sum * (1 + sumErrorFactor(terms));
}

}  // namespace ligar
