#include "core/network/neuron_place.h"

namespace ligar {

std::optional<NeuronPlace> placeOf(const Layer& layer, std::size_t neuron) {
  const LayerOrigin& origin = layer.origin;
  if (origin.channels == ChannelAxis::None || origin.shape.empty()) return std::nullopt;
  std::size_t element = origin.places.empty() ? neuron : origin.places.at(neuron);
  std::vector<std::size_t> indices(origin.shape.size());
  for (std::size_t axis = indices.size(); axis-- > 0; element /= origin.shape[axis])
    indices[axis] = element % origin.shape[axis];
  const auto channel = origin.channels == ChannelAxis::First ? indices.begin() : indices.end() - 1;
  NeuronPlace place{*channel};
  indices.erase(channel);
  place.position = std::move(indices);
  return place;
}

}  // namespace ligar
