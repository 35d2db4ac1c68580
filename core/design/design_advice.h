#pragma once

#include "core/design/design_search.h"
#include "core/design/polynomial_network.h"
#include "core/ligar/failure.h"

// What to tell the user about a design.
namespace ligar {

inline constexpr double kLargestMargin = 999'999;

/// About the least margin, in tenths, whose intervals hold every held-out potential. It is an
/// estimate, and says nothing of further inputs. Empty if the design's margin does, or none would.
std::optional<double> sufficientMargin(const DesignResult& result, const HoldoutReport& holdout);

/// Empty unless a held-out sample escapes or exceeds δy.
std::optional<Failure> holdoutFailure(const DesignResult& result, const HoldoutReport& holdout);

/// That, or without a report, what leaving out each sample suggests. Empty if all seems well.
std::optional<Failure> escapeWarning(const DesignResult& result, const HoldoutReport* holdout);

/// Why the search on these samples found no certified design.
Failure designFailure(const DesignResult& result, const Samples& samples);

/// The same options for a box that holds every input, which needs no room for others.
DesignOptions forEveryInput(DesignOptions options);

/// The same options for a measured design, which takes every sample and runs without noise.
DesignOptions forMeasuring(DesignOptions options);

/// What a design for every input takes.
struct WholeBoxCost {
  std::optional<int> depth;
  std::optional<double> error;     ///< Proven.
  std::optional<Failure> failure;  ///< In place of those two.
};

/// What a search on this box has come to.
WholeBoxCost wholeBoxCost(const Network& network, const Samples& box, const DesignResult& result);
/// By a search without tuned slopes; the full one needs no more levels. Empty if stopped.
std::optional<WholeBoxCost> wholeBoxCost(const Network& network, const Samples& box,
                                         const DesignOptions& options, const JobControl& control);

}  // namespace ligar
