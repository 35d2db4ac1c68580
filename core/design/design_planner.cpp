#include "core/design/design_planner.h"

#include <numeric>

#include "core/bounds/neuron_layout.h"
#include "core/design/design_pass.h"
#include "core/numeric/parallel.h"
#include "core/numeric/rounding.h"
#include "core/polynomial/remez.h"

namespace ligar {
namespace {

// A fit this close, for its scale, cannot be proven any closer.
constexpr double kRoundingLevel = 1e-12;
// Within this share of a scale, the errors that were found for it are near enough to plan with.
constexpr double kSameScale = 0.01;

double total(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

}  // namespace

DesignPlanner::DesignPlanner(const Network& network, const DesignOptions& options,
                             std::vector<bool> shared, bool lopsided)
    : network_(network),
      options_(options),
      shared_(std::move(shared)),
      lopsided_(lopsided && options.composite.form == Form::Best),
      starts_(layerStarts(network)) {}

LayerDesign DesignPlanner::intervals(std::size_t layer, std::span<const Interval> ranges,
                                     double lowerEnd) const {
  return intervalsFor(*network_.layers[layer].activation, ranges,
                      {margin_, options_.noiseReserve, shared_[layer], lowerEnd});
}

void DesignPlanner::setRanges(const Estimate& estimate, double headroom,
                              const std::stop_token& stop) {
  margin_ = std::max(options_.margin, 1 + headroom);
  layers_.resize(network_.layers.size());
  parallelFor(layers_.size(), [&](std::size_t layer, std::size_t) {
    layers_[layer].ranges = layerRanges(estimate, layer);
    if (!network_.layers[layer].activation->isPiecewiseLinear()) fitSeries(layer, stop);
  });
}

void DesignPlanner::fitSeries(std::size_t layer, const std::stop_token& stop) {
  PlannedLayer& planned = layers_[layer];
  const double scale = intervals(layer, planned.ranges, -1).scales.front();
  if (std::abs(scale - planned.seriesScale) <= kSameScale * scale) return;
  planned.seriesScale = scale;
  planned.candidates.clear();
  planned.series.clear();
  const Backend backend = options_.composite.backend;
  for (int depth = 1; highestDegree(backend, depth) <= kMaxSeriesDegree; ++depth) {
    const int degree = highestDegree(backend, depth);
    MinimaxFit fit =
        fitMinimax(*network_.layers[layer].activation, {-scale, scale}, degree, {stop});
    const double error = std::min(fit.errorUpper, kLargestBound);
    planned.candidates.push_back(
        {{depth, seriesMultiplications(backend, degree, false)}, {}, degree, error});
    planned.series[degree] = std::move(fit.series.coefficients);
    if (fit.stopped || error < kRoundingLevel * (1 + scale)) break;
  }
}

void DesignPlanner::setRows(const Rows& rows) {
  std::vector<double> largest(network_.neuronCount());
  noiseErrors_.clear();
  for (const std::vector<double>& row : rows) {
    double& noiseError = noiseErrors_.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const double bound = std::min(row[i], kLargestBound);
      largest[i] = std::max(largest[i], bound);
      noiseError += bound * options_.noiseReserve;
    }
  }
  parallelFor(layers_.size(), [&](std::size_t layer, std::size_t) {
    PlannedLayer& planned = layers_[layer];
    planned.centred = weigh(layer, -1, rows);
    if (!network_.layers[layer].activation->isPiecewiseLinear()) return;
    if (lopsided_ && !shared_[layer]) {
      planned.lowerEnd = bestLowerEnd(planned.ranges, std::span(largest).subspan(starts_[layer]));
      planned.lopsided = weigh(layer, planned.lowerEnd, rows);
    }
  });
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    if (network_.layers[layer].activation->isPiecewiseLinear()) listShapes(layer);
  }
}

DesignPlanner::Weights DesignPlanner::weigh(std::size_t layer, double lowerEnd,
                                            const Rows& rows) const {
  const std::vector<double> scales = errorScales(*network_.layers[layer].activation,
                                                 intervals(layer, layers_[layer].ranges, lowerEnd));
  Weights weights{.largest = std::ranges::max(scales)};
  for (const std::vector<double>& row : rows) {
    double& sum = weights.byRow.emplace_back();
    for (std::size_t i = 0; i < scales.size(); ++i)
      sum += std::min(row[starts_[layer] + i], kLargestBound) * scales[i];
  }
  return weights;
}

void DesignPlanner::listShapes(std::size_t layer) {
  PlannedLayer& planned = layers_[layer];
  planned.candidates.clear();
  if (planned.centred.largest == 0) return planned.candidates.push_back({});
  const auto [shapes, isNew] = shapesByLowerEnd_.try_emplace(planned.lowerEnd);
  for (int depth = 1; isNew && depth <= kMaxCompositeDepth; ++depth) {
    for (const ReluShape& shape : shapesOfDepth(depth, options_.composite, planned.lowerEnd))
      shapes->second.push_back(
          {shape.cost(options_.composite.backend), shape, 0, shape.expectedError()});
  }
  planned.candidates = shapes->second;
  for (LayerChoice& candidate : planned.candidates) {
    if (const auto proven = provenErrors_.find(candidate.shape); proven != provenErrors_.end())
      candidate.error = proven->second;
  }
}

