#include "core/network/weight_table.h"

#include <cmath>

namespace ligar {
namespace {

// A dense product is about this many times as fast for each entry.
constexpr std::size_t kSparseSlowdown = 6;
// Up to this many entries, sharing weights saves too little to matter.
constexpr std::size_t kSmallTable = 1U << 16U;
constexpr std::size_t kValuesPerCacheLine = 8;
// Times kUnderflowSlack it is 1e-300, which is still a normal number.
constexpr double kTinyEntry = 1e-200;

// An odd number of cache lines, so that the rows of one column fall into different cache sets.
std::size_t paddedStride(std::size_t columns) {
  return ((columns + kValuesPerCacheLine - 1) / kValuesPerCacheLine | 1U) * kValuesPerCacheLine;
}

}  // namespace

WeightTable::WeightTable(const ShiftedRows& matrix, std::shared_ptr<const Patches> patches,
                         Patches::Side rowSide)
    : rowSide_(rowSide),
      rows_(rowSide == Patches::Outputs ? matrix.rows().size() : matrix.columns()),
      columns_(rowSide == Patches::Outputs ? matrix.columns() : matrix.rows().size()),
      nonZeros_(matrix.nonZeros()),
      patches_(std::move(patches)) {
  for (const double value : matrix.storedValues()) {
    finite_ = finite_ && std::isfinite(value);
    tiny_ = tiny_ || std::abs(value) < kTinyEntry;
  }
  if (isSparse()) return;
  stride_ = paddedStride(columns_);
  values_.resize(rows_ * stride_);
  const std::size_t outputStep = rowSide == Patches::Outputs ? stride_ : 1;
  const std::size_t inputStep = rowSide == Patches::Outputs ? 1 : stride_;
  for (std::size_t output = 0; output < matrix.rows().size(); ++output) {
    const auto [pattern, first] = matrix.rows()[output];
    const std::span<const double> values = matrix.values(pattern);
    const std::span<const NeuronIndex> offsets = matrix.offsets(pattern);
    for (std::size_t at = 0; at < values.size(); ++at)
      values_[output * outputStep + (first + offsets[at]) * inputStep] = values[at];
  }
}

bool WeightTable::suitsDense(const ShiftedRows& matrix) {
  const std::size_t entries = matrix.rows().size() * matrix.columns();
  return matrix.nonZeros() * kSparseSlowdown >= entries &&
         (entries <= kSmallTable || 2 * matrix.storedValues().size() > matrix.nonZeros());
}

void WeightTable::readRow(std::size_t row, std::vector<RowEntry>& entries) const {
  if (isSparse()) return patches_->readRow(row, entries);
  entries.clear();
  const std::span<const double> values = denseRow(row);
  for (NeuronIndex column = 0; column < values.size(); ++column) {
    if (values[column] != 0) entries.push_back({column, values[column]});
  }
}

}  // namespace ligar
