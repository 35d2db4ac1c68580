#pragma once

#include <optional>
#include <string_view>

#include "core/import/element_type.h"
#include "core/import/shape.h"
#include "core/numeric/matrix.h"

namespace ligar {

/// An array as a file stores it. It is a view: nothing is decoded until rows are asked for.
struct StoredArray {
  Shape shape;
  ElementType type;
  bool columnMajor = false;
  std::string_view data;

  Shape rowShape() const { return {shape.begin() + 1, shape.end()}; }
  /// The first `count` items of the first axis, each flattened in row-major order.
  Matrix rows(std::size_t count) const;
  Matrix allRows() const { return rows(shape[0]); }
};

/// Refuses more samples of this width than may be kept.
void requireWithinValueLimit(std::size_t rows, std::size_t width);

/// The array in a file of any known format; nothing if the bytes are in none of them. It has at
/// least one axis and one element, and exactly the data that its shape calls for.
std::optional<StoredArray> findArray(std::string_view bytes);

// The formats. Each gives nothing unless the bytes start as its files do.
std::optional<StoredArray> parseNpy(std::string_view bytes);
std::optional<StoredArray> parseIdx(std::string_view bytes);

}  // namespace ligar
