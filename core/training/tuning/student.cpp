#include "core/training/tuning/student.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/design/search_effort.h"
#include "core/import/network_file.h"
#include "core/support/refusal.h"
#include "core/training/tuning/preparation.h"
#include "core/training/tuning/staged_onnx.h"

namespace ligar::training {
namespace {

constexpr float kPenaltyStrength = 0.25F;
/// The share of the first round over which the penalty comes in.
constexpr float kRampShare = 1.0F / 3;
constexpr std::size_t kDesignsPerRound = 10;
/// While a range is this many times its reach, a design would be slow and tell nothing.
constexpr double kFarOff = 3;

StagedModel modelOf(const TuningTask& task, const TuningOptions& options, std::size_t batchSize,
                    const OutputSpreads& spreads, Goal goal) {
  StagedNetwork staged =
      withActivationsSwapped(withBalancedScales(task.stages, task.training), options.activation);
  std::size_t values = 0;
  for (const NetworkStage& stage : staged.stages)
    values += stage.input.size() + 2 * elementCount(stage.resultShape);
  if (values * batchSize > kMaxBatchValues)
    refuse("A batch would need more than {} values. Choose a smaller batch size.", kMaxBatchValues);
  const bool hasOutputUnits = options.hasOutputUnits && goal == Goal::Outputs;
  if (hasOutputUnits) staged = withOutputUnits(std::move(staged), spreads.byOutput);
  auto scalings = inputScalings(staged, task.training, task.box,
                                hasOutputUnits ? spreads.byOutput.front() : spreads.pooled);
  return StagedModel(std::move(staged), std::move(scalings));
}

Samples clampBox(const Network& network, const Samples& box) {
  if (network.inputLimits.empty()) return box;
  std::vector<Interval> sides = computeColumnRanges(box);
  for (std::size_t i = 0; i < sides.size(); ++i)
    sides[i] = {network.limited(i, sides[i].lower), network.limited(i, sides[i].upper)};
  return samplesFromBoxes({sides}, box.source);
}

Network readBack(const StagedModel& model, const Network& original) {
  Network network = parseNetwork(stagedOnnx(model.current(), original), "the tuned network");
  if (network.layers.size() != model.layerCount())
    refuse("{}: it has a layer that no output depends on, so it cannot be tuned.",
           original.source.name);
  return network;
}

}  // namespace

Student::Student(const TuningTask& task, const TrainingOptions& schedule,
                 const TuningOptions& options, const std::stop_token& stop)
    : task_(task),
      epochs_(schedule.epochs),
      options_(options),
      syllabus_(task.original, task.training, task.test, options.goal, stop),
      model_(
          modelOf(task, options, schedule.batchSize, syllabus_.outputSpreads(), syllabus_.goal())),
      outline_(readBack(model_, task.original)),
      penalty_(model_, outline_, clampBox(task.original, task.box), options_),
      bestLevels_(std::numeric_limits<float>::quiet_NaN()) {
  Inventory inventory = model_.inventory();
  for (const Parameter* parameter : inventory.parameters)
    bestParameters_.push_back(parameter->value);
  for (Tensor& parameter : bestParameters_) inventory.memory.emplace_back(parameter.values);
  for (float* value : {&rounds_, &bestLevels_}) inventory.memory.emplace_back(value, 1);
  penalty_.list(inventory);
  optimise(std::move(inventory), schedule.weightDecay);
}

Score Student::forward(SampleSet set, std::span<const std::size_t> rows, const Pass& pass) {
  progress_ = pass.progress;
  syllabus_.gather(set, rows, flow_.input());
  model_.forward(flow_);
  return syllabus_.score(set, rows, flow_.output(), outputGradient_);
}

void Student::backward() {
  model_.clearGradients();
  model_.backward(flow_, outputGradient_);
  const float ramp = rounds() > 1 ? 1 : progress_ / kRampShare;
  penalty_.apply(kPenaltyStrength * std::min(ramp, 1.0F));
  if (ramp >= 1) penalty_.adapt();
}

std::optional<DesignResult> Student::designNow(bool refines, const std::stop_token& stop) const {
  return searchDesign(readBack(model_, task_.original), task_.box, options_.design(),
                      {.refines = refines, .explains = false}, {stop});
}

bool Student::review(Epoch& epoch, std::size_t number, const std::stop_token& stop) {
  const bool endsRound = number % epochs_ == 0;
  const bool isDue =
      number * kDesignsPerRound / epochs_ > (number - 1) * kDesignsPerRound / epochs_;
  penalty_.measure();
  epoch.ranges = penalty_.readings();
  const bool isNear = std::ranges::all_of(
      epoch.ranges, [](RangeReading range) { return range.reach < kFarOff * range.allowed; });
  std::optional<DesignResult> found;
  const auto search = [&](bool refines) {
    found = designNow(refines, stop);
    if (found && found->verdict.holds) epoch.levels = designCost(outline_, found->design).depth;
  };
  if (endsRound || (isDue && isNear)) search(false);
  if (endsRound && !(epoch.levels && *epoch.levels <= options_.levels)) search(true);
  if (stop.stop_requested()) return false;
  if (found && found->verdict.holds) penalty_.calibrate(found->verdict);
  if (endsRound) endRound(number / epochs_, epoch.levels);
  penalty_.aim();
  return true;
}

void Student::endRound(std::size_t round, std::optional<int> levels) {
  const int aim = std::max(options_.levels, penalty_.plannedLevels());
  const float reached =
      levels ? static_cast<float>(*levels) : std::numeric_limits<float>::infinity();
  // Fewer levels than were asked for are no reason to prefer an earlier round.
  if (!(reached > std::max(bestLevels_, static_cast<float>(options_.levels)))) {
    bestLevels_ = reached;
    for (std::size_t i = 0; i < bestParameters_.size(); ++i)
      std::ranges::copy(inventory().parameters[i]->value.values, bestParameters_[i].values.begin());
  }
  const bool triesAgain = reached > static_cast<float>(aim) && round < kMostRounds;
  rounds_ = static_cast<float>(round + (triesAgain ? 1 : 0));
  if (triesAgain) penalty_.tighten();
}

std::string Student::bestModel() {
  for (std::size_t i = 0; i < bestParameters_.size() && !std::isnan(bestLevels_); ++i)
    std::ranges::copy(bestParameters_[i].values, inventory().parameters[i]->value.values.begin());
  return stagedOnnx(model_.current(), task_.original, task_.training.source.sha256);
}

}  // namespace ligar::training
