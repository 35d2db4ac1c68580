#pragma once

#include "core/network/network.h"

namespace ligar {

/// Of a network's weights, some of which may be in further files, activations and input limits.
std::string weightsDigest(const Network& network);

}  // namespace ligar
