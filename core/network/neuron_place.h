#pragma once

#include <optional>

#include "core/network/network.h"

namespace ligar {

/// Where a neuron lies in the tensor that its layer was in the user's file. All count from 0.
struct NeuronPlace {
  std::size_t channel = 0;
  std::vector<std::size_t> position;  ///< Along the other axes: for an image, row and column.
};

/// Empty unless the layer has channels. Several of a MaxPool's comparisons may share a place.
std::optional<NeuronPlace> placeOf(const Layer& layer, std::size_t neuron);

}  // namespace ligar
