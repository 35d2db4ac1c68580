#include "core/bounds/ellipsoid_bound.h"

#include "core/numeric/parallel.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

// Of the neurons cubed times the outputs, of which 1e11 take about a second.
constexpr double kMostGramWork = 2.5e11;
// At the optimum ‖K‖₂ = 1. Multiplying the multipliers of layer k by θᵏ shrinks it by √θ at least.
constexpr std::array kRetreats{0.996, 0.95, 0.6};

}  // namespace

bool EllipsoidBound::isAffordable(const Network& network) {
  const auto neurons = static_cast<double>(network.neuronCount());
  return neurons <= kMostGramColumns &&
         std::pow(neurons, 3) * static_cast<double>(network.outputSize()) <= kMostGramWork;
}

EllipsoidBound::EllipsoidBound(const DifferenceNetwork& network)
    : network_(network), responses_((network.size() + kLanes - 1) / kLanes) {
  parallelFor(responses_.size(), [&](std::size_t panel, std::size_t) {
    responses_[panel] = responses(panel * kLanes);
  });
}

Panel EllipsoidBound::responses(std::size_t firstNeuron) const {
  std::vector<Lanes> results(network_.size());
  std::vector<Lanes> potentials(network_.size() + network_.outputs());
  const std::size_t firstLayer = network_.layerOf(firstNeuron);
  for (std::size_t layer = firstLayer; layer < network_.layers(); ++layer) {
    for (std::size_t i = network_.start(layer); i < network_.start(layer + 1); ++i) {
      for (std::size_t lane = 0; lane < kLanes; ++lane)
        results[i][lane] = i == firstNeuron + lane ? 1 : network_[i].middle * potentials[i][lane];
    }
    network_.forward(layer + 1, results.data(), potentials.data(), kLanes, firstLayer);
  }
  const std::size_t firstRow = network_.start(firstLayer + 1);
  return {firstRow, {potentials.begin() + static_cast<std::ptrdiff_t>(firstRow), potentials.end()}};
}

double EllipsoidBound::prove(std::size_t output, const EllipsoidOptimum& optimum,
                             const std::stop_token& stop) const {
  if (!network_.isFinite()) return kInfinity;
  for (const double retreat : kRetreats) {
    if (const std::optional<double> bound = proveWith(output, optimum, retreat, stop))
      return *bound;
  }
  return kInfinity;
}

std::optional<double> EllipsoidBound::proveWith(std::size_t output, const EllipsoidOptimum& optimum,
                                                double retreat, const std::stop_token& stop) const {
  const std::size_t size = network_.size();
  std::vector<double> s(size);
  std::vector<Lanes> p(responses_.size());
  double squaredRadius = kUnderflowSlack;
  for (std::size_t i = 0; i < size; ++i) {
    const auto [middle, spread, error] = network_[i];
    const double gradient = optimum.gradients[i] * std::pow(retreat, network_.layerOf(i));
    const double w = error / gradient;
    s[i] = std::sqrt(spread * gradient / optimum.potentials[i]);
    const double ratio = spread > 0 ? roundUp(spread / s[i]) : 0;
    const double square = roundUp(ratio * ratio + w + kLeastNormal);
    if (!(w > 0 && std::isfinite(square) && std::isfinite(s[i]))) return std::nullopt;
    p[i / kLanes][i % kLanes] = roundUp(std::sqrt(square));
    squaredRadius += roundUp(error / w) * error;
  }

  std::vector<Panel> k;
  std::vector<Lanes> c(p.size());
  for (std::size_t panel = 0; panel < p.size(); ++panel) {
    const auto& [firstRow, rows] = responses_[panel];
    Panel& scaled = k.emplace_back(Panel{firstRow, std::vector<Lanes>(size - firstRow)});
    for (std::size_t row = firstRow; row < size; ++row) {
      for (std::size_t lane = 0; lane < kLanes; ++lane)
        scaled.rows[row - firstRow][lane] = s[row] * rows[row - firstRow][lane] * p[panel][lane];
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      c[panel][lane] = rows[size + output - firstRow][lane] * p[panel][lane];
  }
  const std::optional<double> factor = boundUnderGram(k, c, stop);
  if (!factor) return std::nullopt;
  return roundUp(*factor * std::sqrt(roundSumUp(squaredRadius, size)) +
                 network_.outputRounding(output));
}

}  // namespace ligar
