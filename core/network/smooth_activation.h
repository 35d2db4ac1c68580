#pragma once

#include <vector>

#include "core/network/activation.h"

namespace ligar {

/// σ is analytic for |Im z| ≤ halfHeight, and |σ(z)| ≤ constant + linear·|z| there.
struct AnalyticStrip {
  double halfHeight;
  double constant;
  double linear;
};

/// All that the bounds need to know of a smooth activation.
struct SmoothFunction {
  std::string_view name;
  double (*value)(double);
  double (*slope)(double);
  std::vector<double> inflections;  ///< Every zero of σ″, ascending. |σ″| is at most 1.
  std::vector<double> minima;       ///< Every zero of σ′.
  std::vector<AnalyticStrip> strips;
};

/// It takes `value` to be within 2⁻⁴⁶·(1 + |z|) of σ(z), and `slope` within 2⁻⁴⁶ of σ′(z). That is
/// over ten times what the C library's exp, log1p, tanh and erfc allow.
ActivationPtr smoothActivation(SmoothFunction function);

}  // namespace ligar
