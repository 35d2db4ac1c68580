#include "core/ligar/sketch.h"

#include "core/bounds/neuron_layout.h"
#include "core/bounds/pass.h"
#include "core/ligar/allocation.h"
#include "core/ligar/failure.h"
#include "core/ligar/refinement.h"
#include "core/network/products.h"
#include "core/network/sampled_gradients.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

/// The potentials and gradients that occur. Intervals of a large network are orders of magnitude
/// wider than what its proof will find.
std::optional<Estimate> observedBounds(const Network& network, const Samples& samples,
                                       const std::stop_token& stop) {
  std::vector<double> lower;
  std::vector<double> upper;
  for (const Interval range : potentialHull(network, samples, everySample(samples), stop)) {
    const bool finite = range.lower <= range.upper && range.magnitude() < kLargestBound;
    lower.push_back(finite ? range.lower : -kInfinity);
    upper.push_back(finite ? range.upper : kInfinity);
  }
  Matrix picks(std::min(kLanes, samples.size() * network.outputSize()), network.outputSize());
  for (std::size_t lane = 0; lane < picks.rows(); ++lane) picks(lane, lane / samples.size()) = 1;
  std::vector<double> lipschitz(lower.size());
  const auto raise = [&](std::size_t neuron, std::span<const double> gradients) {
    for (const double gradient : gradients)
      lipschitz[neuron] =
          std::isnan(gradient) ? kInfinity : std::max(lipschitz[neuron], std::abs(gradient));
  };
  visitGradients(network, samples.values, picks, raise, stop);
  if (stop.stop_requested()) return std::nullopt;
  return Estimate{byLayer(network, lower), byLayer(network, upper), byLayer(network, lipschitz)};
}

}  // namespace

bool worthSketching(const Network& network, const Samples& samples) {
  if (proofOutOfReach(network)) return true;
  constexpr double kLargeWork = 2e10;  // Of samples × neurons × weights.
  std::size_t weights = 0;
  for (const Layer& layer : network.layers) {
    for (const Term& term : layer.potential.terms)
      weights += layer.size() * network.sourceSize(term.source);
  }
  return samples.size() >= 8 * kSketchSamples &&
         static_cast<double>(weights) * network.neuronCount() * samples.size() >= kLargeWork;
}

std::optional<Budget> sketchBudget(const Network& network, const Samples& samples,
                                   const BudgetOptions& options, const JobControl& control) {
  options.validate();
  const LayerValues none = layerValues(network, 0);
  requireUsable(network, samples, options.region);
  const BoundsOptions bounds{options.region, rangeMethodOf(options.method),
                             LipschitzMethod::Interval};
  std::optional<Estimate> estimate = proofOutOfReach(network) && !options.region.hasExtent(samples)
                                         ? observedBounds(network, samples, control.stop)
                                         : estimateBounds(network, samples, none, bounds, control);
  if (!estimate) return std::nullopt;
  const std::vector<double> lipschitz = flatten(estimate->lipschitz);
  const std::vector<double> limits(lipschitz.size(), options.errorLimit);
  const std::vector<double> epsilon =
      solveForCosts(network, *estimate, [&](std::span<const double> costs) {
        return allocateErrors(costs, lipschitz, limits, options.outputTolerance);
      });
  Budget budget{.options = options};
  recordIteration(budget, network, {flatten(none), std::move(*estimate), epsilon, kInfinity});
  return budget;
}

}  // namespace ligar
