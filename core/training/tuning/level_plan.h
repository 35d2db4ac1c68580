#pragma once

#include <map>

#include "core/design/design.h"

namespace ligar::training {

/// Shares a number of levels out among a network's layers, and says what each share can afford.
class LevelPlan {
 public:
  /// The network must outlive it.
  LevelPlan(const Network& network, int levels, const CompositeOptions& options);

  /// On the longest path. It is above what was asked for if that leaves a layer next to nothing.
  int levels() const { return longestPath(network_, depths_); }
  /// For two linear pieces, the error of the layer's polynomial on [−1, 1]. Otherwise 0.
  double unitError(std::size_t layer) const;
  /// About the widest range [−R, R] on which the layer's polynomial keeps within this error.
  double reachFor(std::size_t layer, double error);

 private:
  double logError(std::size_t layer, int step);

  const Network& network_;
  CompositeOptions options_;
  std::vector<int> depths_;
  /// By activation, depth and step of the range.
  std::map<std::tuple<const Activation*, int, int>, double> logErrors_;
};

}  // namespace ligar::training
