#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/network/samples.h"
#include "core/numeric/job_control.h"
#include "core/training/fitting/checkpoint.h"
#include "core/training/operators/operators.h"

namespace ligar::training {

enum class Outcome {
  Finished,
  Stopped,
  Diverged,  ///< A loss or gradient was not finite, or the loss stayed far above that of guessing.
};

struct Divergence {
  /// The first norm that left the safe region, or else the one with the largest v. Empty for a
  /// model without PolyNorm or shared statistics.
  std::optional<NormReading> norm;
};

struct TrainedModel {
  std::string onnx;  ///< From samples, as they were given, to logits.
  /// The Lattigo levels of its norms, activations and attention on the longest path. Like a
  /// design's depth, it leaves out the linear layers. Empty unless the model is polynomial.
  std::optional<int> levels;
};

struct TrainingResult {
  Outcome outcome = Outcome::Finished;
  /// Where training ended or, if it diverged, the end of the last whole epoch.
  Checkpoint checkpoint;
  Divergence divergence;  ///< If it diverged.
  TrainedModel model;     ///< If it finished.
};

/// Either may be empty. They are called on the thread that trains.
struct TrainingObserver {
  std::function<void(const Step&)> step;
  std::function<void(const Checkpoint&)> epoch;  ///< After each whole one.
};

class Learner;

/// Takes a learner through the checkpoint's schedule, from where that stands. `random` orders the
/// samples. The result has no model. Throws InputError.
TrainingResult runSchedule(Learner& learner, Random& random, const Checkpoint& start,
                           const JobControl& control, const TrainingObserver& observer);

/// Trains a classifier; `test` only measures it. The result does not depend on the thread count.
/// `control.progress` counts the batches of the running epoch. Throws InputError.
TrainingResult train(const Samples& training, const Samples& test, const TrainingOptions& options,
                     const JobControl& control = {}, const TrainingObserver& observer = {});

/// Goes on from a checkpoint, with its options, on the same training samples. The caller may first
/// change those that leave the model's shape alone, such as the epochs or the learning rate.
/// A checkpoint that holds only options starts from the beginning.
TrainingResult resume(const Samples& training, const Samples& test, const Checkpoint& checkpoint,
                      const JobControl& control = {}, const TrainingObserver& observer = {});

}  // namespace ligar::training
