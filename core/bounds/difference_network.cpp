#include "core/bounds/difference_network.h"

#include <numeric>

#include "core/bounds/neuron_layout.h"
#include "core/numeric/rounding.h"

namespace ligar {

// The ellipsoid bound writes Δh = ĥ·v and Δz ≈ â·v, where the rows â come from forward(), and ĥ is
// middle·â and a 1 for the neuron's own v. That defines v exactly, whatever was rounded. With
// b ≥ |ĥ|·|v| and t = Σ |W|·b, the true Δz is within γ·t of â·v, and the rounding of middle·â moves
// Δh by under γ·|middle|·t. So |v| ≤ spread·|â·v| + ε + 2γ·(spread + |middle|)·t.
DifferenceNetwork::DifferenceNetwork(const Network& network, std::span<const Interval> ranges,
                                     std::span<const double> epsilon)
    : network_(network), starts_(layerStarts(network)) {
  starts_.push_back(starts_.back() + outputs());
  indices_.resize(starts_.back());
  std::iota(indices_.begin(), indices_.end(), 0);
  const double gamma = sumErrorFactor(ranges.size());
  std::vector<double> largestResults;
  for (std::size_t layer = 0; layer <= layers(); ++layer) {
    for (const double largest : largestPotentials(layer, largestResults)) {
      finite_ = finite_ && largest < kLargestBound;
      if (layer == layers()) {
        outputRounding_.push_back(gamma * largest + kUnderflowSlack);
        continue;
      }
      const Interval slopes = network.layers[layer].activation->derivative(ranges[size()]);
      const double middle = slopes.midpoint();
      const double spread = roundUp(std::max(slopes.upper - middle, middle - slopes.lower));
      const double passed = roundUp((spread + std::abs(middle)) * largest);
      const double error = roundUp(epsilon[size()] + 2 * gamma * passed + kUnderflowSlack);
      neurons_.push_back({middle, spread, error});
      largestResults.push_back(roundUp(passed * (1 + 4 * gamma) + error));
      finite_ = finite_ && largestResults.back() < kLargestBound;
    }
  }
}

std::vector<double> DifferenceNetwork::largestPotentials(std::size_t layer,
                                                         std::span<const double> results) const {
  std::vector<double> sums(affine(layer).size());
  std::vector<double> unused(2 * sums.size());
  const std::vector<double> centers(results.size());
  for (const Term& term : affine(layer).terms) {
    if (term.source == 0) continue;
    addEnclosure(term.weights.byInput(), centers.data(), &results[starts_[term.source - 1]],
                 {unused.data(), sums.data(), &unused[sums.size()]});
  }
  for (double& sum : sums) sum = roundSumUp(sum, results.size()) + kUnderflowSlack;
  return sums;
}

std::size_t DifferenceNetwork::layerOf(std::size_t neuron) const {
  return std::ranges::upper_bound(starts_, neuron) - starts_.begin() - 1;
}

const Affine& DifferenceNetwork::affine(std::size_t layer) const {
  return network_.affine(layer);
}

std::span<const NeuronIndex> DifferenceNetwork::everyNeuron(std::size_t layer) const {
  return std::span(indices_).first(affine(layer).size());
}

void DifferenceNetwork::forward(std::size_t layer, const Lanes* results, Lanes* potentials,
                                std::size_t lanes, std::size_t firstSource) const {
  std::fill_n(potentials + starts_[layer], affine(layer).size(), Lanes{});
  for (const Term& term : affine(layer).terms) {
    if (term.source <= firstSource) continue;
    multiply({term.weights.byInput(), everyNeuron(term.source - 1), everyNeuron(layer),
              results + starts_[term.source - 1], potentials + starts_[layer], lanes, true});
  }
}

void DifferenceNetwork::backward(std::size_t layer, const Lanes* ofPotentials, Lanes* ofResults,
                                 std::size_t lanes) const {
  for (const Term& term : affine(layer).terms) {
    if (term.source == 0) continue;
    multiply({term.weights.byOutput(), everyNeuron(layer), everyNeuron(term.source - 1),
              ofPotentials + starts_[layer], ofResults + starts_[term.source - 1], lanes, true});
  }
}

}  // namespace ligar