bool DesignPlanner::fit(const Plan& plan) {
  std::vector<ReluShape> shapes;
  for (const LayerChoice& candidate : plan.layers) {
    const bool hasShape = candidate.cost.levels > 0 && candidate.seriesDegree == 0;
    if (hasShape && provenErrors_.try_emplace(candidate.shape).second)
      shapes.push_back(candidate.shape);
  }
  parallelFor(shapes.size(), [&](std::size_t index, std::size_t) { fitShape(shapes[index]); });
  for (const ReluShape& shape : shapes) {
    const double error = provenErrors_[shape] = std::min(fitShape(shape).errorUpper, kLargestBound);
    for (PlannedLayer& layer : layers_) {
      for (LayerChoice& candidate : layer.candidates) {
        if (candidate.cost.levels > 0 && candidate.seriesDegree == 0 && candidate.shape == shape)
          candidate.error = error;
      }
    }
  }
  return !shapes.empty();
}

std::vector<LayerChoice> DesignPlanner::allowed(std::size_t layer) const {
  const PlannedLayer& planned = layers_[layer];
  const auto largestError = [&](const LayerChoice& candidate) {
    return planned.weightsOf(candidate).largest * candidate.error + options_.noiseReserve;
  };
  std::vector<LayerChoice> candidates = planned.candidates;
  std::erase_if(candidates, [&](const LayerChoice& candidate) {
    return !(largestError(candidate) <= options_.errorLimit);
  });
  if (candidates.empty()) return {std::ranges::min(planned.candidates, {}, largestError)};
  return candidates;
}

Plan DesignPlanner::assess(std::vector<LayerChoice> layers) const {
  std::vector<double> errors = noiseErrors_;
  std::vector<int> depths;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    const std::vector<double>& weights = layers_[layer].weightsOf(layers[layer]).byRow;
    for (std::size_t row = 0; row < errors.size(); ++row)
      errors[row] += weights[row] * layers[layer].error;
    depths.push_back(layers[layer].cost.levels);
  }
  return {std::move(layers), longestPath(network_, depths), std::ranges::max(errors)};
}

// The knapsack has one weight for a layer and row, so there a lopsided polynomial's error takes the
// mean ratio of its weights to the others.
std::vector<Plan> DesignPlanner::plans() const {
  DepthProblem problem{.weights = Rows(noiseErrors_.size()), .constants = noiseErrors_};
  std::vector<std::vector<LayerChoice>> offered(layers_.size());
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    const PlannedLayer& planned = layers_[layer];
    for (std::size_t row = 0; row < problem.weights.size(); ++row)
      problem.weights[row].push_back(planned.centred.byRow[row]);
    const double ratio = (total(planned.lopsided.byRow) + kLeastNormal) /
                         (total(planned.centred.byRow) + kLeastNormal);
    std::vector<DepthOption>& options = problem.options.emplace_back();
    for (const LayerChoice& candidate : allowed(layer)) {
      const double error = candidate.error * (candidate.shape.lowerEnd == -1 ? 1 : ratio);
      if (!options.empty() && error >= options.back().error) continue;
      if (options.empty() || options.back().depth < candidate.cost.levels) {
        options.emplace_back();
        offered[layer].emplace_back();
      }
      options.back() = {candidate.cost.levels, error};
      offered[layer].back() = candidate;
    }
  }
  std::vector<Plan> plans;
  for (const DepthChoice& choice : tradeDepthForError(problem)) {
    std::vector<LayerChoice> layers;
    for (const std::size_t option : choice.options)
      layers.push_back(offered[layers.size()][option]);
    plans.push_back(assess(std::move(layers)));
  }
  return plans;
}

// Greedy: each step takes the change of one layer that saves most products for the error it adds.
Plan DesignPlanner::withFewestProducts(Plan plan, double tolerance) const {
  while (true) {
    std::optional<Plan> best;
    double bestPrice = kInfinity;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      const SeriesCost cost = plan.layers[layer].cost;
      for (const LayerChoice& candidate : allowed(layer)) {
        if (candidate.cost.levels != cost.levels || candidate.cost.products >= cost.products)
          continue;
        std::vector<LayerChoice> layers = plan.layers;
        layers[layer] = candidate;
        Plan changed = assess(std::move(layers));
        const double price =
            (changed.error - plan.error) / (cost.products - candidate.cost.products);
        if (!(changed.error <= tolerance && price < bestPrice)) continue;
        bestPrice = price;
        best = std::move(changed);
      }
    }
    if (!best) return plan;
    plan = std::move(*best);
  }
}

std::vector<LayerDesign> DesignPlanner::layersFor(const Plan& plan) const {
  std::vector<LayerDesign> layers;
  layers.reserve(layers_.size());
  for (std::size_t layer = 0; layer < layers_.size(); ++layer)
    layers.push_back(layerFor(layer, plan.layers[layer], layers_[layer].ranges));
  return layers;
}

LayerDesign DesignPlanner::layerFor(std::size_t layer, const LayerChoice& candidate,
                                    std::span<const Interval> ranges) const {
  LayerDesign design = intervals(layer, ranges, candidate.shape.lowerEnd);
  if (candidate.seriesDegree > 0) {
    const double scale = design.scales.front();
    const auto known = layers_[layer].series.find(candidate.seriesDegree);
    design.series = known != layers_[layer].series.end() && scale == layers_[layer].seriesScale
                        ? known->second
                        : fitMinimax(*network_.layers[layer].activation, {-scale, scale},
                                     candidate.seriesDegree)
                              .series.coefficients;
  } else if (candidate.cost.levels > 0 && design.hasPolynomials()) {
    const Composite& composite = fitShape(candidate.shape);
    design.stages = composite.stages;
    design.closing = composite.closing;
  }
  return design;
}

}  // namespace ligar
