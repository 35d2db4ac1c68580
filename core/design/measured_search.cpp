#include "core/design/measured_search.h"

#include <random>

#include "core/bounds/neuron_layout.h"
#include "core/bounds/pass.h"
#include "core/design/design_pass.h"
#include "core/design/design_planner.h"
#include "core/design/left_out_samples.h"
#include "core/design/polynomial_network.h"
#include "core/design/typical_row.h"
#include "core/network/evaluation.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

// The search picks the plan that was luckiest on these inputs, and others must fit within δy too.
constexpr double kMeasuredShare = 0.5;
constexpr std::size_t kMostTrials = 24;
constexpr double kMeasuredHeadroom = 0.01;
// An escape tells only that the errors were far too large.
constexpr double kStepAfterEscape = 16;

/// The samples, and with δx > 0 a random corner of each one's region after them.
Samples withCorners(const Samples& samples, const InputRegion& region) {
  if (region.radius == 0) return samples;
  Samples inputs;
  inputs.values = Matrix(2 * samples.size(), samples.values.columns());
  std::ranges::copy(samples.values.values(), inputs.values.data());
  std::mt19937_64 random(1);
  for (std::size_t sample = 0; sample < samples.size(); ++sample) {
    for (std::size_t i = 0; i < samples.values.columns(); ++i) {
      const Interval box = region.around(samples, sample, i);
      inputs.values(samples.size() + sample, i) = random() % 2 == 0 ? box.lower : box.upper;
    }
  }
  return inputs;
}

int totalLevels(const Plan& plan) {
  int levels = 0;
  for (const LayerChoice& layer : plan.layers) levels += layer.cost.levels;
  return levels;
}

class MeasuredSearch {
 public:
  MeasuredSearch(const Network& network, const Samples& samples, const DesignOptions& options,
                 const JobControl& control)
      : network_(network),
        samples_(samples),
        inputs_(withCorners(samples, options.region)),
        options_(options),
        control_(control),
        target_(kMeasuredShare * options.outputTolerance) {
    result_.design.options = options;
  }

  std::optional<DesignResult> run() {
    if (!survey()) return std::nullopt;
    for (std::size_t count = 0; count < kMostTrials; ++count) {
      std::optional<Plan> plan;
      do {
        if (control_.stopRequested()) return std::nullopt;
        plan = options_.depthLimit ? chooseWithinLimit() : choose();
      } while (plan && planner_->fit(*plan));
      if (!plan) break;
      control_.report(count, kMostTrials);
      learn({*plan, measure(*plan)});
    }
    saveProducts();
    if (best_) conclude(*best_);
    if (control_.stopRequested()) return std::nullopt;
    return std::move(result_);
  }

 private:
  struct Trial {
    Plan plan;
    double error = 0;
  };

  /// Sets up the planner. False if stopped.
  bool survey() {
    exact_ = evaluate(network_, inputs_.values, {}, control_.stop);
    const std::vector<Interval> potentials =
        potentialHull(network_, inputs_, everySample(inputs_), control_.stop);
    if (control_.stopRequested()) return false;
    const auto isFinite = [](double value) { return std::abs(value) < kLargestBound; };
    std::vector<double> lower;
    std::vector<double> upper;
    for (const Interval range : potentials) {
      lower.push_back(range.lower);
      upper.push_back(range.upper);
    }
    if (!std::ranges::all_of(exact_.values(), isFinite) || !std::ranges::all_of(lower, isFinite) ||
        !std::ranges::all_of(upper, isFinite))
      refuse("{}: {} overflows on these samples", samples_.source.name, network_.source.name);
    result_.exactRanges = {.lower = byLayer(network_, lower), .upper = byLayer(network_, upper)};

    if (!chooseScales(network_, samples_, everySample(samples_), control_.stop, result_))
      return false;
    planner_.emplace(network_, options_, result_.sharedLayers, false);
    planner_->setRanges(result_.exactRanges, kMeasuredHeadroom, control_.stop);
    std::vector<double> row = typicalRow(network_, inputs_.values, errorSizes(), control_.stop);
    if (control_.stopRequested()) return false;
    planner_->setRows({std::move(row)});
    return true;
  }

  /// How the errors of each layer's neurons compare.
  LayerValues errorSizes() const {
    LayerValues sizes;
    for (const Layer& layer : network_.layers) {
      const IntervalRule rule{.margin = options_.margin,
                              .shared = result_.sharedLayers[sizes.size()]};
      const std::vector<Interval> ranges = layerRanges(result_.exactRanges, sizes.size());
      sizes.push_back(
          errorScales(*layer.activation, intervalsFor(*layer.activation, ranges, rule)));
    }
    return sizes;
  }

