#pragma once

#include "core/export/reports/report_json.h"
#include "core/numeric/rounding.h"
#include "core/training/readings.h"
#include "core/training/tuning/tuning_options.h"

// The keys that reports and checkpoints share.
namespace ligar::training {

void visitFields(TrainingOptions& value, const auto& field) {
  PolynomialOptions& polynomial = value.model.polynomial;
  field("model", value.model.name);
  field("width", value.model.width);
  field("hidden_layers", value.model.depth);
  field("dropout", value.model.dropout);
  field("k", polynomial.k);
  field("degree", polynomial.degree);
  field("factors", polynomial.factors);
  field("lambda1", polynomial.meanPenalty);
  field("lambda2", polynomial.spreadPenalty);
  field("norm_axis", polynomial.normAxis);
  field("epochs", value.epochs);
  field("batch_size", value.batchSize);
  field("learning_rate", value.learningRate);
  field("weight_decay", value.weightDecay);
  field("seed", value.seed);
  field("mean", codec::ifSet(value.normalisation.mean));
  field("std", codec::ifSet(value.normalisation.deviation));
}

void visitFields(TuningOptions& value, const auto& field) {
  field("levels", value.levels);
  field("activation", value.activation);
  field("learn_from", value.goal);
  field("delta_eps", value.errorLimit);
  field("delta_y", value.outputTolerance);
  field("backend", value.composite.backend);
  field("max_degree", value.composite.maxDegree);
  field("form", value.composite.form);
  field("output_units", codec::Omissible{value.hasOutputUnits, false});
}

/// With the width and depth spelt out, since a later release may have other defaults.
inline Json optionsJson(TrainingOptions options) {
  options.model = options.model.withDefaults();
  return toJson(options);
}

/// A number that may be infinite, which JSON writes as null.
struct Unbounded {
  double& value;

  std::optional<double> stored() const { return value; }
  void take(std::optional<double> number) { value = number.value_or(kInfinity); }
};

void visitFields(NormReading& value, const auto& field) {
  field("layer", value.layer);
  field("least_v", Unbounded{value.least});
  field("mean_v", Unbounded{value.mean});
  field("largest_v", Unbounded{value.largest});
  field("unsafe_share", value.unsafeShare);
}

void visitFields(RangeReading& value, const auto& field) {
  field("reach", Unbounded{value.reach});
  field("allowed", Unbounded{value.allowed});
}

void visitFields(Epoch& value, const auto& field) {
  field("train_loss", value.training.loss);
  field("train_accuracy", value.training.accuracy);
  field("test_loss", Unbounded{value.test.loss});
  field("test_accuracy", value.test.accuracy);
  field("norms", value.norms);
  field("ranges", codec::ifSet(value.ranges));
  field("box_levels", codec::ifSet(value.levels));
}

}  // namespace ligar::training
