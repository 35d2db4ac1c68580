#include "core/import/onnx/tensor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/import/onnx/tensor_builder.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar::onnx_import {
namespace {

template <typename Item>
std::vector<Item> pick(const std::vector<Item>& items, const std::vector<std::size_t>& positions) {
  std::vector<Item> picked(positions.size());
  for (std::size_t at = 0; at < picked.size(); ++at) picked[at] = items[positions[at]];
  return picked;
}

template <typename Value>
std::shared_ptr<const Value> share(Value value) {
  return std::make_shared<const Value>(std::move(value));
}

}  // namespace

std::size_t LinearForm::termCount() const {
  std::size_t count = 0;
  for (const Piece piece : pieces) count += patternOf(piece).weights.size();
  return count;
}

Tensor::Tensor(Shape shape, std::vector<double> values, bool isInteger)
    : shape_(std::move(shape)), isInteger_(isInteger), offsets_(share(std::move(values))) {}

Tensor Tensor::variables(const Shape& shape, Variable first) {
  Tensor tensor(shape, std::vector<double>(checkedSize(shape, false)));
  Rows rows{.patterns = {{first, {0}, {1}}}};
  rows.pieces.reserve(tensor.size());
  rows.starts.reserve(tensor.size() + 1);
  for (Variable at = 0; at < tensor.size(); ++at) {
    rows.pieces.push_back({0, first + at});
    rows.starts.push_back(at + 1);
  }
  tensor.setRows(std::move(rows));
  return tensor;
}

void Tensor::setRows(Rows rows) {
  std::vector<ScaledRow> forms(size());
  for (std::size_t at = 0; at < forms.size(); ++at) forms[at].row = at;
  forms_ = share(std::move(forms));
  rows_ = share(std::move(rows));
}

LinearForm Tensor::form(std::size_t element) const {
  if (isConstant()) return {};
  const auto [row, scale] = (*forms_)[element];
  const std::size_t start = rows_->starts[row];
  const std::size_t count = rows_->starts[row + 1] - start;
  return {{rows_->pieces.data() + start, count}, rows_->patterns.data(), scale};
}

const std::vector<double>& Tensor::values() const {
  if (!isConstant()) refuse("an operand that must be constant depends on the network's input");
  return *offsets_;
}

std::vector<std::int64_t> Tensor::integers() const {
  // Exporters write "to the end" as the largest int64, which a double rounds out of range.
  constexpr double kLargest = 0x1p53;
  if (!std::ranges::all_of(values(), [](double value) { return value == std::trunc(value); })) {
    refuse("an operand that must hold whole numbers does not");
  }
  std::vector<std::int64_t> integers(size());
  std::ranges::transform(values(), integers.begin(), [&](double value) {
    return static_cast<std::int64_t>(std::clamp(value, -kLargest, +kLargest));
  });
  return integers;
}

Tensor Tensor::mapped(const std::function<double(double)>& function, bool toIntegers) const {
  std::vector<double> results = values();
  for (double& value : results) value = function(value);
  return {shape_, std::move(results), toIntegers};
}

Tensor Tensor::reshaped(Shape shape) const {
  if (elementCount(shape) != size()) {
    refuse("the shape {} cannot become {}", describe(shape_), describe(shape));
  }
  Tensor result = *this;
  result.shape_ = std::move(shape);
  return result;
}

Tensor Tensor::gathered(Shape shape, const std::vector<std::size_t>& positions) const {
  checkedSize(shape, isConstant());
  Tensor result(std::move(shape), pick(*offsets_, positions), isInteger_);
  result.rows_ = rows_;
  if (forms_) result.forms_ = share(pick(*forms_, positions));
  return result;
}

Tensor Tensor::broadcast(const Shape& shape) const {
  if (shape == shape_) return *this;
  checkedSize(shape, isConstant());
  return gathered(shape, broadcastPositions(shape_, shape));
}

template <typename Operation>
Tensor Tensor::combined(const Tensor& constant, Operation operation, bool scales) const {
  Tensor result = broadcast(broadcastShape(shape_, constant.shape_));
  const Tensor operand = constant.broadcast(result.shape_);
  result.isInteger_ = isInteger_ && constant.isInteger_;
  std::vector<double> offsets(result.size());
  std::ranges::transform(result.offsets(), operand.values(), offsets.begin(), operation);
  result.offsets_ = share(std::move(offsets));
  if (scales && forms_) {
    std::vector<ScaledRow> forms = *result.forms_;
    for (std::size_t at = 0; at < forms.size(); ++at) {
      forms[at].scale = operation(forms[at].scale, operand.offsets()[at]);
    }
    result.forms_ = share(std::move(forms));
  }
  return result;
}

Tensor operator+(const Tensor& a, const Tensor& b) {
  if (b.isConstant()) return a.combined(b, std::plus{}, false);
  if (a.isConstant()) return b + a;
  const Shape shape = broadcastShape(a.shape(), b.shape());
  const std::vector<Tensor> operands = {a.broadcast(shape), b.broadcast(shape)};
  TensorBuilder sum(shape, operands);
  for (std::size_t at = 0; at < operands[0].size(); ++at) {
    for (const Tensor& operand : operands) sum.add(operand, at, 1);
    sum.endElement();
  }
  return sum.build();
}

Tensor operator*(const Tensor& a, const Tensor& b) {
  if (b.isConstant()) return a.combined(b, std::multiplies{}, true);
  if (!a.isConstant()) refuse("both factors depend on the network's input");
  return b * a;
}

Tensor operator/(const Tensor& a, const Tensor& b) {
  if (!b.isConstant()) refuse("the divisor depends on the network's input");
  if (std::ranges::count(b.values(), 0.0) > 0) refuse("it divides by zero");
  if (!a.isInteger() || !b.isInteger()) return a.combined(b, std::divides{}, true);
  const auto quotient = [](double x, double y) { return std::trunc(x / y); };
  return a.combined(b, quotient, true);
}

Tensor operator-(const Tensor& a) {
  return a * scalar(-1, true);
}

Tensor operator-(const Tensor& a, const Tensor& b) {
  return a + -b;
}

Tensor scalar(double value, bool isInteger) {
  return {Shape{}, {value}, isInteger};
}

std::size_t checkedSize(const Shape& shape, bool isConstant) {
  return elementCount(shape, isConstant ? limits::kTensorElements : limits::kNeurons);
}

Shape toShape(const std::vector<std::int64_t>& lengths) {
  for (const std::int64_t length : lengths) {
    if (length < 0) refuse("an axis has the length {}", length);
  }
  return {lengths.begin(), lengths.end()};
}

Shape broadcastShape(const Shape& a, const Shape& b) {
  if (a.size() < b.size()) return broadcastShape(b, a);
  Shape shape = a;
  for (std::size_t axis = 0; axis < b.size(); ++axis) {
    std::size_t& length = shape[a.size() - b.size() + axis];
    if (length == 1) length = b[axis];
    if (b[axis] != 1 && b[axis] != length) {
      refuse("the shapes {} and {} do not broadcast", describe(a), describe(b));
    }
  }
  return shape;
}

std::vector<std::size_t> broadcastPositions(const Shape& from, const Shape& to) {
  if (broadcastShape(from, to) != to) {
    refuse("the shape {} does not broadcast to {}", describe(from), describe(to));
  }
  Shape strides = rowMajorStrides(from);
  for (std::size_t axis = 0; axis < from.size(); ++axis) {
    if (from[axis] == 1) strides[axis] = 0;
  }
  strides.insert(strides.begin(), to.size() - from.size(), 0);
  return stridedPositions(to, strides);
}

}  // namespace ligar::onnx_import
