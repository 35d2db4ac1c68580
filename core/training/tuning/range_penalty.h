#pragma once

#include "core/design/verification.h"
#include "core/training/tuning/box_bounds.h"
#include "core/training/tuning/level_plan.h"
#include "core/training/tuning/tuning_options.h"

namespace ligar::training {

/// Pulls every neuron's interval over the box within the reach that its layer's levels afford.
///
/// A layer of two linear pieces could meet any reach by passing a factor on to the next, so there
/// the error that its polynomials leave at the outputs is penalised too.
class RangePenalty {
 public:
  /// `outline` has the model's layers. All must outlive this.
  RangePenalty(StagedModel& model, const Network& outline, const Samples& box,
               const TuningOptions& options);

  int plannedLevels() const { return plan_.levels(); }
  void list(Inventory& inventory);

  /// Bounds the present weights.
  void measure() { bounds_.renew(); }
  /// Sets the reaches anew, for the present weights.
  void aim();
  /// Learns by how much a proof about the present weights beats the interval bounds.
  void calibrate(const Verdict& verdict);
  /// After a round that has missed.
  void tighten();

  /// Adds the penalty's gradient to the parameters', and returns the penalty.
  double apply(float strength);
  /// Presses harder where the latest apply() found the aim missed, and less where it was met.
  void adapt();

  /// As of the latest call that looked at the weights.
  std::vector<RangeReading> readings() const;

 private:
  double applyToError(float strength, NeuronValues& reachGradient);

  StagedModel& model_;
  TuningOptions options_;
  LevelPlan plan_;
  BoxBounds bounds_;
  std::vector<float> unitErrors_;
  float errorExcess_ = 0;

  // What a checkpoint keeps.
  std::vector<float> allowedReaches_;
  NeuronValues pressures_;  ///< Factors of the penalty. One stubborn neuron would cost a level.
  float errorPressure_ = 1;
  float proofShare_ = 1;  ///< A proven error, as a share of what BoxBounds gives.
  float caution_ = 1;     ///< What the allowances are divided by.
};

}  // namespace ligar::training
