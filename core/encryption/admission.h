#pragma once

#include "core/encryption/circuit.h"

namespace ligar::encryption {

/// Why some inputs must not be encrypted: one that overflows a polynomial ruins its whole batch.
struct Inadmissible {
  std::vector<std::size_t> samples;
  /// If they lie outside the certified box, the first one's first value that does.
  std::optional<std::size_t> outsideAt;
};

std::optional<Inadmissible> checkInputs(const Circuit& circuit, const Matrix& inputs);

/// The largest difference between two matrices of one shape; infinite if either has a NaN.
double largestDifference(const Matrix& left, const Matrix& right);

}  // namespace ligar::encryption