  /// Between the last failure and the last success, the first plan that is expected to do.
  std::optional<Plan> choose() const {
    std::vector<Plan> plans = planner_->plans();
    std::erase_if(plans, [&](const Plan& plan) {
      return totalLevels(plan) <= tooFew_ || totalLevels(plan) >= enough_;
    });
    if (plans.empty()) return std::nullopt;
    const auto expected = std::ranges::find_if(
        plans, [&](const Plan& plan) { return plan.error * calibration_ <= target_; });
    return expected != plans.end() ? *expected : plans.back();
  }

  std::optional<Plan> chooseWithinLimit() {
    if (best_) return std::nullopt;
    std::vector<Plan> plans = planner_->plans();
    const int least = plans.front().depth;
    std::erase_if(plans, [&](const Plan& plan) { return plan.depth > options_.depthLimit; });
    if (!plans.empty()) return plans.back();
    result_.smallestDepthLimit = least;
    failVerdict(result_.verdict,
                {cause::TooShallow{options_.depthLimit.value()}, {}, {.depthLimit = least}});
    return std::nullopt;
  }

  double measure(const Plan& plan) {
    result_.design.layers = planner_->layersFor(plan);
    const PolynomialRun run =
        runPolynomials(network_, result_.design, inputs_.values, control_.stop);
    if (std::ranges::count(run.escaped, 1) > 0) return kInfinity;
    return compareOutputs(run.outputs, exact_, target_).largest;
  }

  void learn(const Trial& trial) {
    const bool meets = trial.error <= target_;
    (meets ? enough_ : tooFew_) = totalLevels(trial.plan);
    if (meets || !best_ || trial.error <= best_->error) best_ = trial;
    calibration_ = std::isfinite(trial.error)
                       ? ratioOf(trial)
                       : kStepAfterEscape * target_ / (trial.plan.error + kLeastNormal);
    // Until a plan succeeds, the steps grow, or an error that hardly falls would take many.
    if (best_->error > target_) calibration_ *= std::exchange(overshoot_, 2 * overshoot_);
  }

  static double ratioOf(const Trial& trial) {
    return trial.error / (trial.plan.error + kLeastNormal);
  }

  void saveProducts() {
    if (options_.composite.form != Form::Best || options_.depthLimit || !best_ ||
        !(best_->error <= target_) || control_.stopRequested())
      return;
    const Plan plan = planner_->withFewestProducts(best_->plan, target_ / ratioOf(*best_));
    if (plan.layers == best_->plan.layers) return;
    if (const double error = measure(plan); error <= target_) best_ = {plan, error};
  }

  void conclude(const Trial& trial) {
    Design& design = result_.design;
    design.layers = planner_->layersFor(trial.plan);
    const bool finite = std::isfinite(trial.error);
    if (options_.depthLimit && finite)
      design.options.outputTolerance = std::max(trial.error / kMeasuredShare, kUnderflowSlack);
    for (const Plan& plan : finite ? planner_->plans() : std::vector<Plan>())
      result_.tradeOff.push_back({plan.depth, plan.error * ratioOf(trial) / kMeasuredShare});

    Verdict& verdict = result_.verdict = provePolynomials(network_, design);
    if (!verdict.reason) enforceErrorLimit(options_, verdict);
    const double tolerance = design.options.outputTolerance;
    if (!verdict.reason && trial.error > tolerance) {
      failVerdict(verdict, {cause::MeasuredAboveTolerance{trial.error, tolerance},
                            {finite ? Remedy::LargerTolerance : Remedy::LargerMargin}});
    }
    result_.measurement = {trial.error, inputs_.size(), !verdict.reason};
    if (!verdict.reason) failVerdict(verdict, {cause::OnlyMeasured()});
  }

  const Network& network_;
  const Samples& samples_;
  Samples inputs_;
  const DesignOptions& options_;
  const JobControl& control_;
  double target_;
  Matrix exact_;
  std::optional<DesignPlanner> planner_;
  DesignResult result_;
  /// The last that met the target, or else the most exact.
  std::optional<Trial> best_;
  double calibration_ = 1;  ///< Of the measured error against the planned one.
  double overshoot_ = 1;
  int tooFew_ = -1;
  int enough_ = std::numeric_limits<int>::max();
};

}  // namespace

std::optional<DesignResult> searchMeasured(const Network& network, const Samples& samples,
                                           const DesignOptions& options,
                                           const JobControl& control) {
  if (!samples.radii.empty())
    refuse("a measured design needs samples: no measurement can speak for a whole box");
  return MeasuredSearch(network, samples, options, control).run();
}

}  // namespace ligar
