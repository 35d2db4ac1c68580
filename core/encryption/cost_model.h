#pragma once

#include "core/encryption/schedule.h"

namespace ligar::encryption {

struct Machine {
  std::size_t cores = 2;
  double slowness = 1;  ///< Against the machine of docs/benchmarks.md.
};

/// All of it is estimated, from the passes that Lattigo makes over each prime's residues.
struct RunCost {
  double keySeconds = 0;
  std::vector<double> seconds;  ///< Of each node, for one batch.
  double keyBytes = 0;
  std::vector<double> bytes;  ///< What each node needs besides the keys.

  double secondsFor(std::size_t batches) const;
  double peakBytes() const;
};

RunCost estimateCost(const Schedule& schedule, Machine machine);

}  // namespace ligar::encryption
