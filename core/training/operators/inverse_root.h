#pragma once

#include <cmath>

// PolyNorm's quadratic stand-in for 1/√x (Xie et al., ULD-Net).
namespace ligar::training {

/// k lies in [(9 − √17)/2, 5). Then 0 < g(x) ≤ 1/√x for x up to k·μ, the safe region.
constexpr double kLeastK = 2.438;
constexpr double kLimitOfK = 5;

/// g(x), which touches 1/√x at μ and is least at k·μ.
inline double quadraticInverseRoot(double x, double k, double mu = 1) {
  const double offset = x / mu - k;
  return (offset * offset / (4 * (k - 1)) + (5 - k) / 4) / std::sqrt(mu);
}

}  // namespace ligar::training
