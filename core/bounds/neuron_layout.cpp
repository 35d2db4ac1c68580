#include "core/bounds/neuron_layout.h"

namespace ligar {

std::vector<std::size_t> layerStarts(const Network& network) {
  std::vector<std::size_t> starts{0};
  for (const Layer& layer : network.layers) starts.push_back(starts.back() + layer.size());
  return starts;
}

std::size_t connectionCount(const Network& network) {
  std::size_t count = 0;
  for (std::size_t layer = 0; layer <= network.layers.size(); ++layer) {
    for (const Term& term : network.affine(layer).terms) count += term.weights.nonZeros();
  }
  return count;
}

std::vector<double> flatten(const LayerValues& values) {
  std::vector<double> flat;
  for (const auto& layer : values) flat.insert(flat.end(), layer.begin(), layer.end());
  return flat;
}

LayerValues byLayer(const Network& network, std::span<const double> values) {
  LayerValues layers;
  for (const Layer& layer : network.layers) {
    layers.emplace_back(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(layer.size()));
    values = values.subspan(layer.size());
  }
  return layers;
}

}  // namespace ligar
