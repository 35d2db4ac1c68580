#pragma once

#include "core/study/run.h"

namespace ligar {

/// One change to a run that may take fewer levels.
struct Saving {
  enum class Change { TenfoldTolerance, NoRadius, LowerCoverage, TenfoldErrorLimit };

  Change change;
  Run run;  ///< With the change.

  /// Another request with the same change.
  Run appliedTo(Run other) const;
};

/// Those that are worth a try. Some rest on the run's budget, if it has one.
std::vector<Saving> possibleSavings(const Run& run);

/// The layers that have the largest part in a design's levels.
struct CostlyLayers {
  std::size_t firstLayer = 0;
  std::size_t maxPools = 0;  ///< If not 0, these are meant, and otherwise the one layer.
  int levels = 0;            ///< By which the longest path would be shorter without them.
};

/// Empty without a design, or if its layers take about alike.
std::optional<CostlyLayers> costlyLayers(const Network& network, const Levels& levels);

}  // namespace ligar
