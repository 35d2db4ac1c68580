#include "core/training/fitting/comparison.h"

#include <array>

#include "core/design/polynomial_network.h"
#include "core/encryption/find_design.h"
#include "core/import/network_file.h"
#include "core/support/refusal.h"

namespace ligar::training {
namespace {

/// Up to far more than any logit, where a certificate says nothing and accuracy is luck.
constexpr std::array kTolerances{0.01, 0.1, 1.0, 10.0, 100.0, 1000.0};
constexpr std::size_t kMostCertifiedSamples = 200;

Comparison startFrom(const TrainingResult& uld, const Samples& training, const Samples& test) {
  if (uld.outcome != Outcome::Finished || uld.checkpoint.epochs.empty())
    refuse("Only a model that has finished training can be compared.");
  Comparison comparison{.options = uld.checkpoint.options,
                        .accuracy = uld.checkpoint.epochs.back().test.accuracy,
                        .levels = uld.model.levels,
                        .certifiedSamples = std::min(training.size(), kMostCertifiedSamples),
                        .testSamples = test.size()};
  ModelOptions& given = comparison.options.model;
  given = given.withDefaults();
  comparison.sameShape = given.name.ends_with("-mlp");
  ModelOptions relu{.name = "relu-mlp", .dropout = given.dropout};
  if (comparison.sameShape) {
    relu.width = given.width;
    relu.depth = given.depth;
  }
  comparison.reluModel = relu.withDefaults();
  return comparison;
}

/// Adds the design for a δy looser than all before, unless it saves no level. False if stopped.
bool addDesign(Comparison& comparison, const Network& network, const Samples& certified,
               const Samples& test, const DesignOptions& options, const JobControl& control) {
  const double tolerance = options.outputTolerance;
  const std::optional<DesignResult> found = findDesign(network, certified, options, control);
  if (!found) return false;
  if (!found->verdict.holds) {
    comparison.uncertified.push_back(tolerance);
    return true;
  }
  std::vector<ComparedDesign>& designs = comparison.designs;
  const int levels = designCost(network, found->design).depth;
  if (!designs.empty() && designs.front().levels <= levels) return true;
  const std::optional<HoldoutReport> report = testOnHoldout(network, found->design, test, control);
  if (!report) return false;
  designs.insert(designs.begin(),
                 {tolerance, levels, report->accuracyAfter.value(), report->escaped});
  return true;
}

/// About as deep and wide as the network, within what trains in seconds.
TrainingOptions uldOptionsLike(const Network& network, std::size_t samples, std::uint64_t seed) {
  std::size_t widest = 1;
  for (const Layer& layer : network.layers) widest = std::max(widest, layer.size());
  const bool few = samples < 5000;
  return {.model = {.name = "uld-mlp",
                    .width = std::min<std::size_t>(widest, 256),
                    .depth = std::clamp<std::size_t>(network.layers.size(), 1, 4)},
          .epochs = few ? 60U : 5U,
          .batchSize = few ? 32U : 128U,
          .seed = seed};
}

}  // namespace

void addTuning(Comparison& comparison, const TuningTask& task, const TuningResult& result) {
  comparison.finished = comparison.finished || task.test.labels.empty();
  if (task.test.labels.empty()) return;
  const auto designOf = [](const Assessment& one) -> std::optional<BoxDesign> {
    if (!one.cost.depth || !one.polynomialAccuracy) return std::nullopt;
    return BoxDesign{*one.cost.depth, *one.polynomialAccuracy};
  };
  comparison.networkName = task.original.source.name;
  comparison.tuning = result.training.checkpoint.tuning.value();
  comparison.trainingSamples = task.training.size();
  comparison.testSamples = task.test.size();
  comparison.reluAccuracy = result.before.accuracy;
  comparison.converted = designOf(result.before);
  const std::optional<BoxDesign> tuned = designOf(result.after);
  if (!tuned) return;
  std::erase_if(comparison.tuned, [&](BoxDesign other) { return other.levels == tuned->levels; });
  comparison.tuned.push_back(*tuned);
  std::ranges::sort(comparison.tuned, {}, &BoxDesign::levels);
}

void addOtherRoads(Comparison& comparison, const TuningTask& task, std::uint64_t seed,
                   const JobControl& control, const std::function<void()>& changed) {
  if (comparison.finished) return;
  const Samples& samples = task.training;
  // The levels of ULD-Net's operators are counted only for Lattigo.
  if (!comparison.levels && comparison.tuning.composite.backend == Backend::Lattigo &&
      !samples.labels.empty() &&
      std::ranges::max(samples.labels) >= std::ranges::max(task.test.labels) &&
      std::ranges::min(samples.labels) < std::ranges::max(samples.labels)) {
    const TrainingResult uld =
        train(samples, task.test, uldOptionsLike(task.original, samples.size(), seed), control);
    if (uld.outcome == Outcome::Stopped) return;
    if (uld.outcome == Outcome::Finished) {
      comparison.options = uld.checkpoint.options;
      comparison.accuracy = uld.checkpoint.epochs.back().test.accuracy;
      comparison.levels = uld.model.levels;
    }
    changed();
  }
  const DesignOptions options = comparison.tuning.design();
  comparison.certifiedSamples = std::min(samples.size(), kMostCertifiedSamples);
  comparison.finished =
      proofOutOfReach(task.original) ||
      addDesign(comparison, task.original, samples.first(comparison.certifiedSamples), task.test,
                options, control);
}

Comparison compareWithLigar(const Samples& training, const Samples& test, const TrainingResult& uld,
                            const JobControl& control,
                            const std::function<void(const Comparison&)>& partial) {
  Comparison comparison = startFrom(uld, training, test);
  TrainingOptions options = comparison.options;
  options.model = comparison.reluModel;
  const JobControl quiet{control.stop};
  const std::size_t steps = options.epochs + kTolerances.size();
  std::size_t done = 0;
  const auto publish = [&] {
    control.report(done, steps);
    if (partial) partial(comparison);
  };

  publish();
  const TrainingResult relu =
      train(training, test, options, quiet,
            {.epoch = [&](const Checkpoint&) { control.report(++done, steps); }});
  if (relu.outcome != Outcome::Finished) {
    comparison.finished = relu.outcome == Outcome::Diverged;
    return comparison;
  }
  comparison.reluAccuracy = relu.checkpoint.epochs.back().test.accuracy;

  const Network network = parseNetwork(relu.model.onnx, options.model.name);
  const Samples certified = training.first(comparison.certifiedSamples);
  for (const double tolerance : kTolerances) {
    publish();
    // The usual δε would hold the depth up, however loose δy is.
    const DesignOptions design{.errorLimit = std::max(DesignOptions().errorLimit, tolerance),
                               .outputTolerance = tolerance,
                               .composite = {.backend = Backend::Lattigo}};
    if (!addDesign(comparison, network, certified, test, design, quiet)) return comparison;
    ++done;
  }
  control.report(steps, steps);
  comparison.finished = true;
  return comparison;
}

}  // namespace ligar::training
