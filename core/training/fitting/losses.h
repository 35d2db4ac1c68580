#pragma once

#include <span>

#include "core/training/operators/tensor.h"

namespace ligar::training {

/// Smaller probabilities change nothing, and would fill the products with slow subnormal numbers.
inline constexpr float kLeastLogProbability = -40;

/// Sums over some samples.
struct Score {
  double loss = 0;
  std::size_t correct = 0;  ///< Samples whose largest logit is at their label.
  std::size_t wild = 0;     ///< Samples whose loss is over a hundred times that of guessing.

  Score& operator+=(const Score& other) {
    loss += other.loss;
    correct += other.correct;
    wild += other.wild;
    return *this;
  }
};

/// The softmax cross-entropy of each row. Sets `gradient` to that of the mean loss by the logits.
/// A row that is not finite counts as wrong, at an infinite loss, and gets no gradient.
Score crossEntropy(const Tensor& logits, std::span<const int> labels, Tensor& gradient);
/// The same against a probability for each class, of which the largest counts as the label.
Score crossEntropy(const Tensor& logits, const Tensor& probabilities, Tensor& gradient);

/// The mean square of each row's differences, each in its column's unit. A row is correct if it
/// decides as its answer does: by the largest value or, if there is only one, by its side of the
/// threshold.
Score squaredError(const Tensor& outputs, const Tensor& answers, std::span<const double> units,
                   float threshold, Tensor& gradient);

}  // namespace ligar::training
