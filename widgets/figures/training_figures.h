#pragma once

#include <cstddef>
#include <vector>

#include "core/training/fitting/checkpoint.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// What has been seen of a training run. However many steps come, it keeps few points.
class TrainingHistory {
 public:
  static constexpr std::size_t kMaxPoints = 160;

  /// The mean over some consecutive batches.
  struct Point {
    double epochs = 0;  ///< At the last of them.
    training::Performance mean;
    std::size_t steps = 0;
    std::vector<training::RangeReading> ranges;  ///< In tuning, at the last of them.
  };

  /// A step that goes back, as after a divergence, replaces those that came later.
  void add(const training::Step& step);
  /// Takes from the checkpoint what was never seen.
  void continueFrom(const training::Checkpoint& checkpoint);

  const std::vector<Point>& points() const { return points_; }
  double epochsDone() const { return points_.empty() ? 0 : points_.back().epochs; }

  std::vector<training::Epoch> epochs;
  training::Readings readings;  ///< The latest.

 private:
  void addPoint(const Point& point);

  std::vector<Point> points_;
  std::size_t stepsPerPoint_ = 1;
};

Axis epochAxis(std::size_t plannedEpochs);
/// For accuracies in percent, with room for labels, and wide enough that a few samples do not fill
/// it.
Interval accuracyRange(Interval accuracies);

Figure lossFigure(const TrainingHistory& history, std::size_t plannedEpochs);
Figure accuracyFigure(const TrainingHistory& history, std::size_t plannedEpochs);

/// A curve for each layer, beside ReLU.
Figure activationFigure(const std::vector<training::ActivationReading>& activations);

/// Each norm's least, mean and largest v, against the safe region v ≤ k.
Figure safeRegionFigure(const std::vector<training::NormReading>& norms, double k);

}  // namespace ligar
