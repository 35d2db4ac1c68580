#pragma once

#include "app/cli/flags/flags.h"
#include "app/cli/output/console.h"
#include "core/training/fitting/trainer.h"

namespace ligar::cli {

/// The flags --out, --checkpoint and --resume, and the files that they name.
class ModelFiles {
 public:
  void declare(Flags& flags);

  const std::filesystem::path& model() const { return out_; }
  /// The checkpoint that --resume names, if any.
  std::optional<training::Checkpoint> resumed() const;

  /// Chooses where each epoch's checkpoint goes, and warns if it cannot be written. Without
  /// --checkpoint, that is never an existing file other than the resumed one.
  void prepareCheckpoint(Console& console);
  /// Renews that checkpoint. Ends the run if nobody reads its output.
  void afterEpoch(const training::Checkpoint& checkpoint, Console& console) const;
  /// Writes the model to --out. Refuses with the checkpoint kept, so that a failure loses no
  /// training.
  void writeModel(const training::TrainingResult& result) const;
  /// Likewise for a run that failed, but beside --out if that exists. Returns the path.
  std::filesystem::path writeBestAttempt(const training::TrainingResult& result) const;
  /// Saves the checkpoint of a stopped run, and says how to go on.
  std::string keep(const training::Checkpoint& checkpoint) const;
  /// Likewise for a run that failed, which never replaces another run's checkpoint.
  std::string keepAfterFailure(const training::Checkpoint& checkpoint) const;

 private:
  std::filesystem::path checkpointPath() const;
  std::string saveCheckpoint(const std::filesystem::path& path,
                             const training::Checkpoint& checkpoint) const;
  void writeModelTo(const std::filesystem::path& path,
                    const training::TrainingResult& result) const;

  std::filesystem::path out_;
  std::filesystem::path checkpoint_;
  std::filesystem::path resume_;
  std::filesystem::path epochCheckpoint_;  ///< Empty if none can be written.
};

}  // namespace ligar::cli
