#pragma once

#include <functional>
#include <stop_token>

#include "core/network/network.h"
#include "core/network/products.h"

namespace ligar {

/// Takes up to kLanes inputs through a network together, forwards or backwards.
class LaneEvaluator {
 public:
  /// Changes one neuron's lanes in place.
  using NeuronRule = std::function<void(std::size_t layer, std::size_t neuron, std::span<double>)>;

  /// A stop ends a sweep at the next layer, and leaves its results undefined.
  explicit LaneEvaluator(const Network& network, std::stop_token stop = {});

  /// Sets inputs() to consecutive rows and returns how many there are.
  std::size_t load(const Matrix& rows, std::size_t first);

  /// From inputs() to outputs(). The rule turns potentials into results.
  /// Without biases, it carries changes of the values instead of the values.
  void forward(std::size_t lanes, const NeuronRule& activate, bool withBiases = true);

  /// From weights in outputs() to their gradient in inputs(), if `toInputs`. The rule gets the
  /// gradient with respect to a neuron's result, and must multiply it by the activation's slope.
  void backward(std::size_t lanes, const NeuronRule& differentiate, bool toInputs);

  std::vector<Lanes>& inputs() { return buffers_[0]; }
  std::vector<Lanes>& outputs() { return buffers_[1]; }

  /// outputs(), with a row for each lane.
  Matrix outputRows(std::size_t lanes) const;

 private:
  Lanes* valuesOf(std::size_t source) { return buffers_[bufferOf_[source]].data(); }
  std::span<const NeuronIndex> all(std::size_t count) const {
    return std::span(everyNeuron_).first(count);
  }

  const Network& network_;
  std::stop_token stop_;
  /// A layer's values are needed only up to their last reader, and then another takes the buffer.
  std::vector<std::vector<Lanes>> buffers_;
  std::vector<std::size_t> bufferOf_;                 ///< By source, and then the output.
  std::vector<std::vector<std::size_t>> lastReadBy_;  ///< For each layer, those sources.
  std::vector<NeuronIndex> everyNeuron_;
  std::vector<NeuronIndex> nonZero_;
};

}  // namespace ligar
