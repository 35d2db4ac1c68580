#include "core/import/shape.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {

std::size_t elementCount(std::span<const std::size_t> shape, std::size_t limit) {
  if (shape.size() > limits::kAxes) {
    refuse("an array has {} axes; the limit is {}", shape.size(), limits::kAxes);
  }
  // Empty axes are left out, so that every part of an accepted shape is within the limit too.
  std::size_t count = 1;
  for (const std::size_t length : shape) {
    if (length > limit / count) {
      refuse("the shape {} exceeds the limit of {} elements",
             describe({shape.begin(), shape.end()}), limit);
    }
    count *= std::max<std::size_t>(length, 1);
  }
  return std::ranges::count(shape, 0) > 0 ? 0 : count;
}

std::size_t elementCount(std::span<const std::size_t> shape) {
  return elementCount(shape, limits::kTensorElements);
}

Shape squeezed(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

Shape rowMajorStrides(const Shape& shape) {
  Shape strides(shape.size(), 1);
  for (std::size_t axis = shape.size(); axis > 1; --axis) {
    strides[axis - 2] = strides[axis - 1] * shape[axis - 1];
  }
  return strides;
}

std::vector<std::size_t> stridedPositions(const Shape& shape, const Shape& strides) {
  std::vector<std::size_t> positions(elementCount(shape));
  if (positions.empty()) return positions;
  std::size_t filled = 1;
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    for (std::size_t at = filled; at < filled * shape[axis]; ++at) {
      positions[at] = positions[at - filled] + strides[axis];
    }
    filled *= shape[axis];
  }
  return positions;
}

std::vector<std::size_t> transposedPositions(const Shape& shape, const Shape& order) {
  const Shape oldStrides = rowMajorStrides(shape);
  Shape lengths;
  Shape strides;
  for (const std::size_t axis : order) {
    lengths.push_back(shape[axis]);
    strides.push_back(oldStrides[axis]);
  }
  return stridedPositions(lengths, strides);
}

std::string describe(const Shape& shape) {
  return fmt::format("[{}]", fmt::join(shape, ", "));
}

}  // namespace ligar
