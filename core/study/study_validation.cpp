#include <algorithm>
#include <cmath>

#include "core/study/study.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

void requireShape(const LayerValues& values, const Network& network, std::string_view key) {
  if (!std::ranges::equal(values, network.layers, {}, &std::vector<double>::size, &Layer::size))
    refuse("\"{}\" does not have one value for each neuron", key);
  for (const std::vector<double>& layer : values) {
    if (std::ranges::any_of(layer, [](double value) { return std::isnan(value); }))
      refuse("\"{}\" holds NaN", key);
  }
}

void requireSamples(const std::vector<std::size_t>& indices, std::size_t count) {
  for (const std::size_t index : indices)
    if (index >= count) refuse("there is no sample {} among {}", index, count);
}

void requireEstimate(const Estimate& estimate, const Network& network, std::size_t sampleCount) {
  requireShape(estimate.lower, network, "lower");
  requireShape(estimate.upper, network, "upper");
  requireShape(estimate.lipschitz, network, "lipschitz");
  requireSamples(estimate.overflowedSamples, sampleCount);
  // The output counts as one more layer.
  if (estimate.overflowedLayer > network.layers.size()) refuse("there is no such overflowed layer");
}

void requireBudget(const Budget& budget, std::size_t sampleCount) {
  if (budget.iterations.empty()) refuse("a budget has no iterations");
  for (const Iteration& iteration : budget.iterations) {
    if (iteration.certifiedError &&
        !(iteration.totalDegree && *iteration.certifiedError <= budget.options.outputTolerance))
      refuse("a certified iteration has no total or exceeds δy");
  }
  if (budget.best &&
      (*budget.best >= budget.iterations.size() || !budget.bestIteration().certified()))
    refuse("the best iteration is not a certified one");
  requireSamples(budget.covered, sampleCount);
  if (budget.covered.empty() ||
      std::ranges::adjacent_find(budget.covered, std::greater_equal{}) != budget.covered.end())
    refuse("the covered samples are none or out of order");
  if (!budget.sampleCosts.empty() && budget.sampleCosts.size() != sampleCount)
    refuse("\"sample_costs\" does not have one value for each sample");
}

}  // namespace

void requireFitting(const Run& run, const Network& network, const Samples& samples) {
  if (run.sampleCount == 0 || run.sampleCount > samples.size())
    refuse("a run is on {} samples, but there are {}", run.sampleCount, samples.size());
  if (run.box && boxSamples(network, *run.box).size() != run.sampleCount)
    refuse("a run on a box has {} samples", run.sampleCount);
  if (run.pass) requireEstimate(*run.pass, network, run.sampleCount);
  requireConsistent(run);
  if (run.totalLevels() && run.levels->layers.size() != network.layers.size())
    refuse("\"levels\" does not have one value for each layer");
  if (!run.budget) return;
  for (const Iteration& iteration : run.budget->iterations) {
    requireEstimate(iteration.estimate, network, run.sampleCount);
    requireShape(iteration.errorDomain, network, "error_domain");
    requireShape(iteration.epsilon, network, "epsilon");
  }
}

void requireConsistent(const Run& run) {
  if (!run.budget) return;
  if (run.budget->options != run.options) refuse("a budget is for other parameters than its run");
  requireBudget(*run.budget, run.sampleCount);
}

}  // namespace ligar
