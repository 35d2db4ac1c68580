#include "core/training/operators/shards.h"

#include "core/numeric/parallel.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

/// Fewer values than this take less time than waking a thread.
constexpr std::size_t kLeastParallelValues = 1 << 14;

}  // namespace

void forEachShard(const Tensor& batch, const std::function<void(Shard)>& body) {
  const auto visit = [&](std::size_t index, std::size_t /*worker*/) {
    const Shard shard{index, batch.rows * index / kShards, batch.rows * (index + 1) / kShards};
    if (shard.first < shard.last) body(shard);
  };
  parallelFor(kShards, visit, batch.values.size() < kLeastParallelValues ? 1 : threadCount());
}

void clearShardSums(Tensor& sums, std::size_t length) {
  sums.resize(kShards, length);
  whole(sums).setZero();
}

void addUp(const Tensor& sums, Tensor& total) {
  const std::size_t length = total.values.size();
  whole(total).setZero();
  for (std::size_t i = 0; i < sums.values.size() / length; ++i)
    whole(total) += run(sums, length, i);
}

void repeat(const Tensor& values, std::size_t length, Tensor& repeated) {
  repeated.resize(1, length);
  const std::size_t period = values.values.size();
  for (std::size_t i = 0; i < length / period; ++i) run(repeated, period, i) = whole(values);
}

}  // namespace ligar::training
