#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace ligar::training {

/// Floats in row-major order. A batch has one flattened sample a row.
struct Tensor {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<float> values;

  Tensor() = default;
  Tensor(std::size_t rowCount, std::size_t columnCount) { resize(rowCount, columnCount); }

  /// Keeps the storage, so that a training step allocates nothing. The caller refills it.
  void resize(std::size_t rowCount, std::size_t columnCount) {
    rows = rowCount;
    columns = columnCount;
    values.resize(rows * columns);
  }
  std::span<float> row(std::size_t index) { return {values.data() + index * columns, columns}; }
  std::span<const float> row(std::size_t index) const {
    return {values.data() + index * columns, columns};
  }
};

}  // namespace ligar::training
