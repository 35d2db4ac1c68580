#include "core/ligar/allocation.h"

#include <algorithm>

#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

double boundWeightedSum(std::span<const double> row, std::span<const double> epsilon) {
  double sum = 0;
  double products = 0;
#pragma omp simd reduction(+ : sum, products)
  for (std::size_t i = 0; i < row.size(); ++i) {
    const double product = row[i] * epsilon[i];
    const bool counts = std::min(row[i], epsilon[i]) > 0;
    sum += counts ? product : 0;
    products += counts ? 1 : 0;
  }
  // A product that underflows loses less than the least normal number.
  return roundSumUp(sum, row.size()) + products * kLeastNormal;
}

}  // namespace

std::vector<double> neuronCosts(const Network& network, const Estimate& estimate) {
  std::vector<double> costs;
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
    const Activation& activation = *network.layers[layer].activation;
    for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron) {
      const Interval range = estimate.range(layer, neuron);
      if (!std::isfinite(range.width())) {
        costs.push_back(kInfinity);
      } else if (activation.isLinearOn(range)) {
        costs.push_back(0);
      } else {
        // A cost of 0 means stable, so underflow must not produce one.
        costs.push_back(std::max(activation.cost(range), kUnderflowSlack));
      }
    }
  }
  return costs;
}

double totalDegree(const Network& network, const Estimate& estimate,
                   std::span<const double> epsilon) {
  double total = 0;
  auto error = epsilon.begin();
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
    const Activation& activation = *network.layers[layer].activation;
    for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron, ++error) {
      const Interval range = estimate.range(layer, neuron);
      if (!std::isfinite(range.width())) return kInfinity;
      if (activation.isLinearOn(range)) continue;
      total += *error > 0 ? activation.degreeFor(range, *error) : kInfinity;
    }
  }
  return total;
}

std::vector<double> solveForCosts(
    const Network& network, const Estimate& estimate,
    const std::function<std::vector<double>(std::span<const double>)>& solve) {
  constexpr int kMostRounds = 7;  // Each halves the logarithm of the distance to the optimum.
  std::vector<double> costs = neuronCosts(network, estimate);
  for (int round = 1;; ++round) {
    std::vector<double> epsilon = solve(costs);
    bool changed = false;
    for (std::size_t layer = 0, i = 0; layer < network.layers.size(); ++layer) {
      for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron, ++i) {
        if (epsilon[i] == 0) continue;
        const double cost =
            std::max(kUnderflowSlack, network.layers[layer].activation->marginalCost(
                                          estimate.range(layer, neuron), epsilon[i]));
        changed = changed || cost != costs[i];
        costs[i] = cost;
      }
    }
    if (!changed || round == kMostRounds) return epsilon;
  }
}

std::vector<double> allocateErrors(std::span<const double> costs, std::span<const double> lipschitz,
                                   std::span<const double> caps, double tolerance) {
  // The optimum is εᵢ = min(capᵢ, level·shareᵢ) with shareᵢ = √(Cᵢ/Lᵢ), for one level = 1/√λ.
  struct Claim {
    std::size_t neuron;
    double share;
    double cappedAt;
  };
  std::vector<double> epsilon(costs.size());
  std::vector<Claim> claims;
  for (std::size_t i = 0; i < costs.size(); ++i) {
    if (costs[i] == 0 || !std::isfinite(costs[i]) || !std::isfinite(lipschitz[i])) continue;
    if (lipschitz[i] == 0) {
      epsilon[i] = caps[i];
    } else {
      const double share = std::sqrt(costs[i]) / std::sqrt(lipschitz[i]);
      claims.push_back({i, share, caps[i] / share});
    }
  }
  std::ranges::sort(claims, {}, &Claim::cappedAt);

  std::vector<double> demandFrom(claims.size() + 1);
  for (std::size_t k = claims.size(); k-- > 0;) {
    demandFrom[k] = demandFrom[k + 1] + lipschitz[claims[k].neuron] * claims[k].share;
  }
  // Room for the sums here and in provenError(), which alone decides what is certified.
  double left = tolerance * (1 - 8 * sumErrorFactor(costs.size()));
  std::size_t capped = 0;
  for (; capped < claims.size() && claims[capped].cappedAt * demandFrom[capped] <= left; ++capped) {
    const std::size_t i = claims[capped].neuron;
    epsilon[i] = caps[i];
    left -= lipschitz[i] * caps[i];
  }
  for (std::size_t k = capped; k < claims.size(); ++k) {
    const std::size_t i = claims[k].neuron;
    epsilon[i] = std::clamp(left / demandFrom[capped] * claims[k].share, 0.0, caps[i]);
  }
  return epsilon;
}

double provenError(std::span<const double> row, std::span<const double> epsilon) {
  return vectorised<boundWeightedSum>(row, epsilon);
}

double scaledError(double error, std::span<const double> from, std::span<const double> to) {
  // roundUp() covers the quotient and the product, and kLeastNormal exceeds one that underflows.
  double growth = 0;
  for (std::size_t i = 0; i < to.size(); ++i) {
    if (to[i] > 0) growth = std::max({growth, to[i] / from[i], kLeastNormal});
  }
  return growth == 0 || error == 0 ? 0 : std::max(roundUp(error * growth), kLeastNormal);
}

double totalDegree(std::span<const double> costs, std::span<const double> epsilon) {
  double total = 0;
  for (std::size_t i = 0; i < costs.size(); ++i) {
    if (costs[i] > 0) total += costs[i] / epsilon[i];
  }
  return total;
}

}  // namespace ligar
