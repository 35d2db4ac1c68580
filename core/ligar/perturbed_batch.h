#pragma once

#include "core/network/lane_evaluator.h"

namespace ligar {

/// The abstracted network h = σ(z) + e on up to kLanes inputs, each with errors e = ±ε of its own.
class PerturbedBatch {
 public:
  /// After a stop all results are undefined.
  PerturbedBatch(const Network& network, const LayerValues& epsilon, std::stop_token stop = {});

  /// Runs on the rows from `first`, without errors. Returns a row of outputs for each.
  Matrix run(const Matrix& inputs, std::size_t first);

  /// How far the errors move the outputs of that run. It carries the change itself through the
  /// network, since the difference of two runs would add the rounding of the values.
  Matrix outputChanges();

  /// Turns each error the way that raises Σ weights·outputs, by the gradient at the last run or
  /// change. `weights` has a row for each input. Returns the rise that the gradient predicts.
  std::vector<double> aim(const Matrix& weights, bool withInputGradient = false);

  /// Of that sum, after aim() with the input gradient.
  double inputGradient(std::size_t lane, std::size_t input) {
    return evaluator_.inputs()[input][lane];
  }

  /// Gives each error a random sign.
  void drawSigns(std::uint64_t seed);

 private:
  const Network& network_;
  const LayerValues& epsilon_;
  LaneEvaluator evaluator_;
  std::vector<std::vector<Lanes>> errors_;
  std::vector<std::vector<Lanes>> slopes_;
  std::vector<std::vector<Lanes>> potentials_;
  std::size_t lanes_ = 0;
};

}  // namespace ligar
