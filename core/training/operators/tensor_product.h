#pragma once

#include "core/training/operators/tensor.h"

namespace ligar::training {

/// Part of a tensor as a row-major matrix, to be read as it is or transposed.
struct Factor {
  const float* data;
  std::size_t rows;
  std::size_t columns;
  std::size_t stride = columns;  ///< From one stored row to the next.
  bool transposed = false;

  Factor transpose() const { return {data, columns, rows, stride, !transposed}; }
  const float* entry(std::size_t row, std::size_t column) const {
    return data + (transposed ? column * stride + row : row * stride + column);
  }
};

inline Factor plain(const Tensor& tensor) {
  return {tensor.values.data(), tensor.rows, tensor.columns};
}

/// Where a product goes: it becomes scale·left·right + keep·(what was there).
struct Destination {
  float* data;
  std::size_t stride;
  float keep = 0;
  float scale = 1;
};

/// A product on the calling thread.
void multiplyHere(Factor left, Factor right, Destination product);

/// Sets `product` to left·right, on all threads. The result does not depend on their number.
void multiply(Factor left, Factor right, Tensor& product);

}  // namespace ligar::training
