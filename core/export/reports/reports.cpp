#include "core/export/reports/reports.h"

#include <nlohmann/json.hpp>

#include "core/export/reports/report_json.h"
#include "core/ligar/coverage.h"
#include "core/network/evaluation.h"
#include "core/network/polynomial_model.h"
#include "core/network/weight_table.h"

namespace ligar {
namespace {

constexpr std::size_t kCostliestListed = 10;

Json infoParameters(const Provenance& source, const Normalisation& normalisation) {
  Json parameters{{"network", toJson(source)}};
  parameters.update(toJson(normalisation));
  return parameters;
}

Json passParameters(const ReportInputs& inputs, const InputRegion& region, double errorLimit) {
  Json parameters = inputParameters(inputs);
  parameters.update(toJson(region));
  parameters["delta_eps"] = errorLimit;
  return parameters;
}

Json affineJson(const Affine& affine) {
  Json terms = Json::array();
  for (const Term& term : affine.terms)
    terms.push_back({{"layer", term.source == 0 ? Json() : Json(term.source - 1)},
                     {"nonzero_weights", term.weights.nonZeros()},
                     {"stored_weights", term.weights.byOutput().storedWeights()}});
  return {{"size", affine.size()}, {"reads", terms}};
}

Json originJson(const Layer& layer) {
  const LayerOrigin& origin = layer.origin;
  return {{"name", origin.name},
          {"kind", optionName(origin.kind)},
          {"shape", origin.shape.empty() ? std::vector{layer.size()} : origin.shape},
          {"channels", optionName(origin.channels)},
          {"round", origin.round > 0 ? Json(origin.round) : Json()}};
}

Json estimateLayers(const Network& network, const Estimate& estimate) {
  const std::vector<std::size_t> stable = stableCounts(network, estimate);
  Json layers = Json::array();
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer)
    layers.push_back({{"stable", stable[layer]},
                      {"lower", estimate.lower[layer]},
                      {"upper", estimate.upper[layer]},
                      {"lipschitz", estimate.lipschitz[layer]}});
  return layers;
}

Json iterationLayers(const Network& network, const Iteration& iteration) {
  Json layers = estimateLayers(network, iteration.estimate);
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    layers[layer]["epsilon"] = iteration.certified() ? Json(iteration.epsilon[layer]) : Json();
    layers[layer]["error_domain"] = iteration.errorDomain[layer];
  }
  return layers;
}

Json iterationSummary(const Iteration& iteration) {
  return {{"certified", iteration.certified()},
          {"certified_error", toJson(iteration.certifiedError)},
          {"total_degree", toJson(iteration.totalDegree)}};
}

Json costliestSamples(const Budget& budget) {
  Json list = Json::array();
  const std::vector<double> needed = neededDegrees(budget);
  for (const std::size_t sample : samplesByCost(budget)) {
    if (list.size() == kCostliestListed) break;
    list.push_back({{"sample", sample}, {"cost", needed[sample]}});
  }
  return list;
}

}  // namespace

std::string infoReport(const Network& network, const Normalisation& normalisation) {
  Json layers = Json::array();
  for (const Layer& layer : network.layers) {
    layers.push_back({{"name", layer.name},
                      {"activation", layer.activation->name()},
                      {"origin", originJson(layer)}});
    layers.back().update(affineJson(layer.potential));
  }
  return reportText("info", infoParameters(network.source, normalisation),
                    {{"input_shape", network.inputShape},
                     {"polynomial", false},
                     {"neurons", network.neuronCount()},
                     {"layers", layers},
                     {"output", affineJson(network.output)}});
}

Json polynomialCostJson(const PolynomialModel& model) {
  Json operators = Json::array();
  for (const OperatorCost& cost : model.operators) {
    operators.push_back(
        {{"name", cost.name}, {"depth", cost.depth}, {"multiplications", cost.multiplications}});
  }
  return {{"polynomial", true},
          {"depth", model.depth},
          {"multiplications", model.multiplications},
          {"operators", operators}};
}

std::string infoReport(const PolynomialModel& model, const Normalisation& normalisation) {
  Json results{{"input_shape", model.inputShape}, {"output", {{"size", model.outputSize()}}}};
  results.update(polynomialCostJson(model));
  return reportText("info", infoParameters(model.source, normalisation), results);
}

std::string evalReport(const ReportInputs& inputs, const Matrix& outputs) {
  const std::vector<int>& labels = inputs.samples.labels;
  return reportText(
      "eval", inputParameters(inputs),
      {{"output_shape", {outputs.rows(), outputs.columns()}},
       {"accuracy", labels.empty()
                        ? Json()
                        : Json(accuracy(outputs, labels, decisionThreshold(inputs.network)))}});
}

std::string boundsReport(const ReportInputs& inputs, const BoundsOptions& options,
                         double errorLimit, const Estimate& estimate) {
  Json parameters = passParameters(inputs, options.region, errorLimit);
  parameters["ranges"] = optionName(options.ranges);
  parameters["lipschitz"] = optionName(options.lipschitz);
  return reportText("bounds", parameters,
                    {{"overflowed_samples", estimate.overflowedSamples},
                     {"used_cheaper_bounds", estimate.usedCheaperBounds},
                     {"layers", estimateLayers(inputs.network, estimate)}});
}

std::string allocateReport(const ReportInputs& inputs, const Budget& budget) {
  const BudgetOptions& options = budget.options;
  Json parameters = passParameters(inputs, options.region, options.errorLimit);
  parameters["delta_y"] = options.outputTolerance;
  parameters["method"] = optionName(options.method);
  parameters["threshold"] = options.threshold;
  parameters["coverage"] = options.coverage;

  Json results = iterationSummary(budget.certified() ? budget.bestIteration() : Iteration{});
  results["covered"] = budget.certified() ? budget.covered.size() : 0;
  results["left_out"] = leftOutSamples(budget);
  results["costliest_samples"] = costliestSamples(budget);
  results["duality_gap"] = budget.certified() && options.method == Method::Tight
                               ? Json(budget.bestIteration().dualityGap)
                               : Json();
  results["worst_found_error"] = toJson(budget.worstFoundError);
  results["converged"] = budget.stopReason == StopReason::Converged;
  results["stop_reason"] = optionName(budget.stopReason);
  results["best_iteration"] = toJson(budget.best);
  results["iterations"] = Json::array();
  for (const Iteration& iteration : budget.iterations)
    results["iterations"].push_back(iterationSummary(iteration));
  const Iteration none;
  const Iteration& reported = budget.iterations.empty() ? none : reportedIteration(budget);
  results["overflowed_layer"] = toJson(reported.estimate.overflowedLayer);
  results["overflowed_samples"] = reported.estimate.overflowedSamples;
  results["used_cheaper_bounds"] = reported.estimate.usedCheaperBounds;
  results["layers"] =
      budget.iterations.empty() ? Json::array() : iterationLayers(inputs.network, reported);
  return reportText("allocate", parameters, results);
}

std::string remezReport(const Activation& activation, const MinimaxFit& fit) {
  Json parameters{{"activation", activation.name()},
                  {"lower", fit.series.range.lower},
                  {"upper", fit.series.range.upper},
                  {"degree", fit.series.degree()}};
  for (const auto& [key, value] : activation.parameters()) parameters[std::string(key)] = value;
  return reportText("remez", parameters,
                    {{"error_lower", fit.errorLower},
                     {"error_upper", fit.errorUpper},
                     {"coefficients", fit.series.coefficients},
                     {"alternation_points", fit.alternationPoints}});
}

}  // namespace ligar
