#include "core/design/plan_search.h"

#include "core/bounds/neuron_layout.h"
#include "core/design/design_pass.h"
#include "core/design/design_planner.h"
#include "core/design/left_out_samples.h"
#include "core/ligar/allocation.h"
#include "core/ligar/survey.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

constexpr int kMostPasses = 14;
constexpr int kMostBoxPasses = 5;  // At each effort.
constexpr std::size_t kHintedSamples = 32;
constexpr double kFirstHeadroom = 0.01;
// A box's intervals are fitted within its pass. They need room only for another processor's
// rounding.
constexpr double kBoxHeadroom = 0.002;
// Tuned slopes have never made up for more.
constexpr double kMostGainOfTuning = 16;
// A plan with fewer products must leave this much of δy, since its error is only estimated.
constexpr double kThriftyShare = 0.98;
// Under a depth limit, a plan must promise at most this share of the best error so far.
constexpr double kWorthwhileShare = 0.998;

// Past this multiple of the planned error, the bounds have fed on each other and say only that.
constexpr double kRunaway = 1e4;

class PlanSearch {
 public:
  PlanSearch(const Network& network, const Samples& samples, const DesignOptions& options,
             const SearchEffort& effort, const JobControl& control)
      : network_(network),
        samples_(samples),
        options_(options),
        effort_(effort),
        control_(control) {}

  std::optional<DesignResult> run() {
    if (!survey()) return std::nullopt;
    if (const auto overflow = overflowIn(latest_.exactRanges)) {
      // The survey has no errors, so δε cannot be to blame.
      failVerdict(
          latest_.verdict,
          withPossibleRemedies({overflow->cause, {Remedy::SmallerRadius, Remedy::SmallerBox}},
                               options_.region, samples_));
      return latest_;
    }
    if (!chooseScales(network_, samples_, latest_.design.covered, control_.stop, latest_))
      return std::nullopt;
    planner_.emplace(network_, options_, latest_.sharedLayers, isOneBox());
    if (!(isOneBox() ? searchBox() : searchSamples())) return std::nullopt;
    DesignResult result = best_ ? *best_ : latest_;
    if (!best_) result.smallestTolerance = smallestProven_;
    result.tradeOff = latest_.tradeOff;
    // The planner keeps to δε unless no polynomial can, and then offers the most exact.
    if (smallestProven_) result.smallestErrorLimit = enforceErrorLimit(options_, result.verdict);
    // Deeper polynomials may meet δε, so the depth limit is the cause.
    if (result.smallestErrorLimit && options_.depthLimit && !result.tradeOff.empty() &&
        *options_.depthLimit < result.tradeOff.back().depth) {
      result.smallestErrorLimit.reset();
      failVerdict(result.verdict, {cause::TooShallow{*options_.depthLimit}});
    }
    return result;
  }

 private:
  bool survey() {
    JacobianCache cache;
    const std::optional<Survey> survey = surveyCovered(
        network_, samples_, {options_.region, options_.outputTolerance, options_.coverage}, cache,
        control_, [&](const Survey&) { ++surveyPasses_; });
    if (!survey) return false;
    latest_.exactRanges = survey->estimate;
    rows_ = survey->rows;
    Design& design = latest_.design;
    design = {.options = options_,
              .covered = survey->order,
              .costliestSamples = survey->order,
              .tunedSamples = survey->tunedSamples,
              .takesShortcuts = samples_.radii.empty()};
    design.costliestSamples.resize(std::min(design.costliestSamples.size(), kHintedSamples));
    std::ranges::sort(design.covered);
    return true;
  }

  bool isOneBox() const { return !samples_.radii.empty() && latest_.design.covered.size() == 1; }

  /// False if stopped, here and below.
  bool searchSamples() {
    if (!attemptFromSurvey()) return false;
    if (best_ || escapes_ == 0 || !triedCheaper_) return true;
    // Coarse polynomials may have widened the intervals beyond what the most exact ones need.
    onlyMostExact_ = true;
    return attemptFromSurvey();
  }

  bool attemptFromSurvey() {
    headroom_ = kFirstHeadroom;
    escapes_ = 0;
    tried_.clear();
    planner_->setRanges(latest_.exactRanges, headroom_, control_.stop);
    return attemptPlans(kMostPasses - surveyPasses_);
  }

  /// First without tuned slopes, which gives a design soon and leaves the costly passes few.
  bool searchBox() {
    Design& design = latest_.design;
    design.errorBound = ErrorBound::Ellipsoid;
    const std::size_t tunable = std::exchange(design.tunedSamples, 0);
    planner_->setRanges(latest_.exactRanges, kBoxHeadroom, control_.stop);
    if (!attemptPlans(kMostBoxPasses)) return false;
    const bool hopeless =
        !best_ && !options_.depthLimit &&
        !(smallestProven_.value_or(kInfinity) < kMostGainOfTuning * options_.outputTolerance);
    if (!effort_.refines || tunable == 0 || network_.layers.size() < 2 || hopeless ||
        tried_.empty())
      return true;
    design.tunedSamples = tunable;
    const Plan start = best_ ? bestPlan_ : tried_.back();
    tried_.clear();
    return attempt(start) && attemptPlans(kMostBoxPasses - 1);
  }

