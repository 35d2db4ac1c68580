#pragma once

#include <span>
#include <string>
#include <string_view>

// Pieces of English for messages.
namespace ligar {

/// "1 sample" or "2 samples".
std::string counted(std::size_t count, std::string_view noun);
/// Such as "samples 3, 5 and 12 more".
std::string listSamples(std::span<const std::size_t> samples);
/// "layer 1" for the index 0. Text for people counts layers and neurons from 1, as the paper does.
std::string layerName(std::size_t index);

}  // namespace ligar
