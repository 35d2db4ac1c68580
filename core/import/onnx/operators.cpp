#include "core/import/onnx/operators.h"

namespace ligar::onnx_import {

const Tensor& Call::input(std::size_t index) const {
  if (!hasInput(index)) refuse("input {} is missing", index);
  return *inputs[index];
}

double Call::number(std::size_t index) const {
  if (input(index).size() != 1) refuse("input {} must be one number", index);
  return input(index).values()[0];
}

Tensor Call::floats(const std::string& attribute,
                    const std::optional<std::vector<double>>& fallback) const {
  const std::vector<double> values = node.attribute(attribute, fallback);
  return {{values.size()}, values};
}

std::vector<Tensor> Call::allInputs() const {
  std::vector<Tensor> all = {input(0)};
  for (std::size_t index = 1; index < inputs.size(); ++index) all.push_back(input(index));
  return all;
}

Integers Call::list(const std::string& attribute, std::size_t index, std::int64_t since,
                    const std::optional<Integers>& fallback) const {
  if (opset < since) return node.attribute(attribute, fallback);
  return !hasInput(index) && fallback ? *fallback : input(index).integers();
}

Operator findOperator(const std::string& type) {
  static const OperatorTable kOperators = [] {
    OperatorTable all;
    for (const auto table :
         {activationOperators, arithmeticOperators, constantOperators, convolutionOperators,
          copyingOperators, matrixOperators, poolingOperators, resizingOperators,
          selectionOperators, shapeOperators}) {
      all.merge(table());
    }
    return all;
  }();
  const auto found = kOperators.find(type);
  return found == kOperators.end() ? nullptr : found->second;
}

std::size_t resolveIndex(std::int64_t index, std::size_t count, std::string_view what) {
  const auto end = static_cast<std::int64_t>(count);
  if (index < -end || index >= end)
    refuse("{} {} is out of range: there are {}", what, index, count);
  return index < 0 ? index + end : index;
}

}  // namespace ligar::onnx_import
