#include "core/bounds/estimate.h"

#include "core/bounds/lipschitz_collector.h"
#include "core/bounds/neuron_layout.h"
#include "core/bounds/pass.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {

Interval InputRegion::around(const Samples& samples, std::size_t sample, std::size_t input) const {
  const double value = samples.values(sample, input);
  const double own = samples.radii.empty() ? 0 : samples.radii(sample, input);
  const Interval box = widened(widened({value, value}, own), radius);
  if (!clip) return box;
  return {std::max(box.lower, clip->lower), std::min(box.upper, clip->upper)};
}

void InputRegion::validate() const {
  if (!std::isfinite(radius) || radius < 0)
    refuse("δx must be a finite number, at least 0, not {}", radius);
  if (clip && !(clip->lower <= clip->upper))
    refuse("the clip limits {}:{} are not in order", clip->lower, clip->upper);
}

std::vector<std::size_t> stableCounts(const Network& network, const Estimate& estimate) {
  std::vector<std::size_t> counts(network.layers.size());
  for (std::size_t layer = 0; layer < counts.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron) {
      counts[layer] += network.layers[layer].activation->isLinearOn(estimate.range(layer, neuron));
    }
  }
  return counts;
}

std::optional<Estimate> estimateBounds(const Network& network, const Samples& samples,
                                       const LayerValues& errorDomain, const BoundsOptions& options,
                                       const JobControl& control) {
  requireUsable(network, samples, options.region);
  const std::vector<double> domain = flatten(errorDomain);
  if (domain.size() != network.neuronCount() || !std::ranges::all_of(domain, [](double error) {
        return std::isfinite(error) && error >= 0;
      })) {
    refuse("δε must be a finite number, at least 0, for every neuron");
  }
  const std::vector<std::size_t> order = everySample(samples);
  const std::vector<Interval> known = potentialHull(network, samples, order, control.stop);
  const RangeSettings ranges{options.region, options.ranges, domain,
                             options.ranges == RangeMethod::Crown};
  JacobianCache cache;
  LipschitzCollector collector(network, samples.size());
  return runPass(network, samples, {ranges, options.lipschitz, order, known, cache}, collector,
                 control);
}

}  // namespace ligar
