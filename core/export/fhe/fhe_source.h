#pragma once

#include <string>
#include <string_view>

#include "core/design/design.h"

namespace ligar {

/// A source file for an FHE library: fixed code around a list with an entry for each layer.
struct FheSource {
  std::string_view opening;
  std::string (*entry)(const Layer& layer, const LayerDesign& design);
  std::string_view closing;
};

extern const FheSource kLattigoSource;  ///< A Go file for Lattigo 6.
extern const FheSource kOpenFheSource;  ///< A C++17 header.

}  // namespace ligar
