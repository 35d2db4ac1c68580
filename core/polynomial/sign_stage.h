#pragma once

#include "core/polynomial/extended_series.h"

namespace ligar {

/// The odd polynomial that is nearest to 1 on [gap, 1].
struct SignStage {
  std::vector<Extended> coefficients;  ///< Chebyshev, with zeros at the even places.
  Extended lowest = 0;                 ///< Its extremes on [gap, 1], found but not proven.
  Extended highest = 0;
};

SignStage fitSignStage(int degree, Extended gap);

/// Stages that others follow, each scaled to stay below 1.
struct EarlyStages {
  std::vector<std::vector<Extended>> stages;
  Extended gap = 0;  ///< They map [firstGap, 1] into [gap, 1].

  Extended operator()(Extended argument) const;
  std::vector<std::vector<double>> rounded() const;
};

EarlyStages fitEarlyStages(std::span<const int> degrees, Extended firstGap);

}  // namespace ligar
