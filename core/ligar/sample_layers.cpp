#include "core/ligar/sample_layers.h"

#include <cmath>
#include <numeric>

#include "core/ligar/coverage.h"
#include "core/numeric/rounding.h"

namespace ligar {

std::optional<std::vector<double>> neededByLayer(const Network& network, const Samples& samples,
                                                 const Budget& budget, std::size_t sample,
                                                 const JobControl& control) {
  const std::optional<Estimate> own =
      estimateBounds(network, samples.select(std::vector{sample}), layerValues(network, 0),
                     {.region = budget.options.region}, control);
  if (!own) return std::nullopt;
  // Under one constraint the best ε is proportional to √(C/L), so C/ε is to √(C·L).
  const Estimate& all = reportedIteration(budget).estimate;
  std::vector<double> parts(network.layers.size());
  for (std::size_t layer = 0; layer < parts.size(); ++layer) {
    for (std::size_t i = 0; i < network.layers[layer].size(); ++i) {
      const Interval range = hull(all.range(layer, i), own->range(layer, i));
      const double cost =
          std::isfinite(range.width()) ? network.layers[layer].activation->cost(range) : kInfinity;
      parts[layer] += std::sqrt(cost * own->lipschitz[layer][i]);
    }
  }
  const double sum = std::reduce(parts.begin(), parts.end());
  const double needed = neededDegrees(budget).at(sample);
  for (double& part : parts) part = sum > 0 ? needed * part / sum : 0;
  return parts;
}

}  // namespace ligar
