#pragma once

#include <stop_token>

#include "core/bounds/difference_network.h"

namespace ligar {

/// Where one output's ellipsoid bound is attained, as far as a search has got. It proves nothing.
struct EllipsoidOptimum {
  std::vector<double> potentials;  ///< The length of each neuron's Δz.
  /// The length of the gradient in each Δh, which is also the bound's derivative in that ε.
  std::vector<double> gradients;
  double value = 0;  ///< No ellipsoid gives less.
};

/// The best ellipsoid solves a semidefinite program. Its dual asks for the largest Δy when every Δz
/// and Δh is a vector, and |·| its length. Short vectors do (Burer and Monteiro 2003), so this
/// turns each Δh towards its gradient, over and over, at the price of a pass each way a step.
EllipsoidOptimum searchEllipsoid(const DifferenceNetwork& network, std::size_t output, int steps,
                                 const std::stop_token& stop);

}  // namespace ligar
