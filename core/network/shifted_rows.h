#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ligar {

using NeuronIndex = std::uint32_t;

struct RowEntry {
  NeuronIndex column = 0;
  double value = 0;
};

/// A matrix while it is being made. Rows that differ only by a shift of their columns share one
/// pattern, so a convolution is never spelled out.
class ShiftedRows {
 public:
  struct Row {
    std::uint32_t pattern = 0;  ///< Pattern 0 is empty.
    NeuronIndex firstColumn = 0;
  };

  /// All rows start empty.
  ShiftedRows(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns) {}

  /// Each row may be set once, by ascending columns. Zeros are dropped.
  void set(std::size_t row, std::span<const RowEntry> entries);
  /// Or it may be another row, this many columns further right.
  void repeat(std::size_t row, std::size_t model, std::int64_t shift);

  std::span<const Row> rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::size_t nonZeros() const { return nonZeros_; }
  std::size_t patterns() const { return starts_.size() - 1; }
  /// The values of all patterns together.
  std::span<const double> storedValues() const { return values_; }

  /// From the row's first column.
  std::span<const NeuronIndex> offsets(std::size_t pattern) const {
    return std::span(offsets_).subspan(starts_[pattern], starts_[pattern + 1] - starts_[pattern]);
  }
  std::span<const double> values(std::size_t pattern) const {
    return storedValues().subspan(starts_[pattern], starts_[pattern + 1] - starts_[pattern]);
  }

 private:
  std::vector<Row> rows_;
  std::size_t columns_;
  std::size_t nonZeros_ = 0;
  std::vector<std::size_t> starts_ = {0, 0};
  std::vector<NeuronIndex> offsets_;
  std::vector<double> values_;
};

}  // namespace ligar
