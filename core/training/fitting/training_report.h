#pragma once

#include <optional>
#include <string>

#include "core/network/polynomial_model.h"
#include "core/training/fitting/trainer.h"

namespace ligar::training {

struct TrainingSet {
  Samples samples;
  Provenance labelSource;
};

struct TrainingInputs {
  TrainingSet training;
  TrainingSet test;
  std::optional<double> scale;  ///< What the user had the samples multiplied by.
  std::optional<std::string> labelColumn;
};

/// What a finished model's file gives when it is read back.
struct WrittenModel {
  Provenance source;
  /// Of the file, except for an `ordinary` model, which only other tools can read.
  double testAccuracy = 0;
  std::optional<PolynomialModel> polynomial;
};

WrittenModel readBack(const TrainingResult& result, const std::string& fileName,
                      const Samples& test);

/// The JSON text of `train`.
std::string trainingReport(const TrainingInputs& inputs, const TrainingResult& result,
                           const WrittenModel& written);

}  // namespace ligar::training
