#include "core/design/design.h"

#include "core/ligar/budget.h"
#include "core/numeric/rounding.h"
#include "core/polynomial/chebyshev.h"
#include "core/support/prose.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

// The most that any path to a value has, over the terms that lead to it.
int deepestSource(const Affine& affine, const std::vector<int>& depths) {
  int deepest = 0;
  for (const Term& term : affine.terms) deepest = std::max(deepest, depths[term.source]);
  return deepest;
}

}  // namespace

double DesignOptions::resolveMargin(const Samples& samples) const {
  if (margin != kAutomaticMargin) return margin;
  return samples.radii.empty() ? kSampleMargin : 1;
}

void DesignOptions::validate() const {
  if (measured && coverage != 1)
    refuse("a measured design takes every sample, so it has no coverage");
  if (measured && noiseReserve != 0)
    refuse("a measured design is run without noise, so it can reserve nothing for it");
  BudgetOptions{.region = region,
                .errorLimit = errorLimit,
                .outputTolerance = outputTolerance,
                .coverage = coverage}
      .validate();
  composite.validate();
  if (margin != kAutomaticMargin && !(margin >= 1 && margin < 1e6)) {
    refuse("the margin must be at least 1 and below a million, not {}", margin);
  }
  if (!(noiseReserve >= 0 && noiseReserve < errorLimit)) {
    refuse("the noise reserve must be at least 0 and below δε, not {}", noiseReserve);
  }
  if (depthLimit && *depthLimit < 0) refuse("the depth must be at least 0");
}

bool LayerDesign::hasPolynomials() const {
  return std::ranges::find(roles, NeuronRole::Polynomial) != roles.end();
}

Interval LayerDesign::intervalOf(std::size_t neuron) const {
  const double scale = scales[neuron];
  if (!isSingle()) return {-scale, scale};
  const double other = closing.lowerEnd == -1
                           ? -scale
                           : std::copysign(roundDown(std::abs(closing.lowerEnd * scale)), -scale);
  return {std::min(scale, other), std::max(scale, other)};
}

void requireMatching(const Network& network, const Design& design) {
  withContext("the design does not fit " + network.source.name, [&] {
    if (design.layers.size() != network.layers.size())
      refuse("it has {} layers, not {}", design.layers.size(), network.layers.size());
    for (std::size_t index = 0; index < design.layers.size(); ++index) {
      const LayerDesign& layer = design.layers[index];
      const std::string place = layerName(index);
      const std::size_t size = network.layers[index].size();
      if (layer.roles.size() != size || layer.scales.size() != size)
        refuse("its {} does not have {} neurons", place, size);
      const Activation& activation = *network.layers[index].activation;
      if (layer.series.empty() != activation.isPiecewiseLinear())
        refuse("its {} has the wrong kind of polynomial for {}", place, activation.name());
      if (layer.series.size() > kMaxSeriesDegree + 1)
        refuse("its {} is above degree {}", place, kMaxSeriesDegree);
      if (!isWellFormed(layer.stages, layer.closing) ||
          (!layer.series.empty() && !layer.closing.series.empty()))
        refuse("its {} has a closing polynomial of a degree or range that its form rules out",
               place);
    }
  });
}

int layerDepth(const LayerDesign& layer, Backend backend) {
  if (!layer.series.empty()) return seriesLevels(backend, degreeOf(layer.series));
  return layer.hasPolynomials() ? compositeDepth(layer.stages, layer.closing, backend) : 0;
}

int layerMultiplications(const LayerDesign& layer, Backend backend) {
  if (!layer.series.empty()) return seriesMultiplications(backend, degreeOf(layer.series), false);
  return layer.hasPolynomials() ? compositeMultiplications(layer.stages, layer.closing, backend)
                                : 0;
}

int longestPath(const Network& network, std::span<const int> depths) {
  std::vector<int> totals{0};
  for (std::size_t index = 0; index < network.layers.size(); ++index)
    totals.push_back(deepestSource(network.layers[index].potential, totals) + depths[index]);
  return deepestSource(network.output, totals);
}

DesignCost designCost(const Network& network, const Design& design) {
  const Backend backend = design.options.composite.backend;
  DesignCost cost;
  std::vector<int> depths;
  for (const LayerDesign& layer : design.layers) {
    depths.push_back(layerDepth(layer, backend));
    cost.multiplications += layerMultiplications(layer, backend);
  }
  cost.depth = longestPath(network, depths);
  for (int& depth : depths) ++depth;
  cost.depthWithLinear = longestPath(network, depths) + 1;
  return cost;
}

PieceSlopes pieceSlopes(const Activation& activation) {
  return {activation.derivative({-1, -1}).lower, activation.derivative({1, 1}).lower};
}

}  // namespace ligar
