#pragma once

#include <span>
#include <vector>

namespace ligar {

/// A polynomial p on [−1, 1] with p − f = (−1)ⁱ·error at reference point i.
struct LevelledPolynomial {
  std::vector<double> coefficients;  ///< Chebyshev.
  double error = 0;
};

/// Solves for degree d from f's values at d + 2 distinct points, in O(d²) steps.
LevelledPolynomial levelOnReference(std::span<const double> reference,
                                    std::span<const double> values);

}  // namespace ligar
