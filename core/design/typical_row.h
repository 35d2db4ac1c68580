#pragma once

#include <stop_token>

#include "core/bounds/estimate.h"

namespace ligar {

/// How an output's error typically grows with each ε, from exact gradients at some of the inputs.
/// A layer's errors have no common sign, so they add up as a root of squares: for ε in proportion
/// to `sizes`, that is what the row gives. It bounds nothing, and is undefined after a stop.
std::vector<double> typicalRow(const Network& network, const Matrix& inputs,
                               const LayerValues& sizes, const std::stop_token& stop);

}  // namespace ligar
