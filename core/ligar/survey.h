#pragma once

#include "core/bounds/pass.h"

namespace ligar {

/// A pass without errors. It certifies nothing, but shows which samples and rows will matter.
struct Survey {
  Estimate estimate;
  std::vector<std::vector<double>> rows;  ///< Those likeliest to bind.
  std::vector<std::size_t> order;         ///< The samples of the pass, the costliest first.
  std::vector<double> sampleCosts;        ///< By sample; 0 for those outside the pass.
  std::vector<Interval> known;            ///< potentialHull() of its samples.
  std::size_t tunedSamples = 0;           ///< How many of the costliest are worth tuned slopes.
  RangeCache rangeCache;                  ///< For later passes. It may be empty.
};

struct SurveyOptions {
  InputRegion region;
  double outputTolerance = 0;
  double coverage = 1;
};

/// Widens every range by a thousandth of the widest in its layer. Max pooling compares values that
/// are equal without errors, so a range can be a point until errors reach it, one layer in each
/// pass. Planning on these ranges once that has happened saves those passes.
Estimate withRoomForTies(Estimate estimate);

/// Surveys all samples and then, if the coverage leaves the costliest out, the rest. The observer
/// sees each pass. Empty if stopped.
std::optional<Survey> surveyCovered(const Network& network, const Samples& samples,
                                    const SurveyOptions& options, JacobianCache& cache,
                                    const JobControl& control,
                                    const std::function<void(const Survey&)>& observer);

}  // namespace ligar
