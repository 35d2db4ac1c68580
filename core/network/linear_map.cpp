#include "core/network/linear_map.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "core/network/weight_table.h"

namespace ligar {
namespace {

ShiftedRows rowsOf(const Matrix& dense) {
  ShiftedRows matrix(dense.rows(), dense.columns());
  std::vector<RowEntry> entries(dense.columns());
  for (std::size_t row = 0; row < dense.rows(); ++row) {
    for (NeuronIndex column = 0; column < entries.size(); ++column)
      entries[column] = {column, dense(row, column)};
    matrix.set(row, entries);
  }
  return matrix;
}

bool precedes(const MatrixEntry& a, const MatrixEntry& b) {
  return std::tie(a.row, a.column) < std::tie(b.row, b.column);
}

ShiftedRows rowsOf(std::size_t outputs, std::size_t inputs, std::vector<MatrixEntry> entries) {
  std::erase_if(entries, [](const MatrixEntry& entry) { return entry.value == 0; });
  if (!std::ranges::is_sorted(entries, precedes)) std::ranges::sort(entries, precedes);
  ShiftedRows matrix(outputs, inputs);
  std::vector<RowEntry> row;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const MatrixEntry& entry = entries[index];
    if (entry.row >= outputs || entry.column >= inputs ||
        (index > 0 && !precedes(entries[index - 1], entry))) {
      throw std::invalid_argument("a matrix entry is out of range or repeated");
    }
    row.push_back({static_cast<NeuronIndex>(entry.column), entry.value});
    if (index + 1 < entries.size() && entries[index + 1].row == entry.row) continue;
    matrix.set(entry.row, row);
    row.clear();
  }
  return matrix;
}

}  // namespace

LinearMap::LinearMap(const Matrix& dense) : LinearMap(rowsOf(dense)) {}

LinearMap::LinearMap(std::size_t outputs, std::size_t inputs, std::vector<MatrixEntry> entries)
    : LinearMap(rowsOf(outputs, inputs, std::move(entries))) {}

LinearMap::LinearMap(const ShiftedRows& matrix) {
  const auto patches =
      WeightTable::suitsDense(matrix) ? nullptr : std::make_shared<const Patches>(matrix);
  byOutput_ = std::make_shared<WeightTable>(matrix, patches, Patches::Outputs);
  byInput_ = std::make_shared<WeightTable>(matrix, patches, Patches::Inputs);
}

LinearMap LinearMap::identity(std::size_t size) {
  std::vector<MatrixEntry> entries(size);
  for (std::size_t index = 0; index < size; ++index) entries[index] = {index, index, 1};
  return {size, size, std::move(entries)};
}

std::size_t LinearMap::outputs() const {
  return byOutput_->rows();
}

std::size_t LinearMap::inputs() const {
  return byOutput_->columns();
}

bool LinearMap::isSparse() const {
  return byOutput_->isSparse();
}

std::size_t LinearMap::nonZeros() const {
  return byOutput_->nonZeros();
}

std::vector<MatrixEntry> LinearMap::entries() const {
  std::vector<MatrixEntry> entries;
  entries.reserve(nonZeros());
  std::vector<RowEntry> ofRow;
  for (std::size_t row = 0; row < outputs(); ++row) {
    byOutput_->readRow(row, ofRow);
    for (const auto [column, value] : ofRow) entries.push_back({row, column, value});
  }
  return entries;
}

}  // namespace ligar
