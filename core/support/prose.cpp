#include "core/support/prose.h"

#include <fmt/core.h>

namespace ligar {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listSamples(std::span<const std::size_t> samples) {
  constexpr std::size_t kListed = 10;
  std::string text = samples.size() == 1 ? "sample" : "samples";
  for (std::size_t i = 0; i < std::min(samples.size(), kListed); ++i)
    text += fmt::format("{} {}", i == 0 ? "" : ",", samples[i]);
  if (samples.size() > kListed) text += fmt::format(" and {} more", samples.size() - kListed);
  return text;
}

std::string layerName(std::size_t index) {
  return fmt::format("layer {}", index + 1);
}

}  // namespace ligar
