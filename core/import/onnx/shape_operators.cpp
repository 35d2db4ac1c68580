// Operators that read or change a shape, and leave the elements in their order.
#include <algorithm>
#include <numeric>
#include <set>

#include "core/import/onnx/operators.h"

namespace ligar::onnx_import {
namespace {

Tensor reshape(const Call& call) {
  const Tensor& x = call.input(0);
  Integers lengths = call.list("shape", 1, 5);
  if (call.node.integer("allowzero", 0) == 0) {
    for (std::size_t axis = 0; axis < std::min(lengths.size(), x.rank()); ++axis) {
      if (lengths[axis] == 0) lengths[axis] = static_cast<std::int64_t>(x.shape()[axis]);
    }
  }
  if (const auto inferred = std::ranges::find(lengths, -1); inferred != lengths.end()) {
    *inferred = 1;
    const std::size_t known = std::max<std::size_t>(elementCount(toShape(lengths)), 1);
    *inferred = static_cast<std::int64_t>(x.size() / known);
  }
  return x.reshaped(toShape(lengths));
}

Tensor flattenAtAxis(const Call& call) {
  const Tensor& x = call.input(0);
  const std::int64_t axis = call.node.integer("axis", 1);
  return flatten(x, resolveIndex(axis, axis < 0 ? x.rank() : x.rank() + 1));
}

Tensor squeeze(const Call& call) {
  const Tensor& x = call.input(0);
  const auto axes = resolveAxes(call.list("axes", 1, 13, Integers{}), x.rank());
  Shape shape;
  for (std::size_t axis = 0; axis < x.rank(); ++axis) {
    if (axes.empty() ? x.shape()[axis] != 1 : !axes.contains(axis))
      shape.push_back(x.shape()[axis]);
  }
  return x.reshaped(shape);
}

Tensor unsqueeze(const Call& call) {
  const Tensor& x = call.input(0);
  const Integers axes = call.list("axes", 1, 13);
  Shape shape = x.shape();
  for (const std::size_t axis : resolveAxes(axes, x.rank() + axes.size())) {
    shape.insert(shape.begin() + static_cast<std::ptrdiff_t>(axis), 1);
  }
  return x.reshaped(shape);
}

Tensor shapeOf(const Call& call) {
  const Shape& shape = call.input(0).shape();
  const std::int64_t rank = std::ssize(shape);
  const auto bound = [&](const std::string& key, std::int64_t fallback) {
    const std::int64_t axis = call.node.integer(key, fallback);
    return shape.begin() + std::clamp<std::int64_t>(axis < 0 ? axis + rank : axis, 0, rank);
  };
  const auto start = bound("start", 0);
  const std::vector<double> lengths(start, std::max(start, bound("end", rank)));
  return {{lengths.size()}, lengths, true};
}

Tensor sizeOf(const Call& call) {
  return scalar(static_cast<double>(call.input(0).size()), true);
}

}  // namespace

Integers axesFrom(std::size_t first, std::size_t rank) {
  Integers axes(rank - std::min(first, rank));
  std::iota(axes.begin(), axes.end(), first);
  return axes;
}

std::set<std::size_t> resolveAxes(const Integers& axes, std::size_t rank) {
  std::set<std::size_t> resolved;
  for (const std::int64_t axis : axes) {
    if (!resolved.insert(resolveIndex(axis, rank)).second) refuse("axis {} is given twice", axis);
  }
  return resolved;
}

Tensor flatten(const Tensor& tensor, std::size_t axis) {
  const std::span<const std::size_t> shape = tensor.shape();
  return tensor.reshaped({elementCount(shape.first(axis)), elementCount(shape.subspan(axis))});
}

OperatorTable shapeOperators() {
  return {{"Flatten", flattenAtAxis}, {"Reshape", reshape}, {"Shape", shapeOf},
          {"Size", sizeOf},           {"Squeeze", squeeze}, {"Unsqueeze", unsqueeze}};
}

}  // namespace ligar::onnx_import
