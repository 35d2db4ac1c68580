#pragma once

#include <string_view>

#include "core/network/network.h"

namespace ligar {

/// The format has no signature, but its first three lines of numbers agree with one another.
bool startsLikeNnet(std::string_view text);

/// Reads the text format of https://github.com/sisl/NNet, and folds its scaling into the weights.
/// With `normalisedUnits`, the inputs' scaling goes into their limits alone. Throws InputError with
/// the file's name.
Network parseNnet(std::string_view text, const Provenance& source, bool normalisedUnits = false);

}  // namespace ligar
