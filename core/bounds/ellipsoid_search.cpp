#include "core/bounds/ellipsoid_search.h"

#include <random>

#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

constexpr std::size_t kRank = 24;
// A neuron that the output does not read needs a gradient too. Each gets a fixed random one of this
// share of its layer's mean.
constexpr double kStrayShare = 1e-5;

double length(const Lanes& vector) {
  double square = kUnderflowSlack * kUnderflowSlack;
#pragma omp simd reduction(+ : square)
  for (std::size_t lane = 0; lane < kRank; ++lane) square += vector[lane] * vector[lane];
  return std::sqrt(square);
}

void combine(double share, const Lanes& first, double otherShare, const Lanes& other, Lanes& sum) {
#pragma omp simd
  for (std::size_t lane = 0; lane < kRank; ++lane)
    sum[lane] = share * first[lane] + otherShare * other[lane];
}

class VectorAscent {
 public:
  VectorAscent(const DifferenceNetwork& network, std::size_t output)
      : network_(network),
        strays_(network.size()),
        potentials_(network.size() + network.outputs()),
        scratch_(potentials_.size()),
        optimum_{std::vector<double>(network.size()), std::vector<double>(network.size())} {
    std::minstd_rand random(1);
    for (Lanes& stray : strays_) {
      for (std::size_t lane = 0; lane < kRank; ++lane)
        stray[lane] = static_cast<double>(random() % 2001) / 1000 - 1;
    }
    gradients_ = strays_;
    std::ranges::transform(gradients_, optimum_.gradients.begin(), length);
    scratch_[network.size() + output][0] = 1;
  }

  EllipsoidOptimum run(int steps, const std::stop_token& stop) {
    for (int step = 0; step < steps && !stop.stop_requested(); ++step) {
      for (std::size_t layer = 0; layer < network_.layers(); ++layer) {
        network_.forward(layer, scratch_.data(), potentials_.data(), kRank);
        vectorised<turnResults>(*this, layer);
      }
      std::ranges::fill(gradients_, Lanes{});
      for (std::size_t layer = network_.layers(); layer > 0; --layer) {
        network_.backward(layer, scratch_.data(), gradients_.data(), kRank);
        vectorised<passGradients>(*this, layer - 1);
      }
    }
    for (std::size_t i = 0; i < network_.size(); ++i)
      optimum_.value += optimum_.gradients[i] * network_[i].error;
    return optimum_;
  }

 private:
  static void turnResults(VectorAscent& ascent, std::size_t layer) {
    const DifferenceNetwork& network = ascent.network_;
    for (std::size_t i = network.start(layer); i < network.start(layer + 1); ++i) {
      const double potential = ascent.optimum_.potentials[i] = length(ascent.potentials_[i]);
      const double freedom = network[i].spread * potential + network[i].error;
      combine(network[i].middle, ascent.potentials_[i], freedom / ascent.optimum_.gradients[i],
              ascent.gradients_[i], ascent.scratch_[i]);
    }
  }

  static void passGradients(VectorAscent& ascent, std::size_t layer) {
    const DifferenceNetwork& network = ascent.network_;
    const std::size_t first = network.start(layer);
    const std::size_t end = network.start(layer + 1);
    double sum = 0;
    for (std::size_t i = first; i < end; ++i) sum += length(ascent.gradients_[i]);
    const double stray = kStrayShare * sum / static_cast<double>(end - first) + kUnderflowSlack;
    for (std::size_t i = first; i < end; ++i) {
      combine(1, ascent.gradients_[i], stray, ascent.strays_[i], ascent.gradients_[i]);
      const double gradient = ascent.optimum_.gradients[i] = length(ascent.gradients_[i]);
      combine(network[i].middle, ascent.gradients_[i],
              network[i].spread * gradient / ascent.optimum_.potentials[i], ascent.potentials_[i],
              ascent.scratch_[i]);
    }
  }

  const DifferenceNetwork& network_;
  std::vector<Lanes> strays_;
  std::vector<Lanes> gradients_;   ///< In Δh.
  std::vector<Lanes> potentials_;  ///< Δz
  std::vector<Lanes> scratch_;  ///< Δh on the way forward, and the gradients in Δz on the way back.
  EllipsoidOptimum optimum_;
};

}  // namespace

EllipsoidOptimum searchEllipsoid(const DifferenceNetwork& network, std::size_t output, int steps,
                                 const std::stop_token& stop) {
  return VectorAscent(network, output).run(steps, stop);
}

}  // namespace ligar
