#pragma once

#include "core/import/staged_network.h"
#include "core/training/operators/module.h"
#include "core/training/operators/window_copier.h"
#include "core/training/tuning/fixed_map.h"

namespace ligar::training {

/// The learnt part of a dense stage or a convolution, whose images hold one channel after another.
class StageWeights {
 public:
  explicit StageWeights(const NetworkStage& stage);

  void list(Inventory& inventory);
  /// Call it after the weights have changed, and before they act on distances.
  void renewMagnitudes();
  void clearGradients();

  void forward(const Tensor& input, Tensor& output, Quantity quantity);
  /// Adds to the parameters' gradients and, unless it is null, sets the input's.
  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient,
                Quantity quantity);

  void store(NetworkStage& stage) const;

 private:
  const Tensor& matrix(Quantity quantity) const {
    return quantity == Quantity::Points ? weights_.value : magnitudes_;
  }
  void listWindows(const NetworkStage& stage);
  void convolve(const Tensor& kernels, const Tensor& input, Tensor& output);
  void convolveBack(const Tensor& kernels, const Tensor& input, const Tensor& outputGradient,
                    Tensor* inputGradient);

  Parameter weights_;  ///< A row for each output or channel.
  Parameter bias_;
  Tensor magnitudes_;
  Tensor matrixGradient_;

  // Of a convolution. Its windows have a row for each input channel and tap, and a column for each
  // position.
  bool convolves_;
  std::size_t positions_ = 1;
  std::size_t groups_ = 1;
  WindowCopier copier_;
  // A row of scratch space for each shard.
  Tensor windows_;
  Tensor windowSlopes_;
  Tensor sums_;
};

}  // namespace ligar::training
