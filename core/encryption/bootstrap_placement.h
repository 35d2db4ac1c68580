#pragma once

#include "core/encryption/circuit.h"

namespace ligar::encryption {

/// The circuit with as few bootstraps as a beam search finds, if the input and each bootstrap have
/// this many levels and a ciphertext holds `capacity` elements. Empty if none will do.
std::optional<Circuit> withBootstraps(const Circuit& circuit, int levels, std::size_t capacity);

/// For each node, the last one that reads it, after which its ciphertexts can go.
std::vector<std::size_t> lastReaders(const Circuit& circuit);

/// The lowest level at which each node can give its result, which is also the quickest.
std::vector<int> lowestLevels(const Circuit& circuit);

}  // namespace ligar::encryption
