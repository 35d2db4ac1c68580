#include "core/design/typical_row.h"

#include <random>

#include "core/network/sampled_gradients.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

constexpr std::size_t kGradientInputs = 16;
// A neuron that these few inputs leave without a gradient may have one for others.
constexpr double kLeastSquareShare = 1e-6;

/// For each neuron, the mean square of the gradient of a random signed sum of the outputs.
std::vector<double> meanSquaredGradients(const Network& network, const Matrix& inputs,
                                         const std::stop_token& stop) {
  Matrix spread(kGradientInputs, inputs.columns());
  for (std::size_t row = 0; row < spread.rows(); ++row)
    std::ranges::copy(inputs.row(row * inputs.rows() / spread.rows()), spread.row(row).begin());
  std::mt19937_64 random(1);
  Matrix signs(kGradientInputs, network.outputSize());
  std::generate_n(signs.data(), signs.values().size(), [&] { return random() % 2 == 0 ? 1 : -1; });
  std::vector<double> squares(network.neuronCount());
  const auto add = [&](std::size_t neuron, std::span<const double> gradients) {
    for (const double gradient : gradients)
      squares[neuron] += gradient * gradient / kGradientInputs;
    if (!(squares[neuron] < kLargestBound)) squares[neuron] = kLargestBound;
  };
  visitGradients(network, spread, signs, add, stop);
  return squares;
}

}  // namespace

std::vector<double> typicalRow(const Network& network, const Matrix& inputs,
                               const LayerValues& sizes, const std::stop_token& stop) {
  std::vector<double> row = meanSquaredGradients(network, inputs, stop);
  double least = kUnderflowSlack;
  for (const double square : row)
    least += kLeastSquareShare * square / static_cast<double>(row.size());
  auto entry = row.begin();
  for (const std::vector<double>& layer : sizes) {
    const std::span own(entry, layer.size());
    double norm = kLeastNormal;
    for (std::size_t i = 0; i < own.size(); ++i) {
      own[i] += least;
      norm = std::hypot(norm, std::sqrt(own[i]) * layer[i]);
    }
    for (std::size_t i = 0; i < own.size(); ++i) own[i] *= layer[i] / norm;
    entry += std::ssize(own);
  }
  return row;
}

}  // namespace ligar
