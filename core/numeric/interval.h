#pragma once

#include <algorithm>
#include <cmath>

namespace ligar {

struct Interval {
  double lower = 0;
  double upper = 0;

  double width() const { return upper - lower; }
  double midpoint() const { return lower / 2 + upper / 2; }
  double magnitude() const { return std::max(std::abs(lower), std::abs(upper)); }
  bool contains(double value) const { return lower <= value && value <= upper; }
  bool contains(Interval other) const { return lower <= other.lower && other.upper <= upper; }
  bool operator==(const Interval&) const = default;
};

inline Interval hull(Interval a, Interval b) {
  return {std::min(a.lower, b.lower), std::max(a.upper, b.upper)};
}

}  // namespace ligar
