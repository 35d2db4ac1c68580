#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "core/import/input_reading.h"
#include "core/import/onnx/graph.h"
#include "core/import/shape.h"
#include "core/network/network.h"

// The normal form folds each run of linear operators into one map, which loses the weights that
// training changes. Here they stay apart.
namespace ligar {

struct NetworkStage {
  enum class Kind { Dense, Convolution, Pooling, Activation };

  Kind kind = Kind::Activation;
  std::string name;
  /// What it reads: source 0 is the network's input, and source k the result of stages[k − 1]. Sums
  /// of skip connections, norms and changes of layout are all in here, and are never trained.
  Affine input;
  Shape inputShape;  ///< With a batch axis of 1, as is the next.
  Shape resultShape;

  ActivationPtr activation;
  /// A dense stage has a row for each output. A convolution has its kernels as ONNX stores them.
  Shape weightShape;
  std::vector<double> weights;
  std::vector<double> bias;  ///< For each output or channel.
  /// The type and attributes of a convolution or pooling.
  onnx_import::Node node;
  std::optional<LinearMap> pooling;

  bool hasWeights() const { return kind == Kind::Dense || kind == Kind::Convolution; }
};

struct StagedNetwork {
  std::vector<NetworkStage> stages;
  Affine output;
  bool averagesMaxima = false;  ///< Average pooling stands where the file has max pooling.
};

/// The stages of the file that `network` was read from, with this normalisation folded in. Where
/// the file has no dense layers or convolutions to follow, as with .nnet, each layer gets one dense
/// stage. Throws InputError.
StagedNetwork parseStages(std::string_view bytes,
                          const std::optional<std::filesystem::path>& folder,
                          const Network& network, const Normalisation& normalisation = {});

}  // namespace ligar
