// Operators that pick, reorder or join elements.
#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/import/onnx/operators.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

Tensor gather(const Call& call) {
  const Tensor& x = call.input(0);
  return take(x, resolveIndex(call.node.integer("axis", 0), x.rank()), call.input(1).integers(),
              call.input(1).shape());
}

/// scikit-learn's choice of columns.
Tensor extractFeatures(const Call& call) {
  const Tensor x = call.input(0).rank() < 2 ? flatten(call.input(0), 0) : call.input(0);
  return take(x, x.rank() - 1, call.input(1).integers(), {call.input(1).size()});
}

/// The last axis of the indices holds a position along the axes that follow the batch's.
Tensor gatherSlices(const Call& call) {
  const Tensor& x = call.input(0);
  const Shape& indexShape = call.input(1).shape();
  const Integers indices = call.input(1).integers();
  const std::size_t batchAxes = toShape({call.node.integer("batch_dims", 0)})[0];
  if (indices.empty() || batchAxes >= indexShape.size() ||
      batchAxes + indexShape.back() > x.rank() ||
      !std::ranges::equal(std::span(indexShape).first(batchAxes),
                          std::span(x.shape()).first(batchAxes))) {
    refuse("the indices {} do not suit the input {}", describe(indexShape), describe(x.shape()));
  }
  const std::size_t depth = indexShape.back();
  Integers rows(indices.size() / depth);
  const std::size_t rowsOfEntry =
      rows.size() / elementCount(std::span(indexShape).first(batchAxes));
  for (std::size_t at = 0; at < rows.size(); ++at) {
    std::size_t row = at / rowsOfEntry;
    for (std::size_t axis = 0; axis < depth; ++axis) {
      const std::size_t length = x.shape()[batchAxes + axis];
      row = row * length + resolveIndex(indices[at * depth + axis], length, "index");
    }
    rows[at] = static_cast<std::int64_t>(row);
  }
  Shape shape(indexShape.begin(), indexShape.end() - 1);
  std::ranges::copy(std::span(x.shape()).subspan(batchAxes + depth), std::back_inserter(shape));
  return take(flatten(x, batchAxes + depth), 0, rows, {rows.size()}).reshaped(shape);
}

Integers sliceIndices(std::int64_t start, std::int64_t end, std::int64_t step,
                      std::int64_t length) {
  if (step == 0) refuse("a step is 0");
  if (length == 0) return {};
  const std::int64_t last = step > 0 ? length : length - 1;
  start = std::clamp<std::int64_t>(start < 0 ? start + length : start, 0, last);
  end = std::clamp<std::int64_t>(end < 0 ? end + length : end, step > 0 ? 0 : -1, last);
  Integers indices;
  for (std::int64_t at = start; step > 0 ? at < end : at > end; at += step) indices.push_back(at);
  return indices;
}

Tensor slice(const Call& call) {
  const Integers starts = call.list("starts", 1, 10);
  const Integers ends = call.list("ends", 2, 10);
  const Integers axes = call.list("axes", 3, 10, axesFrom(0, starts.size()));
  const Integers steps = call.hasInput(4) ? call.input(4).integers() : Integers(starts.size(), 1);
  if (ends.size() != starts.size() || axes.size() != starts.size() ||
      steps.size() != starts.size()) {
    refuse("its starts, ends, axes and steps differ in number");
  }
  Tensor x = call.input(0);
  for (std::size_t at = 0; at < axes.size(); ++at) {
    const std::size_t axis = resolveIndex(axes[at], x.rank());
    const auto length = static_cast<std::int64_t>(x.shape()[axis]);
    const Integers indices = sliceIndices(starts[at], ends[at], steps[at], length);
    x = take(x, axis, indices, {indices.size()});
  }
  return x;
}

Tensor transposed(const Tensor& x, const Shape& order) {
  Shape shape;
  for (const std::size_t axis : order) shape.push_back(x.shape()[axis]);
  return x.gathered(shape, transposedPositions(x.shape(), order));
}

Tensor transpose(const Call& call) {
  const Tensor& x = call.input(0);
  Integers reversed(x.rank());
  std::iota(reversed.rbegin(), reversed.rend(), 0);
  const auto order = call.node.attribute<Integers>("perm", reversed);
  if (!std::ranges::is_permutation(order, reversed)) refuse("'perm' is not an order of the axes");
  return transposed(x, toShape(order));
}

