// Matrix products. In a network, at least one factor is constant.
#include "core/import/onnx/operators.h"
#include "core/import/onnx/program_builder.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

/// A factor as a stack of matrices, each a list of the lines that are summed over: the left
/// factor's rows, or the right one's columns. So a transposed factor needs no copy.
struct Factor {
  Factor(const Tensor& matrices, bool linesAreRows)
      : tensor(matrices),
        stack(tensor.shape().begin(), tensor.shape().end() - 2),
        lines(tensor.shape()[stack.size() + (linesAreRows ? 0 : 1)]),
        length(tensor.shape()[stack.size() + (linesAreRows ? 1 : 0)]),
        lineStride(linesAreRows ? length : 1),
        step(linesAreRows ? 1 : lines) {}

  std::size_t start(std::size_t matrix, std::size_t line) const {
    return matrix * lines * length + line * lineStride;
  }

  Tensor tensor;
  Shape stack;
  std::size_t lines;
  std::size_t length;
  std::size_t lineStride;
  std::size_t step;
};

void addDotProduct(TensorBuilder& result, const Factor& constant, std::size_t constantStart,
                   const Factor& other, std::size_t otherStart) {
  const std::vector<double>& weights = constant.tensor.values();
  for (std::size_t at = 0; at < constant.length; ++at) {
    const double weight = weights[constantStart + at * constant.step];
    if (weight != 0) result.add(other.tensor, otherStart + at * other.step, weight);
  }
  result.endElement();
}

/// Visits the starts of the two lines that make each element of the product, in order.
template <typename Visit>
void forEachElement(const Factor& left, const Factor& right, const Visit& visit) {
  const Shape stack = broadcastShape(left.stack, right.stack);
  const auto leftMatrices = broadcastPositions(left.stack, stack);
  const auto rightMatrices = broadcastPositions(right.stack, stack);
  for (std::size_t matrix = 0; matrix < leftMatrices.size(); ++matrix) {
    for (std::size_t row = 0; row < left.lines; ++row) {
      for (std::size_t column = 0; column < right.lines; ++column) {
        visit(left.start(leftMatrices[matrix], row), right.start(rightMatrices[matrix], column));
      }
    }
  }
}

Tensor multiplyVarying(const Call& call, const Factor& left, const Factor& right,
                       const Shape& shape) {
  if (!call.program) refuse("both factors depend on the network's input");
  elementCount(shape, limits::kNeurons);
  Multiplicands rows{.tensor = left.tensor, .step = left.step};
  Multiplicands columns{.tensor = right.tensor, .step = right.step};
  forEachElement(left, right, [&](std::size_t rowStart, std::size_t columnStart) {
    rows.starts.push_back(rowStart);
    columns.starts.push_back(columnStart);
  });
  return call.program->sumsOfProducts(shape, rows, columns, left.length);
}

Tensor multiply(const Call& call, const Factor& left, const Factor& right) {
  if (left.length != right.length) {
    refuse("the shapes {} and {} cannot be multiplied", describe(left.tensor.shape()),
           describe(right.tensor.shape()));
  }
  Shape shape = broadcastShape(left.stack, right.stack);
  shape.insert(shape.end(), {left.lines, right.lines});
  if (elementCount(shape) * left.length > limits::kProductTerms) {
    refuse("the product exceeds the limit of {} terms", limits::kProductTerms);
  }
  if (!left.tensor.isConstant() && !right.tensor.isConstant()) {
    return multiplyVarying(call, left, right, shape);
  }
  TensorBuilder result(shape, std::vector{left.tensor, right.tensor});
  forEachElement(left, right, [&](std::size_t rowStart, std::size_t columnStart) {
    if (left.tensor.isConstant()) {
      addDotProduct(result, left, rowStart, right, columnStart);
    } else {
      addDotProduct(result, right, columnStart, left, rowStart);
    }
  });
  return result.build();
}

/// As numpy.matmul: a vector is a row on the left and a column on the right, and loses that axis.
Tensor matMul(const Call& call) {
  const Tensor& a = call.input(0);
  const Tensor& b = call.input(1);
  if (a.rank() == 0 || b.rank() == 0) refuse("a factor has no axes");
  const Tensor product = multiply(call, {a.rank() == 1 ? flatten(a, 0) : a, true},
                                  {b.rank() == 1 ? flatten(b, 1) : b, false});
  Shape shape = product.shape();
  if (a.rank() == 1) shape.erase(shape.end() - 2);
  if (b.rank() == 1) shape.pop_back();
  return product.reshaped(shape);
}

Tensor gemm(const Call& call) {
  Tensor a = call.input(0);
  const Tensor& b = call.input(1);
  constexpr std::int64_t kAnyRankSince = 29;
  const bool takesAnyRank = call.opset >= kAnyRankSince;
  // Old exporters rely on this, though their opsets forbid it.
  if (a.rank() > 2 && !takesAnyRank) {
    call.network.note("A Gemm's input has more than two axes, and is flattened.");
    a = flatten(a, 1);
  }
  const bool isVector = a.rank() == 1 && takesAnyRank;
  if (isVector) a = flatten(a, 0);
  if (a.rank() < 2 || b.rank() != 2) refuse("its factors must be matrices");
  const auto coefficient = [&](const std::string& key) {
    return scalar(call.node.attribute<double>(key, 1));
  };
  Tensor product = multiply(call, {a, isVector || call.node.integer("transA", 0) == 0},
                            {b, call.node.integer("transB", 0) != 0}) *
                   coefficient("alpha");
  if (isVector) product = product.reshaped({product.size()});
  if (!call.hasInput(2)) return product;
  return product + call.input(2).broadcast(product.shape()) * coefficient("beta");
}

/// scikit-learn's linear models: a row of coefficients and an intercept for each output.
Tensor linearRegressor(const Call& call) {
  const auto transform = call.node.attribute<std::string>("post_transform", "NONE");
  if (transform != "NONE") refuse("the 'post_transform' {} is not linear", transform);
  const Tensor x = flatten(call.input(0), call.input(0).rank() < 2 ? 0 : 1);
  const Tensor weights = call.floats("coefficients");
  const std::size_t inputs = std::max<std::size_t>(x.shape()[1], 1);
  const Tensor product = multiplyRows(call, x, weights.reshaped({weights.size() / inputs, inputs}));
  return product + call.floats("intercepts", std::vector{0.0}).broadcast(product.shape());
}

}  // namespace

Tensor multiplyRows(const Call& call, const Tensor& a, const Tensor& b) {
  return multiply(call, {a, true}, {b, true});
}

OperatorTable matrixOperators() {
  return {{"Einsum", einsum},
          {"Gemm", gemm},
          {"MatMul", matMul},
          {"ai.onnx.ml.LinearRegressor", linearRegressor}};
}

}  // namespace ligar::onnx_import
