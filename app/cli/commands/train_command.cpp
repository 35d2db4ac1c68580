#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/model_files.h"
#include "app/cli/flags/training_flags.h"
#include "app/cli/output/text_table.h"
#include "core/study/examples.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/refusal.h"
#include "core/training/fitting/training_report.h"

namespace ligar::cli {
namespace {

using namespace training;

TrainingSet readSet(const std::filesystem::path& images, const SampleOptions& options,
                    std::string_view labelFlag, Console& console) {
  Samples samples = readSamples(images, options);
  console.showNotes(samples.source);
  if (samples.labels.empty()) {
    refuse("{} is missing. Training needs a class for each sample, and {} has none.", labelFlag,
           samples.source.name);
  }
  if (!options.labels) return {samples, samples.source};
  const std::filesystem::path& labels = *options.labels;
  return {std::move(samples), {labels.filename().string(), digest(readBytes(labels))}};
}

/// Rows appear as epochs end, so the columns have fixed widths.
void printLatest(const std::vector<Epoch>& epochs, bool withHeading, Console& console) {
  static constexpr std::string_view kRow = "{:>5}  {:>10}  {:>8}  {:>10}  {:>13}{}";
  const Epoch& epoch = epochs.back();
  if (withHeading) {
    console.print(fmt::format(kRow, "Epoch", "Loss", "Accuracy", "Test loss", "Test accuracy",
                              epoch.norms.empty() ? "" : "  Largest test v"));
  }
  std::string largest;
  if (!epoch.norms.empty()) {
    const NormReading norm = std::ranges::max(epoch.norms, {}, &NormReading::largest);
    largest = fmt::format("  {} in {}", brief(norm.largest), norm.layer);
  }
  console.print(fmt::format(kRow, epochs.size(), brief(epoch.training.loss),
                            percent(epoch.training.accuracy), brief(epoch.test.loss),
                            percent(epoch.test.accuracy), largest));
}

std::string divergenceText(const TrainingResult& result) {
  const std::string start =
      fmt::format("Training diverged in epoch {}", result.checkpoint.epochs.size() + 1);
  if (!result.divergence.norm) return start + ". Try a smaller --learning-rate.";
  const NormReading& norm = *result.divergence.norm;
  return fmt::format(
      "{}: layer {} has v = {}, and the safe region ends at k = {}. Try a smaller "
      "--learning-rate{}.",
      start, norm.layer, brief(norm.largest), result.checkpoint.options.model.polynomial.k,
      norm.unsafeShare > 0 ? " or a larger --lambda2" : "");
}

class TrainCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    settings_.declareModel(flags);
    flags.path("--images", images_, "The training samples");
    declareSampleOptions(flags, sampleOptions_);
    flags.path("--test-images", testImages_, "Samples that only measure the model");
    flags.path("--test-labels", testLabels_, "A class for each test sample");
    flags.choice("--example", example_, exampleNames(),
                 "Train on a built-in example's samples instead");
    files_.declare(flags);
    settings_.declareSettings(flags);
  }

  bool keepsUnfinishedWork() const override { return true; }

  ExitStatus run(Console& console) override {
    const std::optional<Checkpoint> resumed = files_.resumed();
    Checkpoint start = resumed.value_or(Checkpoint());
    start.options = resumed ? settings_.appliedTo(start.options, console.seed())
                            : settings_.options(console.seed());
    const TrainingInputs inputs = example_.empty() ? load(console) : exampleInputs();
    files_.prepareCheckpoint(console);
    const TrainingResult result = trainFrom(start, inputs, console);
    if (result.outcome == Outcome::Diverged)
      refuse("{}\n{}", divergenceText(result), files_.keepAfterFailure(result.checkpoint));
    if (result.outcome == Outcome::Stopped) {
      console.remark(files_.keep(result.checkpoint));
      return ExitStatus::Interrupted;
    }
    // The file is written first, so that nothing which follows can lose the training.
    files_.writeModel(result);
    const WrittenModel written =
        readBack(result, files_.model().filename().string(), inputs.test.samples);
    console.print(fmt::format("\nThe model is in {}. Test accuracy: {}", files_.model().string(),
                              percent(written.testAccuracy)));
    if (written.polynomial) {
      console.print(fmt::format(
          "It is polynomial, of depth {}, and needs {} Lattigo levels besides its linear layers.\n"
          "`ligar info` lists each operator's cost. No error bound is proven for it.",
          written.polynomial->depth, result.model.levels.value_or(0)));
    }
    console.writeReport(trainingReport(inputs, result, written));
    return ExitStatus::Done;
  }

 private:
  TrainingInputs load(Console& console) const {
    if (images_.empty() || testImages_.empty())
      refuse("{} is missing. Give --images and --test-images, or an --example.",
             images_.empty() ? "--images" : "--test-images");
    if (sampleOptions_.channelsLast)
      refuse("--channels-last needs a network. Training takes the shape from the file.");
    TrainingSet training = readSet(images_, sampleOptions_, "--labels", console);
    SampleOptions testOptions{.scale = sampleOptions_.scale,
                              .labelColumn = sampleOptions_.labelColumn,
                              .classes = training.samples.classes};
    if (!testLabels_.empty()) testOptions.labels = testLabels_;
    return {std::move(training), readSet(testImages_, testOptions, "--test-labels", console),
            sampleOptions_.scale, sampleOptions_.labelColumn};
  }

  TrainingInputs exampleInputs() const {
    if (!images_.empty() || !testImages_.empty() || !testLabels_.empty() || sampleOptions_.labels ||
        sampleOptions_.scale || sampleOptions_.labelColumn)
      refuse("--example brings its own samples and labels, so it takes no others.");
    const Example example = loadExample(example_);
    return {{example.samples.first(sampleOptions_.limit.value_or(example.samples.size())),
             example.samples.source},
            {example.holdout, example.holdout.source}};
  }

  TrainingResult trainFrom(const Checkpoint& start, const TrainingInputs& inputs,
                           Console& console) const {
    const auto stage = [&](const Checkpoint& now) {
      return fmt::format("Epoch {} of {}", now.epochs.size() + 1, now.options.epochs);
    };
    const auto afterEpoch = [&](const Checkpoint& now) {
      printLatest(now.epochs, now.epochs.size() == start.epochs.size() + 1, console);
      files_.afterEpoch(now, console);
      console.setStage(stage(now));
    };
    return resume(inputs.training.samples, inputs.test.samples, start,
                  console.control(stage(start)), {.epoch = afterEpoch});
  }

  TrainingFlags settings_;
  SampleOptions sampleOptions_;
  std::string example_;
  std::filesystem::path images_;
  std::filesystem::path testImages_;
  std::filesystem::path testLabels_;
  ModelFiles files_;
};

}  // namespace

const CommandEntry kTrain = entryOf<TrainCommand>(
    "train", "Train a classifier and write it as ONNX",
    "--images x.npy --labels y.npy --test-images tx.npy --test-labels ty.npy --out model.onnx");

}  // namespace ligar::cli
