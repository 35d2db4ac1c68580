#pragma once

#include <span>
#include <vector>

#include "core/numeric/interval.h"

namespace ligar {

/// Keeps each sample's ranges from a pass that gave every neuron a spare error, a small share of
/// its range's width. Where samples blow up, the errors that δy allows are far smaller still, so
/// those ranges hold in every later pass.
class RangeCache {
 public:
  static double spareError(Interval range) { return kSpareShare * range.width(); }
  static bool canHold(std::size_t samples, std::size_t neurons) {
    return samples * neurons * sizeof(Interval) <= kMostBytes;
  }

  RangeCache() = default;
  explicit RangeCache(std::size_t samples) : ranges_(samples) {}

  /// Threads may call these at once, for different samples.
  void keep(std::size_t sample, std::span<const Interval> ranges) {
    ranges_[sample].assign(ranges.begin(), ranges.end());
  }
  /// Empty unless they hold for these errors.
  std::span<const Interval> find(std::size_t sample, std::span<const double> errors) const {
    if (sample >= ranges_.size()) return {};
    const auto covers = [](Interval range, double error) { return error <= spareError(range); };
    return std::ranges::equal(ranges_[sample], errors, covers) ? ranges_[sample]
                                                               : std::span<const Interval>();
  }

 private:
  static constexpr double kSpareShare = 3e-5;
  static constexpr std::size_t kMostBytes = 64 << 20;

  std::vector<std::vector<Interval>> ranges_;
};

}  // namespace ligar
