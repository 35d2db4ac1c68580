#include "core/bounds/neuron_layout.h"
#include "core/design/design_pass.h"
#include "core/ligar/box_rows.h"
#include "core/numeric/parallel.h"
#include "core/numeric/rounding.h"
#include "core/polynomial/error_proof.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

// Rows are tightened well below δy, so that the search can tell how much room a design leaves.
constexpr double kTightenedShare = 0.4;

// The covered samples, with the hinted ones first.
std::vector<std::size_t> visitingOrder(const Samples& samples, const Design& design) {
  std::vector<bool> waiting(samples.size());
  for (const std::size_t sample : design.covered) {
    if (sample >= samples.size()) {
      refuse("the design covers sample {}, but {} has only {}", sample, samples.source.name,
             samples.size());
    }
    waiting[sample] = true;
  }
  std::vector<std::size_t> order;
  for (const auto* list : {&design.costliestSamples, &design.covered}) {
    for (const std::size_t sample : *list) {
      if (sample >= samples.size() || !waiting[sample]) continue;
      waiting[sample] = false;
      order.push_back(sample);
    }
  }
  if (order.empty()) refuse("the design covers no sample");
  return order;
}

Failure whyUnproven(const Network& network, const Design& design, std::size_t layer) {
  const LayerDesign& own = design.layers[layer];
  const double scale = std::ranges::max(own.scales);
  if (!own.series.empty() && isTooWideToProve(*network.layers[layer].activation, {-scale, scale}))
    return {cause::RangeTooWide{layer, scale}};
  return {cause::UnprovenPolynomial{layer}};
}

// Sets a layer's errors from its proven one. Fails the verdict if that is unusable.
void setErrors(const Network& network, const Design& design, std::size_t layer, Verdict& verdict) {
  verdict.epsilon[layer] = errorScales(*network.layers[layer].activation, design.layers[layer]);
  for (double& error : verdict.epsilon[layer]) {
    error = roundUp(error * verdict.layerErrors[layer] + design.options.noiseReserve);
    if (!(error >= 0 && error < kLargestBound) && !verdict.reason)
      failVerdict(verdict, whyUnproven(network, design, layer));
  }
}

std::optional<cause::Escape> findEscape(const Design& design, const Estimate& estimate) {
  for (std::size_t index = 0; index < design.layers.size(); ++index) {
    const LayerDesign& layer = design.layers[index];
    for (std::size_t i = 0; i < layer.roles.size(); ++i) {
      Interval allowed = layer.intervalOf(i);
      if (layer.roles[i] == NeuronRole::LowerPiece) allowed = {-kLargestBound, 0};
      if (layer.roles[i] == NeuronRole::UpperPiece) allowed = {0, kLargestBound};
      const Interval range = estimate.range(index, i);
      if (allowed.contains(range) && allowed.width() > 0) continue;
      cause::Escape escape{index, i, range};
      if (layer.roles[i] == NeuronRole::Polynomial)
        escape.scale = range.upper > allowed.upper ? allowed.upper : -allowed.lower;
      return escape;
    }
  }
  return std::nullopt;
}

/// Part of the way from the potentials to the ends of their intervals. The search widens intervals
/// by what a pass reports, so all of it would be too much.
std::vector<Interval> roomFor(const Design& design, std::vector<Interval> potentials) {
  constexpr double kShare = 0.1;
  auto potential = potentials.begin();
  for (const LayerDesign& layer : design.layers) {
    for (std::size_t i = 0; i < layer.roles.size(); ++i, ++potential) {
      const Interval ends = layer.intervalOf(i);
      *potential = {std::lerp(potential->lower, ends.lower, kShare),
                    std::lerp(potential->upper, ends.upper, kShare)};
    }
  }
  return potentials;
}

/// Sets the verdict's estimate and the rows, and returns the bound on the error. Empty if stopped.
std::optional<double> boundErrors(const Network& network, const Samples& samples,
                                  const Design& design, std::span<const std::size_t> order,
                                  const RangeSettings& ranges, const JobControl& control,
                                  DesignPass& result) {
  const std::span<const double> epsilon = ranges.errorDomain;
  const bool oneBox = design.errorBound == ErrorBound::Ellipsoid && order.size() == 1;
  // A box's centre may lie outside the clip limits, and so its potentials outside the ranges.
  const std::vector<Interval> known =
      oneBox ? std::vector(epsilon.size(), Interval{kInfinity, -kInfinity})
             : potentialHull(network, samples, order, control.stop);
  JacobianCache cache;
  PassPlan plan{ranges, LipschitzMethod::Linear, order, known, cache, design.tunedSamples};
  const std::vector<Interval> room = oneBox ? std::vector<Interval>() : roomFor(design, known);
  plan.ranges.takesShortcuts = design.takesShortcuts;
  plan.ranges.room = room;
  const auto run = [&](RowCollector& rows) {
    std::optional<Estimate> estimate = runPass(network, samples, plan, rows, control);
    if (estimate) result.verdict.estimate = std::move(*estimate);
    return estimate.has_value();
  };
  if (oneBox) {
    BoxRows rows(network, epsilon, control.stop);
    if (!run(rows)) return std::nullopt;
    result.rows = rows.takeRows();
    return rows.provenError();
  }
  BindingRows rows(network, samples.size(), known,
                   {epsilon, kTightenedShare * design.options.outputTolerance});
  if (!run(rows)) return std::nullopt;
  for (const auto row : rows.rows()) result.rows.emplace_back(row.begin(), row.end());
  return rows.provenError(epsilon);
}

