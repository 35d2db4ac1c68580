#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/model_files.h"
#include "app/cli/flags/parameter_flags.h"
#include "app/cli/flags/training_flags.h"
#include "app/cli/output/estimate_text.h"
#include "app/cli/output/tuning_text.h"
#include "core/support/refusal.h"
#include "core/training/tuning/syllabus.h"
#include "core/training/tuning/tuning_report.h"

namespace ligar::cli {
namespace {

using namespace training;

std::optional<std::string> digestOfPart(const Inputs& inputs, InputRole role) {
  const auto part = inputs.sources.parts.find(role);
  return part == inputs.sources.parts.end() ? std::nullopt : std::optional(part->second.sha256);
}

class TuneCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    inputs_.declareNetworkAndImages(flags);
    test_.declare(flags, "Samples that only measure the networks", "--test-images",
                  "--test-labels");
    flags.toggle("--every-input", everyInput_, "Certify the whole range that the data allow");
    flags.custom("--box", "LO:HI[,...]", "Or these limits, for all inputs or for each",
                 [this](const std::string& text) { box_ = text; });
    flags.integer("--levels", options_.levels, 1, "The most that the design may take").required();
    flags.choice("--activation", options_.activation,
                 "What hidden activations become; auto takes GELU for those with a kink");
    flags.choice("--learn-from", options_.goal,
                 "The labels, or the original's class probabilities or outputs");
    files_.declare(flags);
    schedule_.declareSchedule(flags, tuningSchedule(0), "about 5000 steps");
    Flags design = flags.under("The design");
    design.number("--delta-y", options_.outputTolerance, Sign::Positive,
                  "δy: the most that an output may move by");
    design.number("--delta-eps", options_.errorLimit, Sign::Positive,
                  "δε: the most that an activation may err by");
    declareCompositeOptions(design, options_.composite).whenGiven([this] { hasFormFlag_ = true; });
  }

  bool keepsUnfinishedWork() const override { return true; }

  ExitStatus run(Console& console) override {
    if (everyInput_ == box_.has_value())
      refuse("Give either --every-input or --box LO:HI, to say which inputs are to be certified.");
    const std::optional<Checkpoint> resumed = files_.resumed();
    const Inputs inputs = load(console);
    const Checkpoint start = startFrom(resumed, inputs.samples->size(), console.seed());
    const Samples box = box_ ? boxSamples(*inputs.network, *box_) : inputs.wholeBox->samples;
    const StagedNetwork stages = readStages(inputs);
    const TuningTask task{*inputs.network, stages, box, *inputs.samples, *inputs.holdout};
    const std::string boxInWords =
        box_ ? "every input in the box" : describeWholeBox(*inputs.wholeBox);
    files_.prepareCheckpoint(console);

    const TuningResult result = tuneFrom(start, task, boxInWords, console);
    const Checkpoint& end = result.training.checkpoint;
    if (result.training.outcome == Outcome::Diverged) {
      refuse("Tuning diverged in epoch {}. Try a smaller --learning-rate.\n{}",
             end.epochs.size() + 1, files_.keepAfterFailure(end));
    }
    if (result.training.outcome == Outcome::Stopped) {
      console.remark(files_.keep(end));
      return ExitStatus::Interrupted;
    }
    std::filesystem::path modelPath = files_.model();
    if (result.succeeded()) {
      files_.writeModel(result.training);
    } else {
      modelPath = files_.writeBestAttempt(result.training);
    }
    const std::string name = modelPath.filename().string();
    printTuningResult(console, task, result, boxInWords, name);
    InputReading reading = box_ ? inputs.reading() : inputs.wholeBox->applyTo(inputs.reading());
    if (box_) reading.box = box_;
    const std::string report = tuningReport(task,
                                            {reading, digestOfPart(inputs, InputRole::Labels),
                                             digestOfPart(inputs, InputRole::HoldoutLabels), name},
                                            result);
    if (result.succeeded()) {
      printHowToGoOn(reading, console);
      console.writeReport(report);
      return ExitStatus::Done;
    }
    console.remark(fmt::format("Tuning failed. Its best attempt is in {}.", modelPath.string()));
    console.writeBestAttemptReport(report);
    return ExitStatus::NotCertified;
  }

