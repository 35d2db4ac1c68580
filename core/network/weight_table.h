#pragma once

#include <memory>

#include "core/network/linear_map.h"
#include "core/network/patches.h"

namespace ligar {

/// One orientation of a LinearMap, laid out for the kernels in products.h.
class WeightTable {
 public:
  /// The table's rows are that side of the matrix. It is dense if `patches` is null.
  WeightTable(const ShiftedRows& matrix, std::shared_ptr<const Patches> patches,
              Patches::Side rowSide);

  /// Whether a dense table is the quicker, and wastes no shared weights.
  static bool suitsDense(const ShiftedRows& matrix);

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::size_t nonZeros() const { return nonZeros_; }
  /// The non-zero weights that are kept: a convolution's count once.
  std::size_t storedWeights() const { return isSparse() ? patches_->values().size() : nonZeros_; }
  /// At least the non-zero entries of any one row.
  std::size_t longestRow() const { return isSparse() ? patches_->mostWeights(rowSide_) : columns_; }
  bool isSparse() const { return patches_ != nullptr; }
  bool isFinite() const { return finite_; }
  /// Whether an entry is so small that its product with kUnderflowSlack can underflow to zero.
  bool hasTinyEntries() const { return tiny_; }

  /// Replaces the entries by a row's non-zero ones. Only for the table by output.
  void readRow(std::size_t row, std::vector<RowEntry>& entries) const;

  /// Of a dense table: the distance between rows, in values. The padding holds zeros.
  std::size_t stride() const { return stride_; }
  std::span<const double> denseRow(std::size_t row) const {
    return {values_.data() + row * stride_, columns_};
  }

  /// Of a sparse table. Both orientations share them.
  const Patches& patches() const { return *patches_; }
  Patches::Side rowSide() const { return rowSide_; }
  Patches::Side columnSide() const { return opposite(rowSide_); }

 private:
  Patches::Side rowSide_;
  std::size_t rows_;
  std::size_t columns_;
  std::size_t nonZeros_;
  std::size_t stride_ = 0;
  bool finite_ = true;
  bool tiny_ = false;
  std::vector<double> values_;
  std::shared_ptr<const Patches> patches_;
};

}  // namespace ligar