/// An image [batch, channels, rows, columns], and the side of the blocks of pixels to make or undo.
struct Blocks {
  explicit Blocks(const Call& call) : side(toShape({call.node.integer("blocksize")})[0]) {
    const Shape& shape = call.input(0).shape();
    if (shape.size() != 4 || side < 1 || side > limits::kNeurons) {
      refuse("'blocksize' {} does not suit the input {}", side, describe(shape));
    }
    const auto mode = call.node.attribute<std::string>("mode", "DCR");
    if (mode != "DCR" && mode != "CRD") refuse("'mode' is '{}', which ONNX does not define", mode);
    channelVariesLast = mode == "DCR";
    std::tie(batch, channels, rows, columns) = std::tie(shape[0], shape[1], shape[2], shape[3]);
  }

  std::size_t side;
  bool channelVariesLast = true;
  std::size_t batch = 0;
  std::size_t channels = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
};

Tensor depthToSpace(const Call& call) {
  const auto [side, channelVariesLast, batch, depth, rows, columns] = Blocks(call);
  const std::size_t channels = depth / side / side;
  const Tensor& x = call.input(0);
  const Tensor spread =
      channelVariesLast
          ? transposed(x.reshaped({batch, side, side, channels, rows, columns}), {0, 3, 4, 1, 5, 2})
          : transposed(x.reshaped({batch, channels, side, side, rows, columns}),
                       {0, 1, 4, 2, 5, 3});
  return spread.reshaped({batch, channels, rows * side, columns * side});
}

Tensor spaceToDepth(const Call& call) {
  const auto [side, channelVariesLast, batch, channels, rows, columns] = Blocks(call);
  const Tensor blocks =
      call.input(0).reshaped({batch, channels, rows / side, side, columns / side, side});
  return transposed(blocks, channelVariesLast ? Shape{0, 3, 5, 1, 2, 4} : Shape{0, 1, 3, 5, 2, 4})
      .reshaped({batch, channels * side * side, rows / side, columns / side});
}

Tensor concat(const Call& call) {
  return concatenate(call.allInputs(), call.node.integer("axis", 1));
}

Shape joinedShape(const std::vector<Tensor>& parts, std::size_t axis) {
  Shape shape = parts[0].shape();
  std::size_t total = 0;
  for (const Tensor& part : parts) {
    if (part.rank() == shape.size()) shape[axis] = part.shape()[axis];
    if (part.shape() != shape) {
      refuse("the shapes {} and {} cannot be joined", describe(parts[0].shape()),
             describe(part.shape()));
    }
    total += shape[axis];
  }
  shape[axis] = total;
  return shape;
}

}  // namespace

Tensor take(const Tensor& x, std::size_t axis, const Integers& indices, const Shape& indexShape) {
  Shape shape = x.shape();
  const auto place = shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(axis));
  shape.insert(place, indexShape.begin(), indexShape.end());
  const std::size_t length = x.shape()[axis];
  const std::size_t block = rowMajorStrides(x.shape())[axis];
  std::vector<std::size_t> positions(
      elementCount(shape, x.isConstant() ? limits::kTensorElements : limits::kNeurons));
  for (std::size_t at = 0; at < positions.size(); ++at) {
    const std::size_t item = resolveIndex(indices[at / block % indices.size()], length, "index");
    positions[at] = (at / block / indices.size() * length + item) * block + at % block;
  }
  return x.gathered(shape, positions);
}

Tensor concatenate(const std::vector<Tensor>& parts, std::int64_t axis) {
  const std::size_t joined = resolveIndex(axis, parts[0].rank());
  const Shape shape = joinedShape(parts, joined);
  if (parts.size() == 1) return parts[0];
  TensorBuilder result(shape, parts);
  const std::size_t blocks = elementCount(std::span(shape).first(joined));
  for (std::size_t block = 0; block < blocks; ++block) {
    for (const Tensor& part : parts) {
      const std::size_t size = part.size() / blocks;
      for (std::size_t at = 0; at < size; ++at) {
        result.add(part, block * size + at, 1);
        result.endElement();
      }
    }
  }
  return result.build();
}

OperatorTable selectionOperators() {
  return {{"Concat", concat},       {"DepthToSpace", depthToSpace},
          {"Gather", gather},       {"GatherND", gatherSlices},
          {"Slice", slice},         {"SpaceToDepth", spaceToDepth},
          {"Transpose", transpose}, {"ai.onnx.ml.ArrayFeatureExtractor", extractFeatures}};
}

}  // namespace ligar::onnx_import
