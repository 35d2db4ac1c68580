#include "app/cli/flags/model_files.h"

#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar::cli {

using training::Checkpoint;

void ModelFiles::declare(Flags& flags) {
  flags.outputPath("--out", out_, "Write the model as ONNX").required();
  flags.outputPath("--checkpoint", checkpoint_,
                   "Where to save a checkpoint after each epoch, in place of OUT.checkpoint",
                   FileRole::Checkpoint);
  // Not a FILE, since the next checkpoint may replace it.
  flags.custom("--resume", "CHECKPOINT", "Go on from a checkpoint, with its settings",
               [this](const std::string& text) { resume_ = text; });
}

std::optional<Checkpoint> ModelFiles::resumed() const {
  if (resume_.empty()) return std::nullopt;
  return training::readCheckpoint(resume_);
}

std::filesystem::path ModelFiles::checkpointPath() const {
  return checkpoint_.empty() ? std::filesystem::path(out_) += ".checkpoint" : checkpoint_;
}

void ModelFiles::prepareCheckpoint(Console& console) {
  // A device or a pipe has no directory of its own for a checkpoint.
  if (checkpoint_.empty() && is_other(out_)) return;
  std::error_code ignored;
  const bool mayReplace = !checkpoint_.empty() || equivalent(resume_, checkpointPath(), ignored);
  const std::filesystem::path path =
      mayReplace ? checkpointPath() : findUnusedPath(checkpointPath(), "new");
  try {
    requireWritable(path, FileRole::Checkpoint);
    epochCheckpoint_ = path;
  } catch (const InputError& error) {
    console.remark(fmt::format(
        "Warning: an interruption would lose the training; give --checkpoint. {}", error.what()));
  }
}

void ModelFiles::afterEpoch(const Checkpoint& checkpoint, Console& console) const {
  // A pipeline such as `| head` expects its source to end with its reader.
  if (console.printError() == std::errc::broken_pipe) console.interrupt();
  if (epochCheckpoint_.empty()) return;
  try {
    writeFile(epochCheckpoint_, checkpointBytes(checkpoint), FileRole::Checkpoint);
  } catch (const InputError& error) {
    // Stopping would lose the very training that the checkpoint is to keep.
    console.remark(fmt::format("Warning: {}", error.what()));
  }
}

void ModelFiles::writeModel(const training::TrainingResult& result) const {
  writeModelTo(out_, result);
  if (!epochCheckpoint_.empty() && epochCheckpoint_ != checkpointPath()) keep(result.checkpoint);
}

std::filesystem::path ModelFiles::writeBestAttempt(const training::TrainingResult& result) const {
  std::filesystem::path path = findUnusedPath(out_, "best-attempt");
  writeModelTo(path, result);
  return path;
}

void ModelFiles::writeModelTo(const std::filesystem::path& path,
                              const training::TrainingResult& result) const {
  try {
    writeFile(path, result.model.onnx);
  } catch (const InputError& error) {
    refuse("{}\n{}", error.what(), keepAfterFailure(result.checkpoint));
  }
}

std::string ModelFiles::keep(const Checkpoint& checkpoint) const {
  return saveCheckpoint(checkpointPath(), checkpoint);
}

std::string ModelFiles::keepAfterFailure(const Checkpoint& checkpoint) const {
  return saveCheckpoint(epochCheckpoint_.empty() ? checkpointPath() : epochCheckpoint_, checkpoint);
}

std::string ModelFiles::saveCheckpoint(const std::filesystem::path& path,
                                       const Checkpoint& checkpoint) const {
  if (checkpoint.epochs.empty() && checkpoint.batches == 0)
    return "There is no progress to keep in a checkpoint.";
  try {
    writeFile(path, checkpointBytes(checkpoint), FileRole::Checkpoint);
  } catch (const InputError& error) {
    return fmt::format("The checkpoint is not kept. {}", error.what());
  }
  if (std::error_code ignored; epochCheckpoint_ != path) remove(epochCheckpoint_, ignored);
  return fmt::format("The last good checkpoint is kept. To go on, add --resume {}", path.string());
}

}  // namespace ligar::cli
