#pragma once

#include <filesystem>
#include <memory>

#include "core/network/network.h"
#include "core/network/samples.h"
#include "core/training/training_options.h"

namespace ligar {

enum class DataSource { Fashion, Spirals, FullFashion, Study, Files };

/// Labels may be in the samples' own file, and then their path is empty.
struct TrainingFiles {
  std::filesystem::path samples;
  std::filesystem::path labels;
  std::filesystem::path testSamples;  ///< If empty, a fifth of the samples is set aside.
  std::filesystem::path testLabels;
  std::string labelColumn;  ///< As in SampleOptions, or empty.

  bool operator==(const TrainingFiles&) const = default;
};

struct DataChoice {
  DataSource source = DataSource::Fashion;
  std::shared_ptr<const Samples> study;  ///< Only for that source.
  TrainingFiles files;                   ///< Likewise.
  // Only in tuning.
  std::shared_ptr<const Network> network;    ///< Files are read for it, and need no labels.
  std::shared_ptr<const Samples> studyTest;  ///< Without it, a fifth is set aside.
  std::optional<double> scale;               ///< Of files, as is the next.
  bool channelsLast = false;

  bool operator==(const DataChoice&) const = default;
};

struct TrainingData {
  Samples training;
  Samples test;
};

/// Where Debian's package dataset-fashion-mnist puts its files.
TrainingFiles fullFashionFiles();

/// Throws InputError.
TrainingData loadTrainingData(const DataChoice& choice);

/// The options with a width and depth that suit their model on these data.
training::TrainingOptions withSuitableShape(training::TrainingOptions options, DataSource source);

/// Likewise for the epochs and the batch size.
training::TrainingOptions withSuitableSchedule(training::TrainingOptions options,
                                               DataSource source);

}  // namespace ligar
