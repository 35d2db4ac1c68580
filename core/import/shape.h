#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace ligar {

/// An array's length along each axis. Its elements are in row-major order.
using Shape = std::vector<std::size_t>;

/// The product of the lengths. Refuses too many axes, and a product above the limit.
std::size_t elementCount(std::span<const std::size_t> shape, std::size_t limit);
/// The same with the limit on a tensor's elements.
std::size_t elementCount(std::span<const std::size_t> shape);

/// Without the axes of length 1.
Shape squeezed(Shape shape);

/// How far apart neighbours along each axis are stored.
Shape rowMajorStrides(const Shape& shape);

/// Σ index·stride for every index of the shape, in row-major order.
std::vector<std::size_t> stridedPositions(const Shape& shape, const Shape& strides);

/// For each element of an array with its axes put in this order, its position in the original.
std::vector<std::size_t> transposedPositions(const Shape& shape, const Shape& order);

/// Such as "[1, 28, 28]".
std::string describe(const Shape& shape);

}  // namespace ligar
