#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/network/activation.h"
#include "core/network/linear_map.h"
#include "core/network/provenance.h"

namespace ligar {

/// W·h for one earlier value h: source 0 is the input, and source k the result of layers[k − 1].
struct Term {
  std::size_t source = 0;
  LinearMap weights;
};

/// The sum of the terms and the bias. No two terms share a source; a skip connection is a second.
struct Affine {
  std::vector<Term> terms;
  std::vector<double> bias;

  std::size_t size() const { return bias.size(); }
};

/// The operator that gives a layer its potentials.
enum class LayerKind {
  Dense,
  Convolution,
  AveragePool,
  MaxPool,  ///< Its ReLUs are the operator's comparisons: max(a, b) = a + ReLU(b − a).
  Maximum,  ///< Likewise, for the other operators that take extremes.
  Other,
};

/// Which axis of a shape holds the channels. The others are then positions.
enum class ChannelAxis { None, First, Last };

/// What a layer was in the user's file. No bound depends on it.
struct LayerOrigin {
  LayerKind kind = LayerKind::Dense;
  std::string name;                ///< The operator's; may be empty.
  std::vector<std::size_t> shape;  ///< Of its result for one sample. Empty for a plain list.
  ChannelAxis channels = ChannelAxis::None;
  /// For comparisons, which take a layer for each round of a knock-out: the round, from 1, and for
  /// each neuron the element of `shape` that it helps to decide, ascending.
  int round = 0;
  std::vector<std::uint32_t> places;
};

struct Layer {
  Affine potential;  ///< z
  ActivationPtr activation;
  std::string name;  ///< The activation's name in the user's file; may be empty.
  LayerOrigin origin = {};

  std::size_t size() const { return potential.size(); }
};

struct NamedInput {
  std::string name;
  std::vector<std::size_t> shape;
};

/// What the file of a tuned network records.
struct TuningOrigin {
  std::string networkSha256;  ///< Of the network that it was retrained from.
  std::string samplesSha256;  ///< Of the training samples. May be empty.
};

/// The normal form of every network: activation layers in order, then an affine output.
struct Network {
  std::vector<std::size_t> inputShape;  ///< Of one sample, without a batch axis.
  std::vector<Layer> layers;
  Affine output;
  Provenance source;
  /// If not empty, each input is first clamped to its entry, as the .nnet format prescribes.
  std::vector<Interval> inputLimits;
  /// Its file says that the output stands for a closing sigmoid's, which a polynomial has replaced.
  bool givesProbability = false;
  /// If its file lists them, the class that each output stands for; numbers are written in decimal.
  /// A single output has two, for its low and its high side.
  std::vector<std::string> classes;
  /// Its file declares unsigned bytes as the input, so it does its own scaling.
  bool takesBytes = false;
  /// It takes the raw units of a .nnet file that also defines normalised ones.
  bool hasNormalisedUnits = false;
  /// The inputs of its ONNX file, whose values follow one another in a sample.
  std::vector<NamedInput> namedInputs;
  std::optional<TuningOrigin> tuning;  ///< Set if tuning wrote its file.

  double limited(std::size_t input, double value) const {
    if (inputLimits.empty()) return value;
    return std::clamp(value, inputLimits[input].lower, inputLimits[input].upper);
  }
  std::size_t inputSize() const;
  std::size_t outputSize() const { return output.size(); }
  std::size_t neuronCount() const;
  /// A layer's potential, or for the index after the last, the output.
  const Affine& affine(std::size_t layer) const {
    return layer < layers.size() ? layers[layer].potential : output;
  }
  /// The width of the value that a term with this source reads.
  std::size_t sourceSize(std::size_t source) const;
  /// Throws InputError unless all sizes agree and every number is finite.
  void validate() const;
};

/// A value for each neuron, indexed by layer and then by neuron.
using LayerValues = std::vector<std::vector<double>>;

LayerValues layerValues(const Network& network, double fill);

}  // namespace ligar
