#pragma once

#include <span>
#include <vector>

#include "core/network/network.h"

// The inner loops number a network's neurons in one run, layer after layer.
namespace ligar {

/// The number of each layer's first neuron, and then the count of all.
std::vector<std::size_t> layerStarts(const Network& network);

/// The multiplications of one evaluation.
std::size_t connectionCount(const Network& network);

std::vector<double> flatten(const LayerValues& values);
LayerValues byLayer(const Network& network, std::span<const double> values);

}  // namespace ligar
