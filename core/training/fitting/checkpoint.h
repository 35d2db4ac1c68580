#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/training/readings.h"
#include "core/training/tuning/tuning_options.h"

namespace ligar::training {

/// All that training needs to go on exactly as if it had never stopped.
struct Checkpoint {
  TrainingOptions options;
  std::string dataDigest;     ///< Of the training samples and, in tuning, the network and box.
  std::vector<Epoch> epochs;  ///< The whole ones.
  std::size_t batches = 0;    ///< Done of the next epoch.
  std::size_t correct = 0;    ///< Samples that those batches got right,
  double loss = 0;            ///< and the sum of their losses.
  /// The parameters, the norms' running statistics, what steers tuning, and the optimiser's
  /// moments.
  std::vector<float> state;
  /// If set, a user's network is being tuned, and `options.model` means nothing.
  std::optional<TuningOptions> tuning;

  bool operator==(const Checkpoint&) const = default;
};

/// The bytes of a checkpoint file; ../README.md gives the format.
std::string checkpointBytes(const Checkpoint& checkpoint);

/// Throws InputError, naming the file and the cause.
Checkpoint readCheckpoint(const std::filesystem::path& path);

}  // namespace ligar::training
