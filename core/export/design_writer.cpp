#include "core/design/design_advice.h"
#include "core/export/design_fields.h"
#include "core/network/weights_digest.h"

namespace ligar {
namespace {

// Lets the claim stand when another processor rounds the same proof differently.
constexpr double kClaimRoom = 1 + 1e-10;
// There it may also end its searches for slopes and for an ellipsoid elsewhere.
constexpr double kBoxClaimRoom = 1 + 5e-4;

Json costJson(const Network& network, const Design& design, std::optional<int> levelsBetween) {
  const bool complete = design.layers.size() == network.layers.size();
  const DesignCost cost = complete ? designCost(network, design) : DesignCost{};
  const auto known = [complete](int value) { return complete ? Json(value) : Json(); };
  return {{"depth", known(cost.depth)},
          {"depth_with_linear", known(cost.depthWithLinear)},
          {"multiplications", known(cost.multiplications)},
          {"bootstraps", complete && levelsBetween
                             ? toJson(countBootstraps(network, design, *levelsBetween))
                             : Json()}};
}

Json holdoutJson(const DesignResult& result, const HoldoutReport& holdout, bool isUnseen) {
  return {{"count", holdout.count},
          {"unseen", isUnseen},
          {"escaped", holdout.escaped},
          {"exceeded", holdout.exceeded},
          {"confidence", HoldoutReport::kConfidence},
          {"escape_rate_bound", holdout.escapeRateBound},
          {"exceed_rate_bound", holdout.exceedRateBound},
          {"largest_error", holdout.largestError},
          {"largest_reach", holdout.largestReach},
          {"sufficient_margin", toJson(sufficientMargin(result, holdout))},
          {"accuracy_before", toJson(holdout.accuracyBefore)},
          {"accuracy_after", toJson(holdout.accuracyAfter)}};
}

Json escapeEstimateJson(const std::optional<EscapeEstimate>& estimate) {
  if (!estimate) return {};
  return {{"count", estimate->count},
          {"escaped", estimate->escaped},
          {"rate", static_cast<double>(estimate->escaped) / static_cast<double>(estimate->count)}};
}

Json wholeBoxJson(const WholeBoxCost* cost, std::optional<BoxOrigin> origin) {
  if (cost == nullptr) return {};
  return {{"depth", toJson(cost->depth)},
          {"box_origin", toJson(origin)},
          {"failure", cost->failure ? Json(describe(*cost->failure)) : Json()}};
}

Json layersJson(const Network& network, const DesignResult& result) {
  const Backend backend = result.design.options.composite.backend;
  const std::vector<double>& errors = result.verdict.layerErrors;
  Json layers = Json::array();
  for (const LayerDesign& layer : result.design.layers) {
    const std::size_t index = layers.size();
    const Activation& activation = *network.layers[index].activation;
    layers.push_back(
        {{"activation", activation.name()},
         {"negative_slope",
          activation.isPiecewiseLinear() ? Json(pieceSlopes(activation).lower) : Json()},
         {"depth", layerDepth(layer, backend)},
         {"multiplications", layerMultiplications(layer, backend)},
         {"shared_range", index < result.sharedLayers.size() && result.sharedLayers[index]},
         {"error_upper", index < errors.size() ? Json(errors[index]) : Json()}});
    layers.back().update(toJson(layer));
  }
  return layers;
}

}  // namespace

Json designParameters(const ReportInputs& inputs, const DesignOptions& options) {
  Json parameters = inputParameters(inputs);
  parameters["network"]["weights_sha256"] = weightsDigest(inputs.network);
  parameters["samples"]["divided_by"] = inputs.samples.divisor;
  parameters.update(toJson(options));
  return parameters;
}

Json verdictJson(const Design& design, const Verdict& verdict) {
  return {{"certified", verdict.holds},
          {"certified_error", verdict.holds ? toJson(verdict.provenError) : Json()},
          {"failure", verdict.holds ? Json() : Json(verdict.failure)},
          {"covered", verdict.holds ? design.covered.size() : 0}};
}

std::string designText(const ReportInputs& inputs, const DesignResult& result,
                       const HoldoutReport* holdout, const DesignExtras& extras) {
  const Design& design = result.design;
  Json parameters = designParameters(inputs, design.options);
  parameters["holdout"] = extras.holdoutSource != nullptr ? toJson(*extras.holdoutSource) : Json();
  parameters["levels_between"] = toJson(extras.levelsBetween);

  Json results = verdictJson(design, result.verdict);
  const auto asStored = [&](const DesignClaims& claims) {
    return StoredDesign{.design = design,
                        .weightsSha256 = parameters["network"]["weights_sha256"],
                        .samples = inputs.samples.source,
                        .reading = inputs.reading,
                        .claims = claims};
  };
  if (result.verdict.holds) {
    const double room = design.errorBound == ErrorBound::Ellipsoid ? kBoxClaimRoom : kClaimRoom;
    const double error =
        std::min(result.verdict.provenError.value() * room, design.options.outputTolerance);
    results["certified_error"] = error;
    results["proof_sha256"] = proofDigest(asStored({.error = error}));
  }
  results["measured"] = design.options.measured;
  results["measured_error"] = result.measurement ? Json(result.measurement->error) : Json();
  if (result.isMeasured())
    results["measurement_sha256"] =
        measurementDigest(asStored({.measuredError = result.measurement->error}));
  results["record_sha256"] = nullptr;
  results["smallest_delta_y"] = toJson(result.smallestTolerance);
  results.update(costJson(inputs.network, design, extras.levelsBetween));
  results["holdout"] =
      holdout != nullptr ? holdoutJson(result, *holdout, extras.isHoldoutUnseen) : Json();
  // Through text, so that the digest is of what a reader will find.
  results["record_sha256"] = recordDigest(
      nlohmann::json::parse(reportText("design", parameters, {{"holdout", results["holdout"]}})));
  results["worst_found_error"] = toJson(result.worstFoundError);
  results["escape_estimate"] = escapeEstimateJson(result.escapeEstimate);
  results["every_input"] = wholeBoxJson(extras.wholeBox, extras.wholeBoxOrigin);
  if (const Samples& samples = inputs.samples;
      samples.size() == 1 && !samples.radii.empty() && !inputs.reading.box) {
    results["box_centre"] = toJson(samples.values.values());
    results["box_radii"] = toJson(samples.radii.values());
  }
  results["trade_off"] = Json::array();
  for (const DepthEstimate& point : result.tradeOff)
    results["trade_off"].push_back({{"depth", point.depth}, {"estimated_error", point.error}});
  results["layers"] = layersJson(inputs.network, result);
  results.update(toJson(design));
  return reportText("design", parameters, results, kDesignVersion);
}

}  // namespace ligar
