// Operators that are supported only on constants, as in the subgraphs that work out shapes.
#include <algorithm>
#include <cmath>
#include <functional>

#include "core/import/onnx/constants.h"
#include "core/import/onnx/operators.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

template <auto kFunction>
Tensor unary(const Call& call) {
  return call.input(0).mapped(kFunction, call.input(0).isInteger());
}

template <typename Function>
Tensor combine(const Call& call, const Function& function) {
  const Shape shape = broadcastShape(call.input(0).shape(), call.input(1).shape());
  std::vector<double> values(elementCount(shape, limits::kNeurons));
  const Tensor a = call.input(0).broadcast(shape);
  const Tensor b = call.input(1).broadcast(shape);
  std::ranges::transform(a.values(), b.values(), values.begin(), function);
  return {shape, std::move(values), a.isInteger()};
}

template <typename Predicate>
Tensor compare(const Call& call) {
  return combine(call, [](double a, double b) { return Predicate{}(a, b) ? 1.0 : 0.0; });
}

Tensor power(const Call& call) {
  return combine(call, [](double a, double b) { return std::pow(a, b); });
}

Tensor remainder(const Call& call) {
  const bool hasDivisorsSign = call.node.integer("fmod", 0) == 0;
  return combine(call, [&](double a, double b) {
    if (b == 0) refuse("it divides by zero");
    const double rest = std::fmod(a, b);
    return hasDivisorsSign && rest * b < 0 ? rest + b : rest;
  });
}

Tensor constantOfShape(const Call& call) {
  const Shape shape = toShape(call.input(0).integers());
  elementCount(shape, limits::kNeurons);
  const Tensor value = call.node.has("value")
                           ? decodeConstant(call.node.attribute<StoredTensor>("value"), {})
                           : scalar(0);
  return value.reshaped({}).broadcast(shape);
}

Tensor range(const Call& call) {
  const double start = call.number(0);
  const double step = call.number(2);
  const double count = std::ceil((call.number(1) - start) / step);
  if (step == 0 || std::isnan(count) || count > limits::kNeurons) {
    refuse("the range exceeds the limit of {} elements", limits::kNeurons);
  }
  std::vector<double> values(static_cast<std::size_t>(std::max(count, 0.0)));
  for (std::size_t at = 0; at < values.size(); ++at) {
    values[at] = start + static_cast<double>(at) * step;
  }
  return {{values.size()}, values, call.input(0).isInteger()};
}

constexpr auto kCeil = [](double x) { return std::ceil(x); };
constexpr auto kExp = [](double x) { return std::exp(x); };
constexpr auto kFloor = [](double x) { return std::floor(x); };
constexpr auto kNot = [](double x) { return x == 0 ? 1.0 : 0.0; };
constexpr auto kReciprocal = [](double x) { return 1 / x; };
constexpr auto kSqrt = [](double x) { return std::sqrt(x); };

}  // namespace

OperatorTable constantOperators() {
  return {{"And", compare<std::logical_and<>>},
          {"Ceil", unary<kCeil>},
          {"ConstantOfShape", constantOfShape},
          {"Equal", compare<std::equal_to<>>},
          {"Exp", unary<kExp>},
          {"Floor", unary<kFloor>},
          {"Greater", compare<std::greater<>>},
          {"GreaterOrEqual", compare<std::greater_equal<>>},
          {"Less", compare<std::less<>>},
          {"LessOrEqual", compare<std::less_equal<>>},
          {"Mod", remainder},
          {"Not", unary<kNot>},
          {"Or", compare<std::logical_or<>>},
          {"Pow", power},
          {"Range", range},
          {"Reciprocal", unary<kReciprocal>},
          {"Sqrt", unary<kSqrt>}};
}

}  // namespace ligar::onnx_import