  bool attemptPlans(int passes) {
    for (; passes > 0; --passes) {
      planner_->setRows(rows_);
      std::optional<Plan> plan;
      do {
        if (control_.stopRequested()) return false;
        plan = choose();
      } while (plan && planner_->fit(*plan));
      if (!plan) break;
      if (!attempt(*plan)) return false;
    }
    return !control_.stopRequested();
  }

  /// The next plan worth a pass. Those that were tried with the present intervals are passed over.
  std::optional<Plan> choose() {
    const std::vector<Plan> plans = planner_->plans();
    latest_.tradeOff.clear();
    for (const Plan& plan : plans) latest_.tradeOff.push_back({plan.depth, plan.error});
    if (options_.depthLimit) return chooseWithin(*options_.depthLimit, plans);
    // Each pass is slow, and the last halvings would save under half a level a layer.
    if (best_ && tooShallow_ && proofOutOfReach(network_) &&
        std::cmp_less(2 * (bestCost_.depth - *tooShallow_), network_.layers.size()))
      return std::nullopt;
    const bool mostExactFirst = onlyMostExact_ || (ranAway_ && !best_);
    for (const Plan& plan : std::span(plans).last(mostExactFirst ? 1 : plans.size())) {
      if (best_ && plan.depth > bestCost_.depth) return std::nullopt;
      if (!(plan.error <= options_.outputTolerance)) continue;
      // Errors that unsettle a neuron make the rows jump, so between a failure and a success they
      // tell little, and bisection takes over.
      if (best_ && tooShallow_ && plan.depth < (*tooShallow_ + bestCost_.depth + 1) / 2) continue;
      for (const Plan& variant : {thrifty(plan), plan}) {
        if (wasTried(variant) || !beatsBest(variant)) continue;
        triedCheaper_ = triedCheaper_ || &plan != &plans.back();
        return variant;
      }
    }
    // Nothing is expected to do, so the most precise plan shows what can be reached.
    if (best_ || wasTried(plans.back())) return std::nullopt;
    return plans.back();
  }

  std::optional<Plan> chooseWithin(int depthLimit, std::vector<Plan> plans) {
    if (plans.front().depth > depthLimit && !best_) {
      failVerdict(latest_.verdict, {cause::TooShallow{depthLimit}});
      latest_.smallestDepthLimit = plans.front().depth;
    }
    std::erase_if(plans, [&](const Plan& plan) { return plan.depth > depthLimit; });
    if (plans.empty() || wasTried(plans.back())) return std::nullopt;
    if (best_ && isOneBox() && plans.back().error > kWorthwhileShare * *best_->verdict.provenError)
      return std::nullopt;
    return plans.back();
  }

  bool savesProducts() const { return options_.composite.form == Form::Best; }

  Plan thrifty(const Plan& plan) const {
    if (!savesProducts() || onlyMostExact_ || ranAway_) return plan;
    return planner_->withFewestProducts(plan, kThriftyShare * options_.outputTolerance);
  }

  bool beatsBest(const Plan& plan) const {
    if (!best_ || plan.depth < bestCost_.depth) return true;
    int products = 0;
    for (const LayerChoice& layer : plan.layers) products += layer.cost.products;
    return savesProducts() && !tooShallow_ && products < bestCost_.multiplications;
  }

  bool wasTried(const Plan& plan) const {
    return std::ranges::find(tried_, plan.layers, &Plan::layers) != tried_.end();
  }

  bool attempt(const Plan& plan) {
    std::optional<DesignPass> pass = isOneBox() ? passOverBox(plan) : passOverSamples(plan);
    if (!pass) return false;
    tried_.push_back(plan);
    latest_.verdict = std::move(pass->verdict);
    if (latest_.verdict.provenError) keepIfBest(plan);
    if (isOneBox()) {
      learnFromBox(std::move(pass->rows));
    } else {
      learnFromSamples(std::move(pass->rows));
    }
    return true;
  }

  /// Under a depth limit the answer becomes the design's δy, with which a later proof must succeed.
  void takeAsTolerance(double provenError) {
    latest_.design.options.outputTolerance = std::max(provenError * 1.001, kUnderflowSlack);
  }

  std::optional<DesignPass> passOverSamples(const Plan& plan) {
    Design& design = latest_.design;
    design.layers = planner_->layersFor(plan);
    if (options_.depthLimit) design.options.outputTolerance = std::max(plan.error, kUnderflowSlack);
    std::optional<DesignPass> pass = runDesignPass(network_, samples_, design, control_);
    if (!pass || !options_.depthLimit || !pass->verdict.provenError) return pass;
    // How far the rows are tightened depends on δy.
    takeAsTolerance(*pass->verdict.provenError);
    return runDesignPass(network_, samples_, design, control_);
  }

