// Operators that work on each element by itself.
#include <cmath>
#include <functional>

#include "core/import/onnx/operators.h"
#include "core/import/onnx/program_builder.h"

namespace ligar::onnx_import {
namespace {

void noteFolded(const Call& call) {
  call.network.note(
      fmt::format("{} with constants is folded into the weights and biases.", call.node.type));
}

template <typename Operation>
Tensor binary(const Call& call) {
  const Tensor& a = call.input(0);
  Tensor b = call.input(1);
  if (call.opset < 7 && call.node.integer("broadcast", 0) != 0 && call.node.has("axis")) {
    b = alignedAt(b, resolveIndex(call.node.integer("axis"), a.rank()), a.rank());
  }
  if (call.program && call.node.type == "Mul" && !a.isConstant() && !b.isConstant()) {
    return call.program->product(a, b);
  }
  // An added constant is just a bias.
  if (a.isConstant() != b.isConstant() && call.node.type != "Add") noteFolded(call);
  return Operation{}(a, b);
}

Tensor negate(const Call& call) {
  return -call.input(0);
}

Tensor sum(const Call& call) {
  Tensor total = call.input(0);
  for (std::size_t index = 1; index < call.inputs.size(); ++index)
    total = total + call.input(index);
  return total;
}

Tensor batchNormalization(const Call& call) {
  if (call.node.integer("training_mode", 0) != 0 || call.node.outputs.size() > 1) {
    refuse("it is in training mode; export the model for inference");
  }
  const Tensor& x = call.input(0);
  const auto perChannel = [&](std::size_t index) {
    return alignedAt(call.input(index), 1, x.rank());
  };
  const Tensor variance = perChannel(4);
  const auto epsilon = call.node.attribute<double>("epsilon", 1e-5F);
  const Tensor deviation =
      variance.mapped([&](double value) { return std::sqrt(value + epsilon); });
  noteFolded(call);
  return (x - perChannel(3)) / deviation * perChannel(1) + perChannel(2);
}

Tensor scaler(const Call& call) {
  noteFolded(call);
  return (call.input(0) - call.floats("offset", std::vector{0.0})) *
         call.floats("scale", std::vector{1.0});
}

Tensor castNumbers(const Call& call, bool toInteger) {
  const Tensor& x = call.input(0);
  if (!x.isConstant()) {
    if (toInteger) refuse("it rounds values that depend on the network's input");
    call.network.note("Casts to float types are dropped: all arithmetic is in float64.");
    return x;
  }
  return x.mapped([&](double value) { return toInteger ? std::trunc(value) : value; }, toInteger);
}

Tensor cast(const Call& call) {
  const auto type = elementType(call.node.integer("to"));
  if (!type) refuse("casts to ONNX data type {} are not supported", call.node.integer("to"));
  if (type->kind != ElementType::Kind::Boolean) return castNumbers(call, type->isInteger());
  return call.input(0).mapped([](double value) { return value == 0 ? 0 : 1; }, true);
}

Tensor castLike(const Call& call) {
  return castNumbers(call, call.input(1).isInteger());
}

Tensor identity(const Call& call) {
  return call.input(0);
}

Tensor dropout(const Call& call) {
  if (call.hasInput(2) && call.input(2).integers() != Integers{0}) {
    refuse("it is in training mode; export the model for inference");
  }
  call.network.note("Dropout is dropped: it does nothing at inference.");
  return call.input(0);
}

}  // namespace

Tensor alignedAt(const Tensor& tensor, std::size_t axis, std::size_t rank) {
  Shape shape = tensor.shape();
  while (axis + shape.size() < rank) shape.push_back(1);
  return tensor.reshaped(shape);
}

OperatorTable arithmeticOperators() {
  return {{"Add", binary<std::plus<>>},
          {"BatchNormalization", batchNormalization},
          {"Cast", cast},
          {"CastLike", castLike},
          {"Div", binary<std::divides<>>},
          {"Dropout", dropout},
          {"Identity", identity},
          {"Mul", binary<std::multiplies<>>},
          {"Neg", negate},
          {"Sub", binary<std::minus<>>},
          {"Sum", sum},
          {"ai.onnx.ml.Scaler", scaler}};
}

}  // namespace ligar::onnx_import
