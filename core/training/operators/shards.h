#pragma once

#include <functional>

#include "core/training/operators/tensor.h"

// A batch is cut into a fixed number of shards, so every thread count adds in the same order.
namespace ligar::training {

constexpr std::size_t kShards = 8;

/// The samples from `first` up to `last`.
struct Shard {
  std::size_t index;
  std::size_t first;
  std::size_t last;
};

/// Calls `body` for each shard of the batch that is not empty, on all threads.
void forEachShard(const Tensor& batch, const std::function<void(Shard)>& body);

/// Calls `body(sample, shard)` for each sample, in order within its shard.
template <class Body>
void forEachSample(const Tensor& batch, const Body& body) {
  forEachShard(batch, [&](Shard shard) {
    for (std::size_t sample = shard.first; sample < shard.last; ++sample) body(sample, shard.index);
  });
}

/// Gives each shard a row of zeros to add to.
void clearShardSums(Tensor& sums, std::size_t length);

/// Sets `total` to the sum of all runs of its length in `sums`.
void addUp(const Tensor& sums, Tensor& total);

/// Sets `repeated` to copies of `values`, `length` values in all.
void repeat(const Tensor& values, std::size_t length, Tensor& repeated);

}  // namespace ligar::training
