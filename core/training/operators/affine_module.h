#pragma once

#include "core/training/operators/operators.h"
#include "core/training/operators/shards.h"
#include "core/training/operators/tensor_product.h"

namespace ligar::training {

/// What dense and convolutional layers share: W·x + b, on rows that they supply shard by shard.
class AffineModule : public Module {
 public:
  /// Draws W and b uniformly from ±1/√inputs.
  AffineModule(std::size_t inputs, std::size_t outputs, Random& random);

  void list(Inventory& inventory) override;

 protected:
  std::size_t inputs() const { return weights_.value.columns; }
  std::size_t outputs() const { return weights_.value.rows; }

  /// Writes a row of results for each row of inputs, on the calling thread.
  void applyTo(Factor rows, float* results) const;

  /// A backward pass clears the sums, adds the rows of every shard, and then totals them.
  void clearSums();
  void addToSums(std::size_t shard, Factor rows, Factor slopes);
  void totalSums();

  Parameter weights_;  ///< A row for each output.
  Parameter bias_;

 private:
  Tensor weightSums_;
  Tensor biasSums_;
};

}  // namespace ligar::training
