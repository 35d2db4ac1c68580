#pragma once

#include "core/export/reports/reports.h"
#include "core/training/tuning/tuner.h"

namespace ligar::training {

/// What a report says of the inputs, besides what the task holds.
struct TuningSources {
  InputReading reading;  ///< With the box.
  std::optional<std::string> labelsSha256;
  std::optional<std::string> testLabelsSha256;
  std::string modelName;  ///< Of the file that is written.
};

/// The JSON text of `tune`, for a run that has finished.
std::string tuningReport(const TuningTask& task, const TuningSources& sources,
                         const TuningResult& result);

}  // namespace ligar::training
