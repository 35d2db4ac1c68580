#pragma once

#include <functional>
#include <stop_token>

#include "core/network/network.h"

namespace ligar {

/// Gets a neuron, counted through all layers, and a gradient with respect to its result for each
/// row of the weights.
using GradientVisit = std::function<void(std::size_t neuron, std::span<const double>)>;

/// The gradients of Σ weights·outputs at the inputs themselves, rounded and without any bound.
/// `weights` has at most kLanes rows, which take the inputs in turn.
void visitGradients(const Network& network, const Matrix& inputs, const Matrix& weights,
                    const GradientVisit& visit, const std::stop_token& stop);

}  // namespace ligar
