#include "core/import/samples/stored_array.h"

#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

void requireConsistent(const StoredArray& array) {
  if (array.shape.empty()) refuse("holds a single number, not an array");
  const std::size_t needed = elementCount(array.shape, limits::kUnpackedBytes) * array.type.size;
  if (needed == 0) refuse("the array is empty: its shape is {}", describe(array.shape));
  if (needed != array.data.size()) {
    refuse("the file is {}: the shape {} needs {} bytes of data, and there are {}",
           needed > array.data.size() ? "truncated" : "too long", describe(array.shape), needed,
           array.data.size());
  }
}

}  // namespace

void requireWithinValueLimit(std::size_t rows, std::size_t width) {
  if (rows > limits::kTensorElements / width) {
    refuse("{} rows of {} values exceed the limit of {} values", rows, width,
           limits::kTensorElements);
  }
}

Matrix StoredArray::rows(std::size_t count) const {
  Shape strides = rowMajorStrides(columnMajor ? Shape(shape.rbegin(), shape.rend()) : shape);
  if (columnMajor) strides = Shape(strides.rbegin(), strides.rend());
  const std::size_t width = elementCount(rowShape());
  requireWithinValueLimit(count, width);
  const auto positions = stridedPositions(rowShape(), {strides.begin() + 1, strides.end()});
  Matrix values(count, width);
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t column = 0; column < width; ++column) {
      values(row, column) = type.read(data, row * strides[0] + positions[column]);
    }
  }
  return values;
}

std::optional<StoredArray> findArray(std::string_view bytes) {
  for (const auto parse : {parseNpy, parseIdx}) {
    if (auto array = parse(bytes)) {
      requireConsistent(*array);
      return array;
    }
  }
  return std::nullopt;
}

}  // namespace ligar
