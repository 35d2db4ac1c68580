#pragma once

#include "core/design/design_search.h"

namespace ligar {

/// What a search for a design came to, without the design: small enough to keep with every run.
struct Levels {
  std::optional<int> total;     ///< Activation levels on the longest path. Empty without a design.
  std::vector<int> layers;      ///< Likewise empty.
  std::optional<double> error;  ///< Proven, unless `measured`.
  bool measured = false;

  bool operator==(const Levels&) const = default;
};

Levels levelsOf(const Network& network, const DesignResult& result);

}  // namespace ligar
