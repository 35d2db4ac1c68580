// Writes into the current folder the exports that the libraries' tests compile, and cases.json with
// what they must compute.
#include <nlohmann/json.hpp>

#include "core/design/polynomial_network.h"
#include "core/export/design_export.h"
#include "core/polynomial/relu_shape.h"
#include "core/polynomial/remez.h"
#include "core/support/files.h"

namespace {

using namespace ligar;

constexpr std::size_t kNeurons = 40;

/// Stable neurons get a scale far below their potentials, which must not matter.
LayerDesign layerOf(const std::vector<int>& degrees, bool stable = false) {
  LayerDesign layer{compositeOfDegrees(degrees).stages};
  for (std::size_t i = 0; i < kNeurons; ++i) {
    const bool curved = !stable && i % 5 > 1;
    const NeuronRole piece = i % 5 == 0 ? NeuronRole::LowerPiece : NeuronRole::UpperPiece;
    layer.roles.push_back(curved ? NeuronRole::Polynomial : piece);
    layer.scales.push_back(curved ? 3 + 0.1 * static_cast<double>(i) : 1e-3);
  }
  return layer;
}

/// In a form with a closing. Every other neuron of a lopsided one is mirrored.
LayerDesign closedLayer(const ReluShape& shape) {
  LayerDesign layer = layerOf({});
  layer.stages = fitShape(shape).stages;
  layer.closing = fitShape(shape).closing;
  for (std::size_t i = 0; shape.lowerEnd > -1 && i < kNeurons; ++i)
    layer.scales[i] /= i % 2 == 0 ? shape.lowerEnd : -shape.lowerEnd;
  return layer;
}

struct Tested {
  LayerDesign design;
  ActivationPtr activation = relu();
};

Tested smoothLayer(const ActivationPtr& activation, int degree, double scale) {
  return {{{},
           std::vector(kNeurons, NeuronRole::Polynomial),
           std::vector(kNeurons, scale),
           fitMinimax(*activation, {-scale, scale}, degree).series.coefficients},
          activation};
}

/// Activations alone, one after another.
Network chainOf(const std::vector<Tested>& layers) {
  const auto copyOf = [](std::size_t source) {
    return Affine{{{source, LinearMap::identity(kNeurons)}}, std::vector<double>(kNeurons)};
  };
  Network network{{kNeurons}, {}, copyOf(layers.size()), {"line\nbreak \xff\\"}};
  for (std::size_t i = 0; i < layers.size(); ++i)
    network.layers.push_back({copyOf(i), layers[i].activation, "\"δ\"\n"});
  return network;
}

nlohmann::json caseOf(const Tested& layer) {
  Matrix potentials(2, kNeurons);  // The second row is 0, as in a spare slot.
  for (std::size_t i = 0; i < kNeurons; ++i) potentials(0, i) = 3 * std::pow(std::sin(i), 3);
  const Matrix results =
      runPolynomials(chainOf({layer}), {.layers = {layer.design}}, potentials).outputs;
  const Closing& closing = layer.design.closing;
  const double spare = layer.design.isSingle()
                           ? ChebyshevSeries{closing.series, {closing.lowerEnd, 1}}(0)
                           : results(1, 0);
  return {{"potentials", potentials.row(0)}, {"results", results.row(0)}, {"spare", spare}};
}

}  // namespace

int main() try {
  const std::vector<Tested> layers = {{layerOf({}, true)},
                                      {layerOf({})},
                                      {layerOf({1})},
                                      {layerOf({3, 5})},
                                      {layerOf({7, 15, 31})},
                                      {layerOf({13, 27, 27})},
                                      {layerOf({59, 127})},
                                      {layerOf({}, true), leakyRelu(0.1)},
                                      {layerOf({}), leakyRelu(-1)},
                                      {layerOf({5, 13}), leakyRelu(1.5)},
                                      smoothLayer(sigmoid(), 1, 3),
                                      smoothLayer(silu(), 2, 3),
                                      smoothLayer(geluTanh(), 4, 3),
                                      smoothLayer(sigmoid(), 13, 4),
                                      smoothLayer(gelu(), 58, 20),
                                      smoothLayer(hyperbolicTangent(), 495, 60),
                                      smoothLayer(hyperbolicTangent(), 511, 60),
                                      {closedLayer({{3}, 3})},
                                      {closedLayer({{5}, 7}), leakyRelu(0.1)},
                                      {closedLayer({{7}, 15})},
                                      {closedLayer({{13, 27}, 31})},
                                      {closedLayer({{}, 2})},
                                      {closedLayer({{}, 3, -0.5})},
                                      {closedLayer({{}, 58}), leakyRelu(1.5)},
                                      {closedLayer({{}, 246})},
                                      {closedLayer({{}, 255, -0.4}), leakyRelu(0.1)},
                                      {closedLayer({{}, 2030})}};
  const Network network = chainOf(layers);
  Design design{.covered = {0, 1}};
  nlohmann::json cases;
  for (const Tested& layer : layers) {
    design.layers.push_back(layer.design);
    cases["layers"].push_back(caseOf(layer));
  }
  for (const int degree : {159, 255, 383, 511, 895, 1023, 1279, kMaxSingleDegree}) {
    cases["lattigo"].push_back(
        {{"degree", degree},
         {"odd", false},
         {"levels", seriesLevels(Backend::Lattigo, degree)},
         {"products", seriesMultiplications(Backend::Lattigo, degree, false)}});
  }
  for (int degree = 1; degree <= kMaxStageDegree; ++degree) {
    for (const bool odd : {false, true}) {
      if (odd && degree % 2 == 0) continue;
      cases["lattigo"].push_back(
          {{"degree", degree},
           {"odd", odd},
           {"levels", seriesLevels(Backend::Lattigo, degree)},
           {"products", seriesMultiplications(Backend::Lattigo, degree, odd)}});
    }
    cases["openfhe_levels"].push_back(seriesLevels(Backend::OpenFhe, degree));
  }
  writeFile("cases.json", cases.dump());
  writeFile("exported_design.h", exportDesign(network, design, ExportFormat::OpenFhe));
  writeFile("exported_design.go", exportDesign(network, design, ExportFormat::Lattigo));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
