#include "core/design/design_search.h"

#include "core/bounds/pass.h"
#include "core/design/confirmed_advice.h"
#include "core/design/measured_search.h"
#include "core/design/plan_search.h"
#include "core/design/polynomial_network.h"
#include "core/design/worst_input.h"

namespace ligar {
namespace {

/// Ranges that were shared unasked must not be the reason for a failure.
std::optional<DesignResult> searchWithEitherScales(const Network& network, const Samples& samples,
                                                   DesignOptions options,
                                                   const SearchEffort& effort,
                                                   const JobControl& control) {
  std::optional<DesignResult> result = searchPlans(network, samples, options, effort, control);
  if (!result || result->verdict.holds || options.scales != Scales::Auto ||
      std::ranges::count(result->sharedLayers, true) == 0)
    return result;
  options.scales = Scales::Neuron;
  return searchPlans(network, samples, options, effort, control);
}

/// The samples that the coverage leaves out are the likeliest to escape.
void countUncovered(const Network& network, const Samples& samples, const Design& design,
                    EscapeEstimate& estimate) {
  std::vector<std::size_t> uncovered;
  std::ranges::set_difference(everySample(samples), design.covered, std::back_inserter(uncovered));
  if (uncovered.empty()) return;
  estimate.count += uncovered.size();
  estimate.escaped += std::ranges::count(
      runPolynomials(network, design, samples.select(uncovered).values).escaped, 1);
}

}  // namespace

std::optional<DesignResult> searchDesign(const Network& network, const Samples& samples,
                                         DesignOptions options, const SearchEffort& effort,
                                         const JobControl& control) {
  options.validate();
  options.margin = options.resolveMargin(samples);
  requireUsable(network, samples, options.region);
  if (options.measured) return searchMeasured(network, samples, options, control);
  std::optional<DesignResult> result =
      searchWithEitherScales(network, samples, options, effort, control);
  if (result && result->verdict.holds && result->escapeEstimate)
    countUncovered(network, samples, result->design, *result->escapeEstimate);
  if (!result || !effort.explains) return result;
  if (!result->verdict.holds) {
    // What works without tuned slopes works with them, since that search comes first.
    confirmAdvice(*result, options, [&](const DesignOptions& tried) {
      return searchWithEitherScales(network, samples, tried, {.refines = false}, control);
    });
  } else if (!samples.radii.empty()) {
    result->worstFoundError = searchWorstInput(network, samples, result->design, control);
  }
  if (control.stopRequested()) return std::nullopt;
  return result;
}

}  // namespace ligar
