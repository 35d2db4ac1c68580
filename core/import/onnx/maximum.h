#pragma once

#include "core/import/onnx/operators.h"

namespace ligar::onnx_import {

/// An offset beyond this masks a value: adding it and taking it away again loses digits.
inline constexpr double kMildestMask = 1e6;

/// Lists of a tensor's elements, one list after another.
struct Groups {
  std::vector<std::size_t> elements;
  std::vector<std::size_t> sizes;
};

/// Refuses maxima of this many groups, if their neurons alone are too many.
void requireFewComparisons(std::size_t groups, std::size_t size);

/// The largest element of each group, by max(a, b) = a + ReLU(b − a) in a balanced tree with one
/// layer a level.
Tensor groupMaxima(const Call& call, const Tensor& x, const Groups& groups, const Shape& shape);

/// Whether this is a constant that suits as `a` there: a huge one would round the other away.
bool isModerateConstant(const Tensor& tensor);

}  // namespace ligar::onnx_import
