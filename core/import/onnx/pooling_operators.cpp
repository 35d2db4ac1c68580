// Operators that take sums, means or extremes over windows, axes or operands.
#include <algorithm>
#include <cmath>

#include "core/import/onnx/maximum.h"
#include "core/import/onnx/operators.h"
#include "core/import/onnx/windows.h"

namespace ligar::onnx_import {
namespace {

Shape kernelOf(const Call& call) {
  return toShape(call.node.attribute<Integers>("kernel_shape"));
}

Tensor averagePool(const Call& call) {
  const Tensor& x = call.input(0);
  const Windows windows(call.node, x.shape(), kernelOf(call));
  const Shape shape = windows.resultShape(x.shape()[0], x.shape()[1]);
  const bool countsPadding = call.node.integer("count_include_pad", 0) != 0;
  const std::size_t plane = rowMajorStrides(x.shape())[1];
  const std::size_t count = windows.count();
  const std::size_t kernelSize = elementCount(kernelOf(call));
  bool overhangs = false;
  TensorBuilder result(shape, std::span(&x, 1));
  for (std::size_t at = 0; at < shape[0] * shape[1] * count; ++at) {
    const std::vector<Tap> taps = windows.taps(at % count);
    const std::size_t divisor = countsPadding ? windows.paddedSize(at % count) : taps.size();
    if (divisor == 0) refuse("a window holds no input");
    overhangs = overhangs || (countsPadding && divisor < kernelSize);
    for (const Tap& tap : taps) {
      result.add(x, at / count * plane + tap.input, 1 / static_cast<double>(divisor));
    }
    result.endElement();
  }
  if (overhangs) {
    call.network.guess(
        "Where ceil_mode lets a window overhang, AveragePool does not count that part, like "
        "PyTorch and ONNX Runtime. ONNX's reference counts it.");
  }
  return result.build();
}

Tensor maxPool(const Call& call) {
  const Tensor& x = call.input(0);
  const Windows windows(call.node, x.shape(), kernelOf(call));
  const Shape shape = windows.resultShape(x.shape()[0], x.shape()[1]);
  const std::size_t size = elementCount(shape);
  requireFewComparisons(size, elementCount(kernelOf(call)));
  const std::size_t plane = rowMajorStrides(x.shape())[1];
  const std::size_t count = windows.count();
  Groups groups;
  for (std::size_t at = 0; at < size; ++at) {
    const std::vector<Tap> taps = windows.taps(at % count);
    for (const Tap& tap : taps) groups.elements.push_back(at / count * plane + tap.input);
    groups.sizes.push_back(taps.size());
  }
  return groupMaxima(call, x, groups, shape);
}

/// Makes one element from each group. The groups are all of one size.
using Reduction = Tensor (*)(const Call&, const Tensor&, const Groups&, const Shape&);

Tensor groupSums(const Call& /*call*/, const Tensor& x, const Groups& groups, const Shape& shape) {
  TensorBuilder result(shape, std::span(&x, 1));
  auto element = groups.elements.begin();
  for (const std::size_t size : groups.sizes) {
    for (std::size_t at = 0; at < size; ++at) result.add(x, *element++, 1);
    result.endElement();
  }
  return result.build();
}

Tensor groupMeans(const Call& call, const Tensor& x, const Groups& groups, const Shape& shape) {
  const Tensor size = scalar(static_cast<double>(groups.sizes[0]), true);
  return groupSums(call, x, groups, shape) / size;
}

Tensor groupMinima(const Call& call, const Tensor& x, const Groups& groups, const Shape& shape) {
  return -groupMaxima(call, -x, groups, shape);
}

Tensor groupProducts(const Call& /*call*/, const Tensor& x, const Groups& groups,
                     const Shape& shape) {
  std::vector<double> products(groups.sizes.size(), 1);
  for (std::size_t at = 0; at < groups.elements.size(); ++at) {
    products[at / groups.sizes[0]] *= x.values()[groups.elements[at]];
  }
  return {shape, std::move(products), x.isInteger()};
}

Tensor groupSquares(const Call& call, const Tensor& x, const Groups& groups, const Shape& shape) {
  return groupSums(call, x * x, groups, shape);
}

/// As weight normalisation takes them.
Tensor groupLengths(const Call& call, const Tensor& x, const Groups& groups, const Shape& shape) {
  if (x.isInteger()) refuse("its input must hold floats");
  return groupSquares(call, x, groups, shape).mapped([](double sum) { return std::sqrt(sum); });
}

Tensor reduce(const Call& call, const Tensor& x, const Integers& axes, bool keepsAxes,
              Reduction reduction) {
  if (x.size() == 0) refuse("its input is empty");
  const std::set<std::size_t> reduced = resolveAxes(axes, x.rank());
  Shape shape;
  Shape order;
  for (std::size_t axis = 0; axis < x.rank(); ++axis) {
    if (!reduced.contains(axis)) order.push_back(axis);
    if (!reduced.contains(axis) || keepsAxes) {
      shape.push_back(reduced.contains(axis) ? 1 : x.shape()[axis]);
    }
  }
  order.insert(order.end(), reduced.begin(), reduced.end());
  const std::size_t count = elementCount(shape);
  return reduction(call, x, {transposedPositions(x.shape(), order), Shape(count, x.size() / count)},
                   shape);
}

template <Reduction kReduction, std::int64_t kAxesAreInputSince = 18>
Tensor reduceAxes(const Call& call) {
  const Tensor& x = call.input(0);
  Integers axes = call.list("axes", 1, kAxesAreInputSince, Integers{});
  if (axes.empty() && call.node.integer("noop_with_empty_axes", 0) == 0) {
    axes = axesFrom(0, x.rank());
  }
  return reduce(call, x, axes, call.node.integer("keepdims", 1) != 0, kReduction);
}

template <Reduction kReduction>
Tensor globalPool(const Call& call) {
  return reduce(call, call.input(0), axesFrom(2, call.input(0).rank()), true, kReduction);
}

template <Reduction kReduction>
Tensor acrossOperands(const Call& call) {
  std::vector<Tensor> operands = call.allInputs();
  // With the constant first, Max(x, 0) is a plain ReLU.
  std::ranges::stable_sort(operands, {}, [](const Tensor& operand) {
    return operand.isConstant() ? (isModerateConstant(operand) ? 0 : 2) : 1;
  });
  Shape shape;
  for (const Tensor& operand : operands) shape = broadcastShape(shape, operand.shape());
  requireFewComparisons(elementCount(shape), operands.size());
  for (Tensor& operand : operands) operand = flatten(operand.broadcast(shape), 0);
  return reduce(call, concatenate(operands, 0), {0}, false, kReduction).reshaped(shape);
}

}  // namespace

OperatorTable poolingOperators() {
  return {{"AveragePool", averagePool},
          {"GlobalAveragePool", globalPool<groupMeans>},
          {"GlobalMaxPool", globalPool<groupMaxima>},
          {"Max", acrossOperands<groupMaxima>},
          {"MaxPool", maxPool},
          {"Mean", acrossOperands<groupMeans>},
          {"Min", acrossOperands<groupMinima>},
          {"ReduceL2", reduceAxes<groupLengths>},
          {"ReduceMax", reduceAxes<groupMaxima>},
          {"ReduceMean", reduceAxes<groupMeans>},
          {"ReduceMin", reduceAxes<groupMinima>},
          {"ReduceProd", reduceAxes<groupProducts>},
          {"ReduceSum", reduceAxes<groupSums, 13>},
          {"ReduceSumSquare", reduceAxes<groupSquares>}};
}

}  // namespace ligar::onnx_import
