#pragma once

#include "core/bounds/ellipsoid_search.h"
#include "core/bounds/gram_factor.h"

namespace ligar {

/// Bounds an output's error by enclosing all neurons' errors in one ellipsoid. Unlike the Jacobian
/// bound, it does not pay the root of the width in every layer.
///
/// Let v = Δh − middle·Δz, so that Δz = A·v and |vᵢ| ≤ spreadᵢ·|Δzᵢ| + εᵢ. For any s, w > 0 and
/// pᵢ² ≥ (spreadᵢ/sᵢ)² + wᵢ, Cauchy and Schwarz give (vᵢ/pᵢ)² ≤ (sᵢ·Δzᵢ)² + εᵢ²/wᵢ. Summed over the
/// neurons, with K = diag(s)·A·diag(p), that is the ellipsoid ‖v/p‖² − ‖K·v/p‖² ≤ Σ εᵢ²/wᵢ.
class EllipsoidBound {
 public:
  /// Whether all outputs take a few seconds at most.
  static bool isAffordable(const Network& network);

  explicit EllipsoidBound(const DifferenceNetwork& network);

  /// At least |Δy|, whatever the optimum holds. Infinite if stopped, or if it is too far off.
  double prove(std::size_t output, const EllipsoidOptimum& optimum,
               const std::stop_token& stop) const;

 private:
  Panel responses(std::size_t firstNeuron) const;
  std::optional<double> proveWith(std::size_t output, const EllipsoidOptimum& optimum,
                                  double retreat, const std::stop_token& stop) const;

  const DifferenceNetwork& network_;
  std::vector<Panel> responses_;  ///< A, with the outputs' rows below the neurons'.
};

}  // namespace ligar
