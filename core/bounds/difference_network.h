#pragma once

#include "core/network/network.h"
#include "core/network/products.h"

namespace ligar {

/// How the network with errors differs from the exact one, at any one input of a region:
///   Δz = Σ W·Δh   and   |Δh − middle·Δz| ≤ spread·|Δz| + error   at each neuron.
/// Neurons are numbered in one run, and the outputs follow them.
class DifferenceNetwork {
 public:
  struct Neuron {
    double middle;
    double spread;
    double error;  ///< With room for the rounding of forward(), and never 0.
  };

  /// The ranges must hold with and without these errors.
  DifferenceNetwork(const Network& network, std::span<const Interval> ranges,
                    std::span<const double> epsilon);

  /// False if a bound on Δz overflowed, and then nothing else holds.
  bool isFinite() const { return finite_; }
  std::size_t layers() const { return network_.layers.size(); }
  std::size_t size() const { return neurons_.size(); }
  std::size_t outputs() const { return network_.outputSize(); }
  /// The number of a layer's first neuron. The outputs are the layer after the last.
  std::size_t start(std::size_t layer) const { return starts_[layer]; }
  std::size_t layerOf(std::size_t neuron) const;
  const Neuron& operator[](std::size_t neuron) const { return neurons_[neuron]; }
  /// What the rounding of forward() can add to an output.
  double outputRounding(std::size_t output) const { return outputRounding_[output]; }

  /// Sets one layer's Δz from the Δh of the layers from `firstSource` on.
  void forward(std::size_t layer, const Lanes* results, Lanes* potentials, std::size_t lanes,
               std::size_t firstSource = 0) const;
  /// The transpose: adds one layer's part to the gradients in Δh.
  void backward(std::size_t layer, const Lanes* ofPotentials, Lanes* ofResults,
                std::size_t lanes) const;

 private:
  const Affine& affine(std::size_t layer) const;
  std::span<const NeuronIndex> everyNeuron(std::size_t layer) const;
  std::vector<double> largestPotentials(std::size_t layer, std::span<const double> results) const;

  const Network& network_;
  std::vector<std::size_t> starts_;
  std::vector<NeuronIndex> indices_;
  std::vector<Neuron> neurons_;
  std::vector<double> outputRounding_;
  bool finite_ = true;
};

}  // namespace ligar
