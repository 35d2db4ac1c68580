#include "core/network/shifted_rows.h"

#include <algorithm>

namespace ligar {

void ShiftedRows::set(std::size_t row, std::span<const RowEntry> entries) {
  const std::size_t start = values_.size();
  NeuronIndex first = 0;
  for (const auto [column, value] : entries) {
    if (value == 0) continue;
    if (values_.size() == start) first = column;
    offsets_.push_back(column - first);
    values_.push_back(value);
  }
  if (values_.size() == start) return;
  nonZeros_ += values_.size() - start;
  starts_.push_back(values_.size());
  // A convolution's row is most often the one before it, shifted.
  const std::size_t added = patterns() - 1;
  if (std::ranges::equal(values(added), values(added - 1)) &&
      std::ranges::equal(offsets(added), offsets(added - 1))) {
    starts_.pop_back();
    offsets_.resize(start);
    values_.resize(start);
  }
  rows_[row] = {static_cast<std::uint32_t>(patterns() - 1), first};
}

void ShiftedRows::repeat(std::size_t row, std::size_t model, std::int64_t shift) {
  const Row same = rows_[model];
  if (same.pattern == 0) return;
  rows_[row] = {same.pattern, static_cast<NeuronIndex>(same.firstColumn + shift)};
  nonZeros_ += values(same.pattern).size();
}

}  // namespace ligar
