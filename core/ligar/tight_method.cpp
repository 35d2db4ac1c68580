#include "core/bounds/neuron_layout.h"
#include "core/ligar/allocation.h"
#include "core/ligar/binding_rows.h"
#include "core/ligar/domain_bisection.h"
#include "core/ligar/domain_proposer.h"
#include "core/ligar/refinement.h"
#include "core/ligar/row_allocation.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

// Proposals that settle at all do so in a few passes.
constexpr int kPassesFromBelow = 6;
// Below this many samples, a pass over only some of them saves too little.
constexpr std::size_t kFewestToNarrow = 256;
// Proposals that end this many times as costly as the survey's may have been misled.
constexpr double kSuspectGrowth = 2;

// The bisection takes dozens of passes, which a larger network cannot afford for a small gain.
constexpr std::size_t kMostBisectedNeurons = 4096;
// It can only shrink its domain, so it starts at this multiple of the widest one so far.
constexpr double kBisectionHeadroom = 2;
// By then it has halved each interval more often than a double has digits.
constexpr int kPassesFromAbove = 60;
// The solver leaves a duality gap of this share, so a smaller gain may be no gain.
constexpr double kLeastGain = 1e-3;
// A pass at most halves each domain, so this multiple of the best total is some ten passes behind.
constexpr double kFarBehind = 1e3;

// The domain, shrunk until the rows that the pass dropped hold for every ε within it.
std::vector<double> capsFor(const BindingRows& rows, std::vector<double> domain, double tolerance) {
  // The first rounding is that of scaledError(), and the second is spare.
  if (roundUp(roundUp(rows.droppedError())) > tolerance) {
    for (double& cap : domain) cap *= tolerance / rows.droppedError() * kScalingRoom;
  }
  return domain;
}

class TightRefinement {
 public:
  explicit TightRefinement(Refinement& run) : run_(run), options_(run.options()) {}

  StopReason refine() {
    if (!survey()) return StopReason::Stopped;
    DomainProposer proposer(run_.network, options_, survey_, run_.control.stop);
    if (run_.control.stopRequested()) return StopReason::Stopped;
    const double surveyedTotal = proposer.proposedTotal();
    // If the bounds overflow without errors, no domain can help.
    if (!std::isfinite(surveyedTotal)) return StopReason::IterationLimit;
    const std::vector<double> surveyedDomain = proposer.domain();

    const StopReason reason = refineFromBelow(proposer);
    if (reason == StopReason::Stopped) return reason;
    if (reason == StopReason::Converged && !wasMisled(surveyedDomain, surveyedTotal)) return reason;
    return isWorthBisecting() ? refineFromAbove() : StopReason::IterationLimit;
  }

 private:
  struct RecordedPass {
    BindingRows rows;
    double total;
  };

  /// Chooses the covered samples and ranks them. False if stopped.
  bool survey() {
    const std::vector<double> none(run_.network.neuronCount());
    const auto record = [&](const Survey& survey) {
      if (run_.budget.sampleCosts.empty()) run_.budget.sampleCosts = survey.sampleCosts;
      run_.budget.covered = survey.order;
      std::ranges::sort(run_.budget.covered);
      run_.record({none, survey.estimate, none});
    };
    std::optional<Survey> survey = surveyCovered(
        run_.network, run_.samples, {options_.region, options_.outputTolerance, options_.coverage},
        cache_, run_.control, record);
    if (survey) survey_ = std::move(*survey);
    return survey.has_value();
  }

  /// Follows the proposals until they settle.
  StopReason refineFromBelow(DomainProposer& proposer) {
    std::optional<RecordedPass> pass;
    bool narrows = false;
    for (int count = 0; count < kPassesFromBelow; count += narrows ? 0 : 1) {
      std::optional<RecordedPass> next =
          narrows ? narrow(proposer.domain(), pass->rows) : certifyWithin(proposer.domain());
      if (!next) return StopReason::Stopped;
      pass.emplace(std::move(*next));
      proposer.follow(lastIteration().estimate, pass->rows.rows(), pass->total);
      if (run_.control.stopRequested()) return StopReason::Stopped;
      if (proposer.hasSettled() && run_.budget.certified()) return StopReason::Converged;
      narrows = !narrows && proposer.wasWideEnough() && survey_.order.size() >= kFewestToNarrow;
    }
    return StopReason::IterationLimit;
  }

  /// Algorithm 1's bisection, for networks in which one neuron's error wakes many others.
  StopReason refineFromAbove() {
    DomainBisection bisection(bisectionStart());
    double previousTotal = kInfinity;
    for (int count = 0; count < kPassesFromAbove; ++count) {
      const std::optional<RecordedPass> pass = certifyWithin(bisection.domain());
      if (!pass) return StopReason::Stopped;
      // The bisection gets as many passes as the proposals had before it is judged against them.
      if (count >= kPassesFromBelow && isFarBehindBest(pass->total)) break;
      if (hasStoppedFalling(previousTotal, pass->total)) return StopReason::Converged;
      previousTotal = pass->total;
      bisection.tighten(flatten(lastIteration().epsilon));
    }
    return StopReason::IterationLimit;
  }

