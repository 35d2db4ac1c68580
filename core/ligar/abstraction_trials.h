#pragma once

#include "core/ligar/budget.h"

namespace ligar {

/// How the abstracted network h = σ(z) ± ε fares on some samples: the paper's Table 2. These are
/// measurements at the samples themselves, not bounds.
struct ErrorTrial {
  double largestError = 0;
  std::optional<double> accuracy;  ///< Empty without labels.
};

struct AbstractionTrials {
  std::size_t sampleCount = 0;
  std::optional<double> originalAccuracy;
  ErrorTrial randomSigns;
  ErrorTrial worstFound;  ///< With the signs that a gradient search picks.
};

/// Empty if stopped.
std::optional<AbstractionTrials> tryAbstraction(const Network& network, const Samples& samples,
                                                const LayerValues& epsilon,
                                                const JobControl& control = {});

}  // namespace ligar
