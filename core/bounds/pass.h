#pragma once

#include "core/bounds/jacobian_bounder.h"
#include "core/bounds/range_bounder.h"
#include "core/bounds/range_cache.h"

namespace ligar {

/// A pass takes its samples in waves of at most this many. What it skips depends only on earlier
/// waves, so its result does not depend on the number of threads.
inline constexpr std::size_t kLargestWave = 128;

/// One sample's turn in a pass.
struct SampleVisit {
  std::size_t sample;
  std::size_t slot;  ///< Its place in the wave.
  std::span<const Interval> ranges;
  JacobianRow mergedLipschitz;  ///< Over the earlier waves.
  JacobianBounder& jacobian;
};

/// Decides how tightly a pass bounds each Jacobian row, and keeps what it needs of them.
class RowCollector {
 public:
  virtual ~RowCollector() = default;
  /// Unless it bounds the row of every output, the Lipschitz constants mean nothing. Threads call
  /// it at once, each with another slot.
  virtual void visit(const SampleVisit& visit) = 0;
  /// Follows each wave, whose slots run from 0 to `slots`.
  virtual void mergeWave(std::size_t slots) = 0;
};

struct PassPlan {
  RangeSettings ranges;
  LipschitzMethod lipschitz = LipschitzMethod::Linear;
  /// The samples to visit. With the costliest first, more of the others can be skipped.
  std::span<const std::size_t> order;
  /// Ranges that the result may contain in any case, such as those of potentialHull().
  std::span<const Interval> known;
  /// Carries rows from one pass over a network to the next.
  JacobianCache& cache;
  /// How many samples from the start of `order` get their CROWN slopes tuned.
  std::size_t tunedSamples = 0;
  const RangeCache* rangeCache = nullptr;  ///< For the other samples.
};

/// A map over the samples and a merge of their bounds. Empty if stopped.
std::optional<Estimate> runPass(const Network& network, const Samples& samples,
                                const PassPlan& plan, RowCollector& collector,
                                const JobControl& control);

/// The least and greatest potential of each neuron at the given samples themselves. Incomplete
/// after a stop.
std::vector<Interval> potentialHull(const Network& network, const Samples& samples,
                                    std::span<const std::size_t> chosen,
                                    const std::stop_token& stop = {});

/// Throws InputError unless the samples fit the network and lie within the region's limits.
void requireUsable(const Network& network, const Samples& samples, const InputRegion& region);

}  // namespace ligar