 private:
  Inputs load(Console& console) const {
    if (!inputs_.givesSamples() && !inputs_.givesExample())
      refuse("--images is missing. Tuning needs samples like those that the network learnt from.");
    Inputs inputs = inputs_.load(console);
    test_.addTo(inputs, console);
    if (!inputs.holdout) refuse("--test-images is missing. It measures what tuning has changed.");
    if (hasRegressionTargets(*inputs.network, *inputs.samples, options_.goal) ||
        hasRegressionTargets(*inputs.network, *inputs.holdout, options_.goal)) {
      console.remark("The labels are taken as the targets of a regression, and are not used.");
      for (auto* set : {&inputs.samples, &inputs.holdout}) {
        auto unlabelled = std::make_shared<Samples>(**set);
        unlabelled->labels.clear();
        *set = std::move(unlabelled);
      }
    }
    if (!everyInput_) return inputs;
    if (!inputs.wholeBox)
      refuse("{}: its values are too large. Try --scale.", inputs.samples->source.name);
    console.remark(inputs.wholeBox->samples.source.notes.back());
    return inputs;
  }

  Checkpoint startFrom(const std::optional<Checkpoint>& resumed, std::size_t samples,
                       std::uint64_t seed) const {
    if (!resumed)
      return {.options = schedule_.options(seed, tuningSchedule(samples)), .tuning = options_};
    TuningOptions requested = options_;
    if (resumed->tuning) {
      requested.hasOutputUnits = resumed->tuning->hasOutputUnits;
      // A stored checkpoint keeps its form, whichever was the default when it was written.
      if (!hasFormFlag_) requested.composite.form = resumed->tuning->composite.form;
    }
    if (resumed->tuning && resumed->tuning != requested) {
      refuse(
          "The levels, activation or design differ from the checkpoint's. Repeat the first "
          "command, and add --resume.");
    }
    Checkpoint start = *resumed;
    start.options = schedule_.appliedTo(start.options, seed);
    return start;
  }

  TuningResult tuneFrom(const Checkpoint& start, const TuningTask& task, const std::string& box,
                        Console& console) const {
    const auto stage = [](const Checkpoint& now) {
      const std::size_t perRound = now.options.epochs;
      return fmt::format("Epoch {} of {}", now.epochs.size() + 1,
                         (now.epochs.size() / perRound + 1) * perRound);
    };
    std::string_view measure;
    const auto onStart = [&](const TuningResult& first) {
      printTuningStart(console, task, options_, box, first);
      if (first.goal != Goal::Outputs)
        measure = task.test.labels.empty() ? "Same class" : "Test accuracy";
      console.setStage(stage(start));
    };
    const auto afterEpoch = [&](const Checkpoint& now) {
      printTuningEpoch(console, now.epochs, measure, now.epochs.size() == start.epochs.size() + 1);
      files_.afterEpoch(now, console);
      console.setStage(stage(now));
    };
    return tune(task, start, console.control("Assessing the original"), {.epoch = afterEpoch},
                onStart);
  }

  static void printHowToGoOn(const InputReading& reading, Console& console) {
    const Normalisation& normalisation = reading.normalisation;
    if (!normalisation.mean.empty() || !normalisation.deviation.empty())
      console.print("It normalises its own input, so use it without --mean and --std.");
    console.print("`ligar design` writes the polynomials, given the same box and δy.");
  }

  InputFlags inputs_;
  HoldoutFlags test_;
  TrainingFlags schedule_;
  ModelFiles files_;
  TuningOptions options_;
  std::optional<std::string> box_;
  bool everyInput_ = false;
  bool hasFormFlag_ = false;
};

}  // namespace

const CommandEntry kTune = entryOf<TuneCommand>(
    "tune", "Retrain a network until a design for every input fits a number of levels",
    "--example fashion --every-input --levels 20 --out tuned.onnx");

}  // namespace ligar::cli