  /// Within the last domain, all that the last pass proved still holds. So a narrower one needs
  /// only the samples of the kept rows again. Empty if stopped.
  std::optional<RecordedPass> narrow(std::vector<double> domain, const BindingRows& last) {
    std::ranges::transform(domain, flatten(lastIteration().errorDomain), domain.begin(),
                           [](double a, double b) { return std::min(a, b); });
    const std::vector<std::size_t> kept = last.samplesNearestToBinding(domain);
    std::vector<std::size_t> order = survey_.order;
    std::erase_if(order, [&](std::size_t sample) { return std::ranges::count(kept, sample) == 0; });
    BindingRows rows = rowsFor(domain, last.droppedError());
    if (!passOver(order, domain, rows)) return std::nullopt;
    return allocate(domain, lastIteration().estimate, std::move(rows));
  }

  /// Records one pass and the cheapest allocation within its domain. Empty if stopped.
  std::optional<RecordedPass> certifyWithin(const std::vector<double>& domain) {
    BindingRows rows = rowsFor(domain, 0);
    std::optional<Estimate> estimate = passOver(survey_.order, domain, rows);
    if (!estimate) return std::nullopt;
    return allocate(domain, std::move(*estimate), std::move(rows));
  }

  BindingRows rowsFor(std::span<const double> domain, double droppedError) const {
    return {
        run_.network,
        run_.samples.size(),
        survey_.known,
        {.domain = domain, .tolerance = options_.outputTolerance, .droppedError = droppedError}};
  }

  std::optional<Estimate> passOver(std::span<const std::size_t> order,
                                   std::span<const double> domain, BindingRows& rows) {
    const PassPlan plan{{.region = options_.region,
                         .errorDomain = domain,
                         .takesShortcuts = run_.samples.radii.empty()},
                        LipschitzMethod::Linear,
                        order,
                        survey_.known,
                        cache_,
                        survey_.tunedSamples,
                        &survey_.rangeCache};
    return runPass(run_.network, run_.samples, plan, rows, run_.control);
  }

  RecordedPass allocate(const std::vector<double>& domain, Estimate estimate, BindingRows rows) {
    const double tolerance = options_.outputTolerance;
    const std::vector<double> caps = capsFor(rows, domain, tolerance);
    double dualityGap = 0;
    const std::vector<double> epsilon =
        solveForCosts(run_.network, estimate, [&](std::span<const double> costs) {
          RowAllocation allocation =
              allocateUnderRows(costs, rows.rows(), caps, tolerance, run_.control.stop);
          const double total = totalDegree(costs, allocation.epsilon);
          dualityGap = total > allocation.lowerBound ? 1 - allocation.lowerBound / total : 0;
          return std::move(allocation.epsilon);
        });
    run_.suspects = rows.samplesNearestToBinding(epsilon);
    const double total =
        run_.record({domain, std::move(estimate), epsilon, rows.provenError(epsilon), dualityGap});
    return RecordedPass{std::move(rows), total};
  }

  /// Above every domain so far. A pass at δε can cost a hundred times as much, so that start is
  /// kept for when nothing is certified.
  std::vector<double> bisectionStart() const {
    const bool certified = run_.budget.certified();
    std::vector<double> start(run_.network.neuronCount(), certified ? 0 : options_.errorLimit);
    for (const Iteration& iteration : run_.budget.iterations) {
      const std::vector<double> domain = flatten(iteration.errorDomain);
      for (std::size_t i = 0; i < start.size(); ++i)
        start[i] = std::clamp(kBisectionHeadroom * domain[i], start[i], options_.errorLimit);
    }
    return start;
  }

  /// A neuron with M = 0 in the survey gets all of δε. That can wake others, and the proposals then
  /// settle on a needlessly costly allocation.
  bool wasMisled(std::span<const double> surveyedDomain, double surveyedTotal) const {
    return std::ranges::count(surveyedDomain, options_.errorLimit) > 0 &&
           bestTotal() > kSuspectGrowth * surveyedTotal;
  }

  bool isWorthBisecting() const {
    return !run_.budget.certified() || run_.network.neuronCount() <= kMostBisectedNeurons;
  }

  bool isFarBehindBest(double total) const {
    return run_.budget.certified() && !(total < kFarBehind * bestTotal());
  }

  bool hasStoppedFalling(double previousTotal, double total) const {
    return std::isfinite(total) &&
           previousTotal - total <= std::max(options_.threshold, kLeastGain * total);
  }

  double bestTotal() const { return run_.budget.bestIteration().totalDegree.value_or(kInfinity); }
  const Iteration& lastIteration() const { return run_.budget.iterations.back(); }

  Refinement& run_;
  const BudgetOptions& options_;
  Survey survey_;
  JacobianCache cache_;
};

}  // namespace

StopReason refineTightly(Refinement& run) {
  return TightRefinement(run).refine();
}

}  // namespace ligar
