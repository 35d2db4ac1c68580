#include "core/training/tuning/tuner.h"

#include <algorithm>
#include <cmath>

#include "core/encryption/noise_reserve.h"
#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/network/weights_digest.h"
#include "core/support/digest.h"
#include "core/support/refusal.h"
#include "core/training/fitting/labelled_data.h"
#include "core/training/tuning/student.h"

namespace ligar::training {
namespace {

/// Empty if stopped.
std::optional<Assessment> assess(const EvaluatedNetwork& evaluated, const TuningTask& task,
                                 const TuningOptions& options, const std::stop_token& stop) {
  const Network& network = evaluated.network;
  std::optional<DesignResult> found = searchDesignWithNoiseReserve(
      network, task.box, options.design(), {.explains = false}, {stop});
  if (!found || stop.stop_requested()) return std::nullopt;
  Assessment assessment{.cost = wholeBoxCost(network, task.box, *found)};
  assessment.design = std::make_shared<const DesignResult>(std::move(*found));
  if (task.test.labels.empty()) return assessment;
  assessment.accuracy =
      accuracy(evaluated.testOutputs, task.test.labels, decisionThreshold(network));
  if (!assessment.cost.depth) return assessment;
  const auto report = testOnHoldout(network, assessment.design->design, task.test, {stop});
  if (!report) return std::nullopt;
  assessment.polynomialAccuracy = report->accuracyAfter;
  return assessment;
}

std::size_t countOutside(const Samples& samples, const Samples& box) {
  std::size_t count = 0;
  for (std::size_t row = 0; row < samples.size(); ++row) {
    std::size_t i = 0;
    const auto isOutside = [&](double value) {
      const std::size_t input = i++;
      return std::abs(value - box.values(0, input)) > box.radii(0, input);
    };
    count += std::ranges::any_of(samples.values.row(row), isOutside) ? 1 : 0;
  }
  return count;
}

void requireTuning(const TuningTask& task, const Checkpoint& start) {
  if (!start.tuning) refuse("The checkpoint is one of training a new model, not of tuning.");
  start.options.validate();
  start.tuning->design().validate();
  if (task.box.size() != 1 || task.box.radii.empty())
    refuse("{}: tuning needs one box.", task.box.source.name);
  requireMatching(task.original, task.box);
}

OutputKind getOutputKind(const TuningTask& task, Goal requested, Goal chosen) {
  if (chosen != Goal::Outputs || !task.test.labels.empty()) return OutputKind::Classes;
  const bool mayHaveClasses = task.original.outputSize() > 1 || task.original.givesProbability;
  return requested == Goal::Auto && mayHaveClasses ? OutputKind::Unknown : OutputKind::Regression;
}

}  // namespace

TrainingOptions tuningSchedule(std::size_t samples) {
  constexpr std::size_t kSteps = 5000;
  constexpr std::size_t kBatch = 128;
  const std::size_t batches = std::max(samples, Syllabus::kLeastSamples) / kBatch;
  return {.epochs = std::max<std::size_t>(kSteps / batches, 5),
          .batchSize = kBatch,
          .learningRate = 3e-3,
          .weightDecay = 0};
}

bool TuningResult::fits() const {
  const std::optional<TuningOptions>& options = training.checkpoint.tuning;
  return options && after.cost.depth && *after.cost.depth <= options->levels;
}

bool TuningResult::isMuchWorse() const {
  // Losing a rare class hardly shows in the accuracy.
  if (!agreement.lostClasses.empty()) return true;
  if (before.accuracy && after.accuracy) return *after.accuracy < *before.accuracy - 0.05;
  if (agreement.sameClass) return *agreement.sameClass < 0.85;
  return agreement.hasPoorOutput();
}

TuningResult tune(const TuningTask& task, const Checkpoint& start, const JobControl& control,
                  const TrainingObserver& observer,
                  const std::function<void(const TuningResult&)>& onStart) {
  requireTuning(task, start);
  const TuningOptions& options = start.tuning.value();
  Student student(task, start.options, options, control.stop);
  const std::string identity =
      digest(dataDigest(task.training) + weightsDigest(task.original) + task.box.source.sha256);
  if (!start.state.empty() && start.dataDigest != identity)
    refuse("The checkpoint is of another network, box or samples, or read them in another way.");
  TuningResult result{{Outcome::Stopped, start}, student.goal()};

  const auto evaluateOnTest = [&](const Network& network) {
    return EvaluatedNetwork{network, evaluate(network, task.test.values, {}, control.stop)};
  };
  const EvaluatedNetwork original = evaluateOnTest(task.original);
  const auto before = assess(original, task, options, control.stop);
  if (!before) return result;
  result.before = *before;
  if (onStart) onStart(result);

  Random random(start.options.seed);
  Checkpoint first = start;
  first.dataDigest = identity;
  result.training = runSchedule(student, random, first, control, observer);
  if (result.training.outcome != Outcome::Finished) return result;

  result.training.model.onnx = student.bestModel();
  const Network tuned = parseNetwork(result.training.model.onnx, "the tuned network");
  const EvaluatedNetwork evaluated = evaluateOnTest(tuned);
  result.agreement = measureAgreement(original, evaluated, task.test, task.training,
                                      getOutputKind(task, options.goal, result.goal), control.stop);
  const auto after = assess(evaluated, task, options, control.stop);
  if (!after) {
    result.training.outcome = Outcome::Stopped;
    return result;
  }
  result.after = *after;
  result.modelSha256 = tuned.source.sha256;
  result.testSamplesOutsideBox = countOutside(task.test, task.box);
  return result;
}

}  // namespace ligar::training
