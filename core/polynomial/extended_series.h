#pragma once

#include <limits>
#include <span>
#include <vector>

// Chebyshev series on [−1, 1] in extended precision. The early stages of a deep composite dip to
// 1e-8 beside coefficients of about 1, which leaves a double too few digits to place or prove them.
namespace ligar {

using Extended = long double;
static_assert(std::numeric_limits<Extended>::digits >= 64);

inline Extended sumExtended(std::span<const Extended> coefficients, Extended point) {
  Extended next = 0;
  Extended afterNext = 0;
  for (std::size_t k = coefficients.size(); k-- > 1;) {
    const Extended current = 2 * point * next + (coefficients[k] - afterNext);
    afterNext = next;
    next = current;
  }
  return coefficients.empty() ? 0 : point * next + (coefficients[0] - afterNext);
}

/// Each coefficient of the derivative is a sum of the given ones with positive weights.
inline std::vector<Extended> differentiate(std::span<const Extended> coefficients) {
  if (coefficients.size() < 2) return {};
  std::vector<Extended> derivative(coefficients.size() + 1);
  for (std::size_t k = coefficients.size() - 1; k > 0; --k) {
    derivative[k - 1] = derivative[k + 1] + 2 * static_cast<Extended>(k) * coefficients[k];
  }
  derivative[0] /= 2;
  derivative.resize(coefficients.size() - 1);
  return derivative;
}

}  // namespace ligar
