#pragma once

#include "core/design/design_advice.h"
#include "core/import/staged_network.h"
#include "core/training/fitting/trainer.h"
#include "core/training/tuning/agreement.h"

// Retrains a network until a design for a whole box fits a number of levels.
namespace ligar::training {

struct TuningTask {
  const Network& original;
  const StagedNetwork& stages;  ///< Of the original.
  const Samples& box;           ///< One, as boxSamples() gives it.
  const Samples& training;      ///< Either set may lack labels.
  const Samples& test;          ///< It only measures.
};

/// How a network stands.
struct Assessment {
  std::shared_ptr<const DesignResult> design;  ///< By the search that `design` makes.
  WholeBoxCost cost;
  std::optional<double> accuracy;            ///< On the test set, if that has labels.
  std::optional<double> polynomialAccuracy;  ///< Likewise, with the design's polynomials.
};

struct TuningResult {
  TrainingResult training;  ///< The others hold only if that has finished.
  Goal goal = Goal::Auto;   ///< What was learnt.
  Assessment before;
  Assessment after;  ///< Of the ONNX model, as it is read back.
  Agreement agreement;
  std::size_t testSamplesOutsideBox = 0;
  std::string modelSha256;

  /// Whether the proven design is within the levels.
  bool fits() const;
  /// Whether it has lost so much that its certificate could mislead.
  bool isMuchWorse() const;
  bool succeeded() const { return fits() && !isMuchWorse(); }
};

/// Goes on from a checkpoint, which has `tuning` and may hold only options. `onStart` gets the goal
/// and the original's assessment before the first step. The result does not depend on the thread
/// count. Throws InputError.
TuningResult tune(const TuningTask& task, const Checkpoint& start, const JobControl& control = {},
                  const TrainingObserver& observer = {},
                  const std::function<void(const TuningResult&)>& onStart = {});

}  // namespace ligar::training
