#include "core/design/design_advice.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/bounds/neuron_layout.h"
#include "core/design/search_effort.h"

namespace ligar {
namespace {

// The polynomial network's potentials differ a little from the original's, which were measured.
constexpr double kMarginRoom = 1.02;
// Beyond this a margin costs several levels a layer, so other remedies are worth naming too.
constexpr double kCostlyMargin = 100;

/// With centre c and half-width h, a margin m gives a neuron the scale |c| + m·h.
struct MarginNeed {
  double toGetPolynomial;  ///< Above this its interval holds 0, so no linear piece replaces it.
  double toHoldPotentials;
  bool leavesItsInterval;
};

MarginNeed marginNeed(NeuronRole role, double scale, Interval proven, Interval scaledHeldOut) {
  const double centre = std::abs(proven.lower + proven.upper) / 2;
  const double halfWidth = proven.width() / 2;
  const bool leaves = role == NeuronRole::Polynomial   ? scaledHeldOut.magnitude() > 1
                      : role == NeuronRole::LowerPiece ? scaledHeldOut.upper > 0
                                                       : scaledHeldOut.lower < 0;
  return {centre / halfWidth, (scaledHeldOut.magnitude() * scale - centre) / halfWidth, leaves};
}

/// A smooth layer's neurons share the largest of their scales, and a shared range is the hull of
/// all.
MarginNeed sharedMarginNeed(const DesignResult& result, std::size_t layer,
                            const std::vector<Interval>& scaledHeldOut) {
  double reach = 0;
  for (const Interval& scaled : scaledHeldOut) reach = std::max(reach, scaled.magnitude());
  const std::vector<double>& scales = result.design.layers[layer].scales;
  const Interval whole{std::ranges::min(result.exactRanges.lower[layer]),
                       std::ranges::max(result.exactRanges.upper[layer])};
  const bool smooth = !result.design.layers[layer].series.empty();
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < scales.size(); ++i) {
    const MarginNeed own =
        marginNeed(NeuronRole::Polynomial, scales[i],
                   smooth ? result.exactRanges.range(layer, i) : whole, {-reach, reach});
    least = std::min(least, own.toHoldPotentials);
  }
  return {0, reach > 1 ? least : 0, reach > 1};
}

std::vector<MarginNeed> marginNeeds(const DesignResult& result, const HoldoutReport& holdout) {
  std::vector<MarginNeed> needs;
  for (std::size_t index = 0; index < result.exactRanges.lower.size(); ++index) {
    const LayerDesign& layer = result.design.layers[index];
    if (!layer.series.empty() ||
        (index < result.sharedLayers.size() && result.sharedLayers[index])) {
      needs.push_back(sharedMarginNeed(result, index, holdout.scaledPotentials[index]));
      continue;
    }
    for (std::size_t i = 0; i < layer.roles.size(); ++i) {
      needs.push_back(marginNeed(layer.roles[i], std::abs(layer.scales[i]),
                                 result.exactRanges.range(index, i),
                                 holdout.scaledPotentials[index][i]));
    }
  }
  return needs;
}

double withRoom(double margin) {
  return std::ceil(margin * kMarginRoom * 10) / 10;
}

/// The first layer that errs by more than δε, or else the one with the widest range.
std::optional<WideLayer> widestLayer(const DesignResult& result) {
  const Verdict& verdict = result.verdict;
  if (verdict.estimate.lower.empty() || verdict.estimate.overflowedLayer) return std::nullopt;
  WideLayer widest{0, 0};
  for (std::size_t layer = 0; layer < verdict.epsilon.size(); ++layer) {
    const WideLayer own{layer, std::max(-std::ranges::min(verdict.estimate.lower[layer]),
                                        std::ranges::max(verdict.estimate.upper[layer]))};
    if (std::ranges::max(verdict.epsilon[layer]) > result.design.options.errorLimit) return own;
    if (own.magnitude > widest.magnitude) widest = own;
  }
  return widest;
}

/// Those that make the intervals fit the samples less closely.
std::vector<Remedy> looserIntervals(const DesignResult& result) {
  if (!result.escapeEstimate) return {};
  for (std::size_t index = 0; index < result.sharedLayers.size(); ++index) {
    if (!result.sharedLayers[index] && result.design.layers[index].series.empty())
      return {Remedy::SharedScales, Remedy::EveryInput};
  }
  return {Remedy::EveryInput};
}

}  // namespace

std::optional<double> sufficientMargin(const DesignResult& result, const HoldoutReport& holdout) {
  const std::vector<MarginNeed> needs = marginNeeds(result, holdout);
  // The errors of earlier layers alone can push a potential out, and then a little room will do.
  if (holdout.escaped == 0 && std::ranges::none_of(needs, &MarginNeed::leavesItsInterval))
    return std::nullopt;
  double margin = withRoom(result.design.options.margin);
  // A larger margin gives more neurons a polynomial, whose intervals must then hold too.
  for (double before = 0; before < margin;) {
    before = margin;
    for (const MarginNeed& need : needs) {
      if (need.leavesItsInterval || need.toGetPolynomial < margin)
        margin = std::max(margin, withRoom(need.toHoldPotentials));
      if (need.leavesItsInterval) margin = std::max(margin, withRoom(need.toGetPolynomial));
    }
  }
  return margin <= kLargestMargin ? std::optional(margin) : std::nullopt;
}

