#include "core/ligar/perturbed_batch.h"

#include <random>

namespace ligar {
namespace {

double slopeAt(const Activation& activation, double potential) {
  return activation.derivative({potential, potential}).midpoint();
}

/// The difference of two large values can be all rounding, so it is kept within what the slopes
/// between them allow. Then the search cannot find an error that does not occur.
double changeOf(const Activation& activation, double potential, double step) {
  const double moved = potential + step;
  const Interval slopes =
      activation.derivative({std::min(potential, moved), std::max(potential, moved)});
  const auto [least, most] = std::minmax({slopes.lower * step, slopes.upper * step});
  return std::min(std::max(activation.value(moved) - activation.value(potential), least), most);
}

}  // namespace

PerturbedBatch::PerturbedBatch(const Network& network, const LayerValues& epsilon,
                               std::stop_token stop)
    : network_(network), epsilon_(epsilon), evaluator_(network, std::move(stop)) {
  for (const Layer& layer : network.layers) errors_.emplace_back(layer.size());
  slopes_ = potentials_ = errors_;
}

Matrix PerturbedBatch::run(const Matrix& inputs, std::size_t first) {
  lanes_ = evaluator_.load(inputs, first);
  evaluator_.forward(lanes_, [&](std::size_t layer, std::size_t neuron, std::span<double> values) {
    const Activation& activation = *network_.layers[layer].activation;
    for (std::size_t lane = 0; lane < values.size(); ++lane) {
      potentials_[layer][neuron][lane] = values[lane];
      slopes_[layer][neuron][lane] = slopeAt(activation, values[lane]);
      values[lane] = activation.value(values[lane]);
    }
  });
  return evaluator_.outputRows(lanes_);
}

Matrix PerturbedBatch::outputChanges() {
  std::ranges::fill(evaluator_.inputs(), Lanes{});
  const auto activate = [&](std::size_t layer, std::size_t neuron, std::span<double> changes) {
    const Activation& activation = *network_.layers[layer].activation;
    for (std::size_t lane = 0; lane < changes.size(); ++lane) {
      const double potential = potentials_[layer][neuron][lane];
      slopes_[layer][neuron][lane] = slopeAt(activation, potential + changes[lane]);
      changes[lane] = changeOf(activation, potential, changes[lane]) + errors_[layer][neuron][lane];
    }
  };
  evaluator_.forward(lanes_, activate, false);
  return evaluator_.outputRows(lanes_);
}

void PerturbedBatch::drawSigns(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  for (std::size_t layer = 0; layer < errors_.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < errors_[layer].size(); ++neuron) {
      std::uint64_t bits = random();
      for (double& error : errors_[layer][neuron]) {
        error = (bits & 1U) != 0 ? epsilon_[layer][neuron] : -epsilon_[layer][neuron];
        bits >>= 1U;
      }
    }
  }
}

std::vector<double> PerturbedBatch::aim(const Matrix& weights, bool withInputGradient) {
  std::vector<double> rise(weights.rows());
  for (std::size_t lane = 0; lane < weights.rows(); ++lane) {
    for (std::size_t i = 0; i < weights.columns(); ++i)
      evaluator_.outputs()[i][lane] = weights(lane, i);
  }
  const auto differentiate = [&](std::size_t layer, std::size_t neuron,
                                 std::span<double> gradient) {
    for (std::size_t lane = 0; lane < gradient.size(); ++lane) {
      errors_[layer][neuron][lane] = std::copysign(epsilon_[layer][neuron], gradient[lane]);
      rise[lane] += errors_[layer][neuron][lane] * gradient[lane];
      gradient[lane] *= slopes_[layer][neuron][lane];
    }
  };
  evaluator_.backward(weights.rows(), differentiate, withInputGradient);
  return rise;
}

}  // namespace ligar
