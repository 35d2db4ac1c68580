#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include "core/network/network.h"
#include "core/numeric/matrix.h"

namespace ligar {

/// Stands in for the activations: turns one neuron's potentials, for consecutive samples starting
/// at `firstSample`, into its results in place. Several threads call it, on different samples.
using ActivationRule = std::function<void(std::size_t layer, std::size_t neuron,
                                          std::size_t firstSample, std::span<double> values)>;

/// The outputs, a row for each row of `inputs`. They are undefined after a stop. Without a rule,
/// the network's own activations apply.
Matrix evaluate(const Network& network, const Matrix& inputs, const ActivationRule& rule = {},
                const std::stop_token& stop = {});

/// Above this a single output stands for class 1: ½ after a closing sigmoid, and otherwise 0.
double decisionThreshold(const Network& network);

/// The share of rows whose largest output is at the label, or whose single output is on the label's
/// side of the threshold. A row that is not finite counts as wrong.
double accuracy(const Matrix& outputs, std::span<const int> labels, double threshold = 0);

}  // namespace ligar