std::optional<Failure> holdoutFailure(const DesignResult& result, const HoldoutReport& holdout) {
  if (holdout.escaped == 0 && holdout.exceeded == 0) return std::nullopt;
  const Sufficient sufficient{.margin = sufficientMargin(result, holdout)};
  std::vector<Remedy> remedies;
  if (sufficient.margin.value_or(kLargestMargin) > kCostlyMargin)
    remedies = {Remedy::MoreSamples, Remedy::LargerRadius};
  std::ranges::copy(looserIntervals(result), std::back_inserter(remedies));
  if (holdout.escaped == 0)
    return Failure{cause::HeldOutErrors{holdout.exceeded, holdout.count, holdout.largestError},
                   remedies, sufficient};
  if (!sufficient.margin)
    return Failure{cause::HeldOutBeyondAnyMargin{holdout.escaped, holdout.count}, remedies};
  return Failure{
      cause::HeldOutEscapes{holdout.escaped, holdout.count, result.design.options.margin}, remedies,
      sufficient};
}

std::optional<Failure> escapeWarning(const DesignResult& result, const HoldoutReport* holdout) {
  if (holdout != nullptr) return holdoutFailure(result, *holdout);
  const std::optional<EscapeEstimate>& estimate = result.escapeEstimate;
  if (!estimate || estimate->escaped == 0) return std::nullopt;
  Failure warning{cause::LikelyEscapes{estimate->escaped, estimate->count},
                  {Remedy::LargerMargin, Remedy::MoreSamples}};
  std::ranges::copy(looserIntervals(result), std::back_inserter(warning.remedies));
  return warning;
}

Failure designFailure(const DesignResult& result, const Samples& samples) {
  using enum Remedy;
  const DesignOptions& options = result.design.options;
  Failure failure = *result.verdict.reason;
  if (options.measured) return failure;
  if (result.smallestTolerance)
    failure.cause = cause::AboveTolerance{std::nullopt, options.outputTolerance};
  if (std::holds_alternative<cause::AboveTolerance>(failure.cause))
    failure.remedies = {SmallerRadius, SmallerBox, SmallerMargin, LowerCoverage,
                        SmallerNoiseReserve};
  if (std::holds_alternative<cause::Escape>(failure.cause))
    failure.remedies = {LargerMargin, SmallerRadius, SmallerBox, SmallerErrorLimit};
  const bool tooCoarse = std::holds_alternative<cause::AboveTolerance>(failure.cause) ||
                         std::holds_alternative<cause::AboveErrorLimit>(failure.cause);
  if (tooCoarse && !samples.radii.empty() && !result.verdict.epsilon.empty()) {
    // Where the reserve makes up most of the errors, no layer is to blame.
    if (std::ranges::max(flatten(result.verdict.epsilon)) > 2 * options.noiseReserve)
      failure.wideLayer = widestLayer(result);
    if (failure.remedies.empty()) failure.remedies = {SmallerBox};
    failure.remedies.push_back(SamplesInstead);
  }
  if (std::holds_alternative<cause::RangeTooWide>(failure.cause))
    failure.remedies = {SmallerRadius, SmallerBox, SmallerMargin, SamplesInstead};
  const bool proofFellShort = std::holds_alternative<cause::AboveTolerance>(failure.cause) ||
                              std::holds_alternative<cause::Escape>(failure.cause) ||
                              std::holds_alternative<cause::Overflow>(failure.cause);
  if (proofFellShort && samples.radii.empty()) failure.remedies.push_back(Measured);
  if (options.margin == 1) std::erase(failure.remedies, SmallerMargin);
  if (options.noiseReserve == 0) std::erase(failure.remedies, SmallerNoiseReserve);
  return withPossibleRemedies(std::move(failure), options.region, samples);
}

DesignOptions forEveryInput(DesignOptions options) {
  options.region = {};
  options.coverage = 1;
  options.margin = 1;
  options.scales = Scales::Auto;
  options.measured = false;
  return options;
}

DesignOptions forMeasuring(DesignOptions options) {
  options.coverage = 1;
  options.noiseReserve = 0;
  options.measured = true;
  return options;
}

WholeBoxCost wholeBoxCost(const Network& network, const Samples& box, const DesignResult& result) {
  if (result.verdict.holds)
    return {designCost(network, result.design).depth, result.verdict.provenError};
  Failure failure = designFailure(result, box);
  failure.remedies.clear();
  return {.failure = failure};
}

std::optional<WholeBoxCost> wholeBoxCost(const Network& network, const Samples& box,
                                         const DesignOptions& options, const JobControl& control) {
  const std::optional<DesignResult> result = searchDesign(
      network, box, forEveryInput(options), {.refines = false, .explains = false}, control);
  if (!result) return std::nullopt;
  return wholeBoxCost(network, box, *result);
}

}  // namespace ligar
