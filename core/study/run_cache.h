#pragma once

#include <list>

#include "core/study/run.h"

namespace ligar {

/// The finished results on one network and its samples, whoever computed them.
class RunCache {
 public:
  /// The runs used longest ago go once either limit is passed, unless they are wanted.
  static constexpr std::size_t kMostRuns = 256;
  static constexpr std::size_t kMostBytes = std::size_t{256} << 20;

  /// Takes the finished parts of a run.
  void add(const Run& run);
  /// The run with all the parts that are known for its request.
  Run filled(Run run) const;
  std::size_t size() const { return runs_.size(); }
  /// Trials measure accuracy, so they do not outlast a change of labels or test set.
  void dropTrials(bool onSamples, bool onHoldout);

  /// Replaces the runs that are to be computed and kept. False if that changes nothing.
  bool want(std::vector<Run> runs, RunParts parts);
  RunParts wantedParts() const { return parts_; }
  /// The wanted runs that still lack a part.
  std::vector<Run> missing(bool hasHoldout) const;

 private:
  void evict();

  std::list<Run> runs_;  ///< The latest first.
  std::vector<Run> wanted_;
  RunParts parts_;
};

}  // namespace ligar
