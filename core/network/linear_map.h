#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/numeric/matrix.h"

namespace ligar {

class ShiftedRows;
class WeightTable;

struct MatrixEntry {
  std::size_t row = 0;
  std::size_t column = 0;
  double value = 0;
};

/// An immutable matrix W with a row for each output. It is stored densely or sparsely, whichever
/// suits its entries, with a convolution's weights stored once. Copies share the storage.
class LinearMap {
 public:
  explicit LinearMap(const Matrix& dense);
  /// No two entries may share a position.
  LinearMap(std::size_t outputs, std::size_t inputs, std::vector<MatrixEntry> entries);
  /// For the importers. Its type is not part of the installed interface.
  explicit LinearMap(const ShiftedRows& matrix);
  static LinearMap identity(std::size_t size);

  std::size_t outputs() const;
  std::size_t inputs() const;
  bool isSparse() const;
  std::size_t nonZeros() const;
  /// The non-zero entries, by row and then by column.
  std::vector<MatrixEntry> entries() const;

  /// W and its transpose, for the product kernels.
  const WeightTable& byOutput() const { return *byOutput_; }
  const WeightTable& byInput() const { return *byInput_; }

 private:
  std::shared_ptr<const WeightTable> byOutput_;
  std::shared_ptr<const WeightTable> byInput_;
};

}  // namespace ligar
