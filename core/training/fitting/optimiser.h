#pragma once

#include <vector>

#include "core/training/operators/module.h"

namespace ligar::training {

/// The learning rate at `progress` from 0 to 1, as a share of its peak. It rises from 1/25 over the
/// first 30% and then falls to 0, along half a cosine each way.
double oneCycle(double progress);

/// Adam with decoupled weight decay (Loshchilov and Hutter, 2019), on clipped gradients.
class AdamW {
 public:
  AdamW(const std::vector<Parameter*>& parameters, double weightDecay, double gradientLimit);

  /// Takes the step of this number, from 1, after scaling the gradients to a joint norm within the
  /// limit. Returns false, and changes nothing, if that norm is not finite.
  bool step(double learningRate, std::size_t number);

  /// The running means of all gradients and of their squares, in the parameters' order.
  std::span<float> means() { return means_; }
  std::span<float> meanSquares() { return meanSquares_; }

 private:
  /// A run of one parameter's values: the unit of parallel work.
  struct Block {
    std::span<float> values;
    std::span<const float> gradient;
    bool decays;
    std::size_t start;  ///< In the running means.
  };

  double gradientNorm() const;
  std::size_t workers() const;

  std::vector<Block> blocks_;
  double weightDecay_;
  double gradientLimit_;
  std::vector<float> means_;
  std::vector<float> meanSquares_;
};

}  // namespace ligar::training
