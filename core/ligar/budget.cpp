#include "core/ligar/budget.h"

#include "core/bounds/neuron_layout.h"
#include "core/bounds/pass.h"
#include "core/ligar/allocation.h"
#include "core/ligar/refinement.h"
#include "core/ligar/worst_error.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

void requirePositive(double value, std::string_view name) {
  if (std::isfinite(value) && value > 0) return;
  refuse("{} must be a finite number above 0, not {}", name, value);
}

}  // namespace

void BudgetOptions::validate() const {
  region.validate();
  requirePositive(errorLimit, "δε");
  requirePositive(outputTolerance, "δy");
  if (!(coverage > 0 && coverage <= 1))
    refuse("the coverage must be above 0 and at most 1, not {}", coverage);
  if (coverage < 1 && method == Method::Paper)
    refuse("the paper's method covers every sample; a coverage below 1 needs `tight`");
  if (!(threshold >= 0)) refuse("the threshold must be at least 0, not {}", threshold);
}

Budget allocateBudget(const Network& network, const Samples& samples, const BudgetOptions& options,
                      const JobControl& control, const BudgetObserver& observer) {
  options.validate();
  requireUsable(network, samples, options.region);
  Refinement run{
      network, samples, control, observer, {.options = options, .covered = everySample(samples)}};
  run.budget.stopReason =
      options.method == Method::Paper ? refineAsPublished(run) : refineTightly(run);
  if (run.budget.certified() && run.budget.stopReason != StopReason::Stopped) {
    std::span<const std::size_t> suspects = run.budget.covered;
    if (!run.suspects.empty())
      suspects = std::span(run.suspects).first(std::min(kLanes, run.suspects.size()));
    run.budget.worstFoundError = searchWorstError(network, samples, suspects, options.region,
                                                  run.budget.bestIteration().epsilon, control);
  }
  return std::move(run.budget);
}

std::optional<Budget> rescaleBudget(const Network& network, const Budget& budget,
                                    double outputTolerance) {
  requirePositive(outputTolerance, "δy");
  if (!budget.certified()) return std::nullopt;
  const Iteration& best = budget.bestIteration();
  const double error = best.certifiedError.value();
  const std::vector<double> domain = flatten(best.errorDomain);
  const std::vector<double> before = flatten(best.epsilon);
  const double factor = std::min(kLargestBound, outputTolerance / error * kScalingRoom);
  std::vector<double> epsilon = before;
  for (std::size_t i = 0; i < epsilon.size(); ++i)
    epsilon[i] = std::min(domain[i], before[i] * factor);
  Budget rescaled{
      .options = budget.options, .covered = budget.covered, .sampleCosts = budget.sampleCosts};
  rescaled.options.outputTolerance = outputTolerance;
  for (double& cost : rescaled.sampleCosts)
    cost *= budget.options.outputTolerance / outputTolerance;
  recordIteration(rescaled, network,
                  {domain, best.estimate, epsilon, scaledError(error, before, epsilon)});
  return rescaled.certified() ? std::optional(rescaled) : std::nullopt;
}

double estimatedDegree(const Network& network, const Iteration& iteration, std::size_t layer,
                       std::size_t neuron) {
  const Interval range = iteration.estimate.range(layer, neuron);
  if (!std::isfinite(range.width())) return range.width();
  const Activation& activation = *network.layers[layer].activation;
  return activation.isLinearOn(range)
             ? 0
             : activation.degreeFor(range, iteration.epsilon[layer][neuron]);
}

std::size_t cappedNeurons(const Iteration& iteration, const BudgetOptions& options) {
  // A large network's study rounds each ε down by up to this share.
  const double cap = options.errorLimit * (1 - 0x1p-20);
  std::size_t count = 0;
  for (const auto& layer : iteration.epsilon) {
    count += std::ranges::count_if(layer, [&](double error) { return error >= cap; });
  }
  return count;
}

}  // namespace ligar
