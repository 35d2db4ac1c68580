#pragma once

#include "app/cli/output/console.h"
#include "core/training/tuning/tuner.h"

namespace ligar::cli {

/// What the original takes, and what tuning is about to change.
void printTuningStart(Console& console, const training::TuningTask& task,
                      const training::TuningOptions& options, const std::string& box,
                      const training::TuningResult& start);

/// A row for the latest epoch. `measure` heads the test accuracy; without one, it is left out.
void printTuningEpoch(Console& console, const std::vector<training::Epoch>& epochs,
                      std::string_view measure, bool withHeading);

/// Before and after, and what is proven of which network. `box` is such as "every input in the
/// box".
void printTuningResult(Console& console, const training::TuningTask& task,
                       const training::TuningResult& result, const std::string& box,
                       const std::string& modelName);

}  // namespace ligar::cli
