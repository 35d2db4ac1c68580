#pragma once

#include <QString>

#include "core/network/network.h"

namespace ligar {

/// One box of a network's map: the input, the output, a layer, or all rounds of a MaxPool.
struct NetworkBlock {
  QString name;     ///< Plain text, as is the next.
  QString summary;  ///< The operator, the shape and the activation.
  std::size_t firstLayer = 0;
  std::size_t layerCount = 0;        ///< 0 for the input and the output.
  std::vector<std::size_t> sources;  ///< The blocks that it reads.

  bool holds(std::size_t layer) const {
    return layer >= firstLayer && layer < firstLayer + layerCount;
  }
};

std::vector<NetworkBlock> blocksOf(const Network& network);

}  // namespace ligar
