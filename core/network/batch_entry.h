#pragma once

#include <optional>

#include "core/network/network.h"

namespace ligar {

/// For a network whose first axis is a batch of fixed size: what it does to one entry. Nothing
/// unless each entry's outputs depend on that entry alone, through exactly the same weights.
std::optional<Network> batchEntry(const Network& network);

}  // namespace ligar