  std::optional<DesignPass> passOverBox(const Plan& plan) {
    Design& design = latest_.design;
    design.layers = planner_->layersFor(plan);
    if (options_.depthLimit) design.options.outputTolerance = kLargestBound;
    const auto fit = [&](std::size_t layer, std::span<const Interval> ranges) {
      return planner_->layerFor(layer, plan.layers[layer], ranges);
    };
    std::optional<DesignPass> pass = runFittingPass(network_, samples_, design, fit, control_);
    if (!pass || !pass->verdict.holds) return pass;
    if (options_.depthLimit) takeAsTolerance(pass->verdict.provenError.value());
    // The pass may have found wider ranges, or fewer stable layers, than the plan expected.
    if (const int depth = designCost(network_, design).depth;
        depth > options_.depthLimit.value_or(depth)) {
      failVerdict(pass->verdict, {cause::TooShallow{options_.depthLimit.value()}});
    }
    enforceErrorLimit(options_, pass->verdict);
    return pass;
  }

  void keepIfBest(const Plan& plan) {
    const Verdict& verdict = latest_.verdict;
    // Room for the search's own rounding, so that asking for this δy succeeds.
    smallestProven_ =
        std::min(smallestProven_.value_or(kInfinity), verdict.provenError.value() * 1.01);
    if (!verdict.holds) return;
    const DesignCost cost = designCost(network_, latest_.design);
    const auto rank = [&](const DesignCost& own, const Verdict& proven) {
      return options_.depthLimit ? std::tuple(0, 0, proven.provenError)
                                 : std::tuple(own.depth, own.multiplications, proven.provenError);
    };
    if (best_ && rank(bestCost_, best_->verdict) <= rank(cost, verdict)) return;
    best_ = latest_;
    bestPlan_ = plan;
    bestCost_ = cost;
    if (tooShallow_ >= cost.depth) tooShallow_.reset();
    if (isOneBox() && effort_.onCertified) effort_.onCertified(*best_);
  }

  bool hasRanges() const {
    const Estimate& estimate = latest_.verdict.estimate;
    return !estimate.lower.empty() && !estimate.overflowedLayer;
  }

  /// Whether the latest pass bounded the error far above what its plan expected.
  bool ranAway(const DesignPlanner::Rows& rows) const {
    const std::vector<double> epsilon = flatten(latest_.verdict.epsilon);
    const double limit = kRunaway * std::max(tried_.back().error, options_.outputTolerance);
    return std::ranges::any_of(
        rows, [&](const auto& row) { return !(provenError(row, epsilon) <= limit); });
  }

  void learnFromSamples(DesignPlanner::Rows rows) {
    const int depth = tried_.back().depth;
    // Its ranges and rows would mislead every later plan, so only its depth is kept.
    if (!options_.depthLimit && depth < latest_.tradeOff.back().depth && ranAway(rows)) {
      ranAway_ = true;
      if (!best_ || depth < bestCost_.depth) tooShallow_ = depth;
      return;
    }
    const bool tooCoarse = latest_.verdict.provenError && !latest_.verdict.holds;
    if (tooCoarse && (!best_ || depth < bestCost_.depth)) tooShallow_ = depth;
    if (!rows.empty() && !(tooCoarse && best_)) rows_ = std::move(rows);
    if (latest_.verdict.provenError || !hasRanges()) return;
    // The errors pushed a potential out of its interval, so make room for them.
    const Estimate& estimate = latest_.verdict.estimate;
    headroom_ *= 1.5;
    planner_->setRanges(++escapes_ > 1 ? withRoomForTies(estimate) : estimate, headroom_,
                        control_.stop);
    tried_.clear();
  }

  /// The ellipsoid bound is convex in ε and a row is its tangent, so the rows of all passes with
  /// the same effort bound it from below.
  void learnFromBox(DesignPlanner::Rows rows) {
    if (!latest_.verdict.provenError) return;
    if (tried_.size() == 1) rows_.clear();
    std::ranges::move(rows, std::back_inserter(rows_));
    planner_->setRanges(latest_.verdict.estimate, kBoxHeadroom, control_.stop);
  }

  const Network& network_;
  const Samples& samples_;
  const DesignOptions& options_;
  const SearchEffort& effort_;
  const JobControl& control_;
  std::optional<DesignPlanner> planner_;
  DesignPlanner::Rows rows_;
  double headroom_ = kFirstHeadroom;
  std::vector<Plan> tried_;
  DesignResult latest_;
  std::optional<DesignResult> best_;
  Plan bestPlan_;
  DesignCost bestCost_;
  std::optional<int>
      tooShallow_;  ///< The latest depth below the best whose proven error was too large.
  std::optional<double> smallestProven_;
  int surveyPasses_ = 0;
  int escapes_ = 0;
  bool triedCheaper_ = false;  ///< Than the most exact plan.
  bool onlyMostExact_ = false;
  bool ranAway_ = false;  ///< In some pass.
};

}  // namespace

std::optional<DesignResult> searchPlans(const Network& network, const Samples& samples,
                                        const DesignOptions& options, const SearchEffort& effort,
                                        const JobControl& control) {
  return PlanSearch(network, samples, options, effort, control).run();
}

}  // namespace ligar
