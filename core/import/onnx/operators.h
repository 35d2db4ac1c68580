#pragma once

#include <set>

#include "core/import/onnx/graph.h"
#include "core/import/onnx/layer_origins.h"
#include "core/import/onnx/network_builder.h"
#include "core/import/onnx/tensor_builder.h"

// Each operator follows https://onnx.ai/onnx/operators/. To support another, write its function in
// the file of its kind and add it to that file's table.
namespace ligar::onnx_import {

class ProgramBuilder;

/// One node, ready to run.
struct Call {
  const Node& node;
  std::int64_t opset;
  std::vector<std::optional<Tensor>> inputs;  ///< An optional one that is left out is empty.
  NetworkBuilder& network;
  std::size_t output = 0;  ///< The one to compute; only Split has several.
  /// Takes products of two values that depend on the input. Only a polynomial model has one.
  ProgramBuilder* program = nullptr;
  const OriginTracker* origins = nullptr;  ///< Only a network has one.

  bool hasInput(std::size_t index) const { return index < inputs.size() && inputs[index]; }
  /// Refuses an input that is left out.
  const Tensor& input(std::size_t index) const;
  /// Refuses an input that is not one constant number.
  double number(std::size_t index) const;
  /// An attribute that lists floats, as a constant.
  Tensor floats(const std::string& attribute,
                const std::optional<std::vector<double>>& fallback = {}) const;
  /// One or more.
  std::vector<Tensor> allInputs() const;
  /// A list that is an attribute before the opset `since`, and an input from then on.
  Integers list(const std::string& attribute, std::size_t index, std::int64_t since,
                const std::optional<Integers>& fallback = {}) const;
};

/// Computes one of the node's outputs.
using Operator = Tensor (*)(const Call&);
using OperatorTable = std::map<std::string, Operator>;

OperatorTable activationOperators();
OperatorTable arithmeticOperators();
OperatorTable constantOperators();
OperatorTable convolutionOperators();
OperatorTable copyingOperators();
OperatorTable matrixOperators();
OperatorTable poolingOperators();
OperatorTable resizingOperators();
OperatorTable selectionOperators();
OperatorTable shapeOperators();

/// Null if the operator is not supported.
Operator findOperator(const std::string& type);

/// An axis or an index below `count`, where negative ones count from the end.
std::size_t resolveIndex(std::int64_t index, std::size_t count, std::string_view what = "axis");
/// Every axis from `first` on.
Integers axesFrom(std::size_t first, std::size_t rank);
/// Refuses an axis that is given twice.
std::set<std::size_t> resolveAxes(const Integers& axes, std::size_t rank);

/// Adds axes of length 1, so that broadcasting lines the tensor's first axis up with `axis`.
Tensor alignedAt(const Tensor& tensor, std::size_t axis, std::size_t rank);
/// Replaces one axis by the items at these indices, arranged in `indexShape`.
Tensor take(const Tensor& x, std::size_t axis, const Integers& indices, const Shape& indexShape);
Tensor concatenate(const std::vector<Tensor>& parts, std::int64_t axis);
/// A matrix with a row for each index of the axes before `axis`.
Tensor flatten(const Tensor& tensor, std::size_t axis);
/// a·bᵀ, for two stacks of matrices.
Tensor multiplyRows(const Call& call, const Tensor& a, const Tensor& b);
Tensor einsum(const Call& call);

}  // namespace ligar::onnx_import
