#pragma once

#include <Eigen/Core>

#include "core/training/operators/shards.h"
#include "core/training/operators/tensor.h"

// Tensors as Eigen arrays, for the operators' source files.
namespace ligar::training {

using Array = Eigen::Map<Eigen::ArrayXf>;
using ConstArray = Eigen::Map<const Eigen::ArrayXf>;

/// One run of `length` values, such as a sample, a token or a pixel.
template <class AnyTensor>
auto run(AnyTensor& tensor, std::size_t length, std::size_t index) {
  return Eigen::ArrayXf::Map(tensor.values.data() + index * length, length);
}

/// The samples of one shard of a batch.
template <class AnyTensor>
auto part(AnyTensor& batch, Shard shard) {
  return Eigen::ArrayXf::Map(batch.row(shard.first).data(),
                             (shard.last - shard.first) * batch.columns);
}

template <class AnyTensor>
auto whole(AnyTensor& tensor) {
  return run(tensor, tensor.values.size(), 0);
}

}  // namespace ligar::training
