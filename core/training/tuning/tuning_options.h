#pragma once

#include <string>
#include <vector>

#include "core/design/design.h"
#include "core/training/training_options.h"

namespace ligar::training {

/// What the hidden activations become. One that gives the outputs, such as a closing sigmoid,
/// stays.
enum class ActivationSwap {
  Auto,  ///< GELU for those with a joint, such as ReLU. The others are cheap already.
  Gelu,
  Silu,
  Keep,
};

inline std::vector<std::string> optionNames(ActivationSwap) {
  return {"auto", "gelu", "silu", "keep"};
}

/// What the tuned network is to reproduce.
enum class Goal {
  Auto,     ///< The first of the others that the data allow. `Classes` takes test labels as a sign.
  Labels,   ///< The training labels.
  Classes,  ///< The original's class probabilities.
  Outputs,  ///< The original's outputs, in the mean square.
};

inline std::vector<std::string> optionNames(Goal) {
  return {"auto", "labels", "classes", "outputs"};
}

struct TuningOptions {
  int levels = 0;  ///< The most that the design for the whole box may take.
  ActivationSwap activation = ActivationSwap::Auto;
  Goal goal = Goal::Auto;
  double errorLimit = DesignOptions().errorLimit;
  double outputTolerance = DesignOptions().outputTolerance;
  CompositeOptions composite;
  /// Whether the last layer's stored parameters are in each output's own unit. A checkpoint before
  /// version 3 has one unit for all outputs.
  bool hasOutputUnits = true;

  /// Those of the design that has to fit.
  DesignOptions design() const {
    return {.errorLimit = errorLimit, .outputTolerance = outputTolerance, .composite = composite};
  }
  bool operator==(const TuningOptions&) const = default;
};

/// The epochs, batch size and learning rate that suit tuning on so many samples.
TrainingOptions tuningSchedule(std::size_t samples);

}  // namespace ligar::training
