#include "core/network/network.h"

#include <cmath>
#include <functional>
#include <numeric>

#include "core/network/weight_table.h"
#include "core/support/prose.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

void validateAffine(const Network& network, const Affine& affine, std::size_t sources,
                    const std::string& place) {
  if (affine.size() == 0) refuse("{} has no neurons", place);
  std::vector<bool> read(sources);
  for (const Term& term : affine.terms) {
    if (term.source >= sources) refuse("{} reads a later layer", place);
    if (read[term.source]) refuse("{} reads one layer twice", place);
    read[term.source] = true;
    if (term.weights.outputs() != affine.size() ||
        term.weights.inputs() != network.sourceSize(term.source)) {
      refuse("{} has weights of the wrong size", place);
    }
    if (!term.weights.byOutput().isFinite())
      refuse("{} has a weight that is NaN or infinite", place);
  }
  for (const double bias : affine.bias) {
    if (!std::isfinite(bias)) refuse("{} has a bias that is NaN or infinite", place);
  }
}

}  // namespace

std::size_t Network::inputSize() const {
  return std::accumulate(inputShape.begin(), inputShape.end(), std::size_t{1}, std::multiplies{});
}

std::size_t Network::neuronCount() const {
  std::size_t count = 0;
  for (const Layer& layer : layers) count += layer.size();
  return count;
}

std::size_t Network::sourceSize(std::size_t source) const {
  return source == 0 ? inputSize() : layers[source - 1].size();
}

void Network::validate() const {
  const auto inOrder = [](Interval limits) { return limits.lower <= limits.upper; };
  if (!inputLimits.empty() &&
      (inputLimits.size() != inputSize() || !std::ranges::all_of(inputLimits, inOrder))) {
    refuse("{}: the input limits are not one ordered pair for each input", source.name);
  }
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const std::string place = source.name + ": " + layerName(index);
    if (!layers[index].activation) refuse("{} has no activation", place);
    validateAffine(*this, layers[index].potential, index + 1, place);
  }
  validateAffine(*this, output, layers.size() + 1, source.name + ": the output layer");
}

LayerValues layerValues(const Network& network, double fill) {
  LayerValues values;
  for (const Layer& layer : network.layers) values.emplace_back(layer.size(), fill);
  return values;
}

}  // namespace ligar
