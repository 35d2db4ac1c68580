#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/import/input_reading.h"

namespace ligar::training {

/// In all layers together.
inline constexpr std::size_t kMaxBatchValues = 500'000'000;

/// Over what a ULD model's norms take their mean and variance.
enum class NormAxis {
  Sample,  ///< Each sample's own, through PolyNorm.
  Batch,   ///< Shared by all samples, as in batch normalisation.
};

inline std::vector<std::string> optionNames(NormAxis) {
  return {"sample", "batch"};
}

/// The settings of ULD-Net's operators. Other models ignore them.
struct PolynomialOptions {
  double k = 4;                                    ///< Where PolyNorm's g turns upwards.
  int degree = 2;                                  ///< Of PolyAct: 2 or 3.
  std::array<double, 4> factors{1, 1, 0.1, 0.01};  ///< PolyAct's fixed cᵢ.
  double meanPenalty = 0;                          ///< λ₁, on v.
  double spreadPenalty = 0.1;                      ///< λ₂, on (v − 1)².
  NormAxis normAxis = NormAxis::Sample;

  bool operator==(const PolynomialOptions&) const = default;
};

struct ModelOptions {
  std::string name = "relu-mlp";  ///< One of modelNames().
  /// An MLP's neurons a layer, a CNN's first channels or a ViT's token width.
  std::optional<std::size_t> width;
  /// An MLP's hidden layers, or the residual blocks of a CNN or ViT.
  std::optional<std::size_t> depth;
  double dropout = 0;  ///< The chance that training drops an activation's result.
  PolynomialOptions polynomial;

  /// The same, with the model's usual width and depth where none is set. Throws InputError.
  ModelOptions withDefaults() const;
  /// Throws InputError, naming the parameter, unless all are usable.
  void validate() const;
  bool operator==(const ModelOptions&) const = default;
};

/// A family and a shape, such as "uld-cnn". `uld` models are polynomial, `ordinary` ones are their
/// counterparts with ReLU, LayerNorm and softmax, and `relu` ones have no norms, as LiGAR needs.
std::vector<std::string> modelNames();

struct TrainingOptions {
  ModelOptions model;
  std::size_t epochs = 5;
  std::size_t batchSize = 128;
  double learningRate = 5e-3;  ///< At the peak of the one cycle.
  double weightDecay = 0.01;
  std::uint64_t seed = 0;  ///< Fixes the first weights, the order of the samples and the dropout.
  /// If not empty, the model applies this to its inputs in place of their own statistics.
  Normalisation normalisation;

  /// Throws InputError, naming the parameter, unless all are usable.
  void validate() const;
  bool operator==(const TrainingOptions&) const = default;
};

}  // namespace ligar::training
