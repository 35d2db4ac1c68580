#pragma once

#include <stop_token>

#include "core/network/activation.h"
#include "core/numeric/rounding.h"
#include "core/polynomial/composite.h"

namespace ligar {

/// A composite that stands in for a piecewise-linear activation on one neuron's range.
struct ScaledComposite {
  Composite composite;
  int depth = 0;
  Interval range;
  double lowerSlope = 0;
  double upperSlope = 1;
  double errorUpper = kInfinity;  ///< Proven on the range.

  /// Its values at these potentials.
  std::vector<double> operator()(std::span<const double> potentials) const;
};

/// The shallowest whose proven error is at most ε, or else the most exact. The range must hold 0.
/// After a stop it is any.
ScaledComposite compositeWithin(double lowerSlope, double upperSlope, Interval range,
                                double epsilon, const CompositeOptions& options,
                                const std::stop_token& stop);

}  // namespace ligar
