// Operators that pad, repeat or split a tensor, or choose between two.
#include <algorithm>
#include <numeric>

#include "core/import/onnx/operators.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

/// Indices for a new length of one axis, counting from `first`. Refuses too large a result.
Integers indicesFor(const Tensor& x, std::size_t axis, std::int64_t length,
                    std::int64_t first = 0) {
  Shape shape = x.shape();
  shape[axis] = toShape({length})[0];
  elementCount(shape, std::max(limits::kNeurons, x.size()));
  Integers indices(shape[axis]);
  std::iota(indices.begin(), indices.end(), first);
  return indices;
}

std::int64_t wrapped(std::int64_t index, std::int64_t period) {
  return (index % period + period) % period;
}

std::int64_t paddingSource(const std::string& mode, std::int64_t index, std::int64_t length) {
  if (length < 1) refuse("there is nothing to pad with");
  if (mode == "edge") return std::clamp<std::int64_t>(index, 0, length - 1);
  if (mode == "wrap") return wrapped(index, length);
  if (mode != "reflect") refuse("'mode' is '{}', which ONNX does not define", mode);
  const std::int64_t period = std::max<std::int64_t>(2 * (length - 1), 1);
  return std::min(wrapped(index, period), period - wrapped(index, period));
}

Tensor padAxis(const Call& call, Tensor x, std::size_t axis, std::int64_t before,
               std::int64_t after) {
  const auto mode = call.node.attribute<std::string>("mode", "constant");
  const auto length = static_cast<std::int64_t>(x.shape()[axis]);
  constexpr auto kLongest = static_cast<std::int64_t>(limits::kNeurons);
  if (std::min(before, after) < -length || std::max(before, after) > kLongest) {
    refuse("the pads {} and {} are outside the limits {} to {}", before, after, -length, kLongest);
  }
  Integers indices = indicesFor(x, axis, length + before + after, -before);
  if (mode == "constant") {
    Shape slab = x.shape();
    slab[axis] = 1;
    const double fill = call.hasInput(2) ? call.number(2) : call.node.attribute<double>("value", 0);
    x = concatenate({x, scalar(fill, x.isInteger()).broadcast(slab)},
                    static_cast<std::int64_t>(axis));
    std::ranges::replace_if(
        indices, [&](auto at) { return at < 0 || at >= length; }, length);
  } else {  // Negative pads crop first.
    const std::int64_t first = std::max<std::int64_t>(-before, 0);
    const std::int64_t kept = length - first + std::min<std::int64_t>(after, 0);
    for (std::int64_t& at : indices) at = first + paddingSource(mode, at - first, kept);
  }
  return take(x, axis, indices, {indices.size()});
}

Tensor pad(const Call& call) {
  Tensor x = call.input(0);
  const Integers pads = call.list(call.opset < 2 ? "paddings" : "pads", 1, 11);
  const Integers axes = call.hasInput(3) ? call.input(3).integers() : axesFrom(0, x.rank());
  resolveAxes(axes, x.rank());
  if (pads.size() != 2 * axes.size()) refuse("'pads' must have {} values", 2 * axes.size());
  for (std::size_t at = 0; at < axes.size(); ++at) {
    const std::int64_t after = pads[axes.size() + at];
    if (pads[at] == 0 && after == 0) continue;
    x = padAxis(call, x, resolveIndex(axes[at], x.rank()), pads[at], after);
  }
  return x;
}

Tensor tile(const Call& call) {
  Tensor x = call.input(0);
  const Shape repeats = toShape(call.input(1).integers());
  if (repeats.size() != x.rank()) refuse("'repeats' must have {} values", x.rank());
  elementCount(repeats, limits::kNeurons);
  for (std::size_t axis = 0; axis < x.rank(); ++axis) {
    const auto length = static_cast<std::int64_t>(x.shape()[axis]);
    Integers indices = indicesFor(x, axis, length * static_cast<std::int64_t>(repeats[axis]));
    for (std::int64_t& at : indices) at %= length;
    x = take(x, axis, indices, {indices.size()});
  }
  return x;
}

Tensor expand(const Call& call) {
  const Tensor& x = call.input(0);
  const Shape shape = broadcastShape(x.shape(), toShape(call.input(1).integers()));
  elementCount(shape, std::max(limits::kNeurons, x.size()));
  return x.broadcast(shape);
}

Tensor split(const Call& call) {
  const Tensor& x = call.input(0);
  const std::size_t axis = resolveIndex(call.node.integer("axis", 0), x.rank());
  const std::size_t length = x.shape()[axis];
  const std::size_t parts = call.node.outputs.size();
  Shape sizes = toShape(call.list("split", 1, 13, Integers{}));
  if (sizes.empty()) {  // Equal parts, of which the last may be smaller.
    for (std::size_t left = length; sizes.size() < parts; left -= sizes.back()) {
      sizes.push_back(std::min((length + parts - 1) / parts, left));
    }
  }
  if (sizes.size() != parts || std::ranges::max(sizes) > length ||
      std::reduce(sizes.begin(), sizes.end()) != length) {
    refuse("an axis of length {} cannot be split into {} parts {}", length, parts, describe(sizes));
  }
  const auto earlier = std::span(sizes).first(call.output);
  Integers indices(sizes[call.output]);
  std::iota(indices.begin(), indices.end(), std::reduce(earlier.begin(), earlier.end()));
  return take(x, axis, indices, {indices.size()});
}

Tensor where(const Call& call) {
  Shape shape;
  for (std::size_t at = 0; at < 3; ++at) shape = broadcastShape(shape, call.input(at).shape());
  std::vector<std::size_t> positions(elementCount(shape, limits::kNeurons));
  const auto row = [&](std::size_t at) { return flatten(call.input(at).broadcast(shape), 0); };
  const Tensor condition = row(0);
  for (std::size_t at = 0; at < positions.size(); ++at) {
    positions[at] = condition.values()[at] != 0 ? at : positions.size() + at;
  }
  return concatenate({row(1), row(2)}, 0).gathered(shape, positions);
}

}  // namespace

OperatorTable copyingOperators() {
  return {{"Expand", expand}, {"Pad", pad}, {"Split", split}, {"Tile", tile}, {"Where", where}};
}

}  // namespace ligar::onnx_import
