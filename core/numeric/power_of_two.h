#pragma once

#include <cmath>

namespace ligar {

/// `value` must be positive.
inline double roundUpToPowerOfTwo(double value) {
  return std::exp2(std::ceil(std::log2(value)));
}

}  // namespace ligar