// Layer by layer: if the earlier activations err by at most their ε, the pass puts this layer's
// potentials where its polynomials hold, so these err by at most their ε too.
void conclude(const Design& design, double error, Verdict& verdict) {
  if (const auto escape = findEscape(design, verdict.estimate))
    return failVerdict(verdict, {*escape});
  const double tolerance = design.options.outputTolerance;
  verdict.holds = error <= tolerance;
  if (std::isfinite(error)) verdict.provenError = error;
  if (!verdict.holds) failVerdict(verdict, {cause::AboveTolerance{error, tolerance}});
}

}  // namespace

double proveLayer(const Activation& activation, const LayerDesign& layer) {
  if (layer.series.empty())
    return layer.hasPolynomials() ? proveComposite(layer.stages, layer.closing) : 0;
  const double scale = layer.scales.front();
  const bool shared =
      std::ranges::all_of(layer.scales, [&](double other) { return other == scale; }) &&
      std::ranges::all_of(layer.roles,
                          [](NeuronRole role) { return role == NeuronRole::Polynomial; });
  if (!shared || !(scale > kUnderflowSlack && scale < kLargestBound)) return kInfinity;
  return proveErrorUpper(activation, {layer.series, {-scale, scale}});
}

std::vector<double> errorScales(const Activation& activation, const LayerDesign& layer) {
  std::vector<double> scales(layer.roles.size(), activation.isPiecewiseLinear() ? 0 : 1);
  if (!activation.isPiecewiseLinear()) return scales;
  const PieceSlopes slopes = pieceSlopes(activation);
  for (std::size_t i = 0; i < scales.size(); ++i) {
    if (layer.roles[i] != NeuronRole::Polynomial) continue;
    scales[i] =
        roundUp(std::abs(layer.scales[i] * (slopes.upper - slopes.lower))) + kUnderflowSlack;
  }
  return scales;
}

Verdict provePolynomials(const Network& network, const Design& design) {
  const std::size_t layers = design.layers.size();
  Verdict verdict{.layerErrors = std::vector<double>(layers), .epsilon = LayerValues(layers)};
  parallelFor(layers, [&](std::size_t layer, std::size_t) {
    verdict.layerErrors[layer] =
        proveLayer(*network.layers[layer].activation, design.layers[layer]);
  });
  for (std::size_t layer = 0; layer < layers; ++layer) setErrors(network, design, layer, verdict);
  return verdict;
}

std::optional<DesignPass> runDesignPass(const Network& network, const Samples& samples,
                                        const Design& design, const JobControl& control) {
  design.options.validate();
  requireMatching(network, design);
  requireUsable(network, samples, design.options.region);
  const std::vector<std::size_t> order = visitingOrder(samples, design);
  DesignPass result{provePolynomials(network, design)};
  Verdict& verdict = result.verdict;
  if (verdict.reason) return result;

  const std::vector<double> epsilon = flatten(verdict.epsilon);
  const std::optional<double> error =
      boundErrors(network, samples, design, order,
                  {design.options.region, RangeMethod::Crown, epsilon}, control, result);
  if (!error) return std::nullopt;
  conclude(design, *error, verdict);
  return result;
}

std::optional<DesignPass> runFittingPass(const Network& network, const Samples& samples,
                                         Design& design, const LayerFitter& fit,
                                         const JobControl& control) {
  DesignPass result{{.layerErrors = std::vector<double>(design.layers.size()),
                     .epsilon = layerValues(network, 0)}};
  Verdict& verdict = result.verdict;
  std::vector<double> epsilon(network.neuronCount());
  auto next = epsilon.begin();
  RangeSettings settings{design.options.region, RangeMethod::Crown, epsilon};
  settings.beforeErrors = [&](std::size_t layer, std::span<const Interval> ranges) {
    if (verdict.reason) return;
    design.layers[layer] = fit(layer, ranges);
    verdict.layerErrors[layer] =
        proveLayer(*network.layers[layer].activation, design.layers[layer]);
    setErrors(network, design, layer, verdict);
    if (!verdict.reason) next = std::ranges::copy(verdict.epsilon[layer], next).out;
  };
  const std::optional<double> error = boundErrors(
      network, samples, design, visitingOrder(samples, design), settings, control, result);
  if (!error) return std::nullopt;
  // After an overflow the later layers were not fitted, and their infinite ranges escape.
  if (!verdict.reason) conclude(design, *error, verdict);
  return result;
}

void failVerdict(Verdict& verdict, Failure failure) {
  verdict.holds = false;
  verdict.failure = describe(failure);
  verdict.reason = std::make_shared<const Failure>(std::move(failure));
}

std::optional<double> enforceErrorLimit(const DesignOptions& options, Verdict& verdict) {
  constexpr double kRoundingRoom = 1 + 1e-6;
  double largest = 0;
  for (const double error : flatten(verdict.epsilon)) largest = std::max(largest, error);
  if (largest <= options.errorLimit * kRoundingRoom) return std::nullopt;
  failVerdict(verdict, {cause::AboveErrorLimit{largest, options.errorLimit}});
  return largest;
}

std::optional<Verdict> verifyDesign(const Network& network, const Samples& samples,
                                    const Design& design, const JobControl& control) {
  std::optional<DesignPass> pass = runDesignPass(network, samples, design, control);
  if (!pass) return std::nullopt;
  if (pass->verdict.holds) enforceErrorLimit(design.options, pass->verdict);
  return std::move(pass->verdict);
}

}  // namespace ligar
