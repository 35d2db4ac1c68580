#include "tests/support/onnx_interpreter.h"

#include <map>
#include <onnx/onnx_pb.h>
#include <stdexcept>

namespace ligar::test {
namespace {

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("unexpected in the model: " + what);
}

/// Where an element of a broadcast result comes from.
double repeatedAt(const OnnxTensor& operand, const std::vector<std::size_t>& shape,
                  std::size_t at) {
  std::size_t place = 0;
  std::size_t stride = 1;
  auto whole = shape.rbegin();
  for (auto own = operand.shape.rbegin(); own != operand.shape.rend(); ++own, at /= *whole++) {
    place += at % *whole % *own * stride;
    stride *= *own;
  }
  return operand.values[place];
}

OnnxTensor elementwise(const std::string& type, const OnnxTensor& left, const OnnxTensor& right) {
  const bool leftIsLonger = left.shape.size() >= right.shape.size();
  OnnxTensor result{(leftIsLonger ? left : right).shape};
  const std::vector<std::size_t>& other = (leftIsLonger ? right : left).shape;
  std::size_t count = 1;
  for (std::size_t back = 1; back <= result.shape.size(); ++back) {
    std::size_t& length = result.shape[result.shape.size() - back];
    const std::size_t its = back <= other.size() ? other[other.size() - back] : 1;
    require(its == length || its == 1 || length == 1, "shapes");
    length = std::max(length, its);
    count *= length;
  }
  const bool multiplies = type == "Mul";
  const double sign = type == "Sub" ? -1 : 1;
  const auto valueOf = [&](const OnnxTensor& operand, std::size_t at) {
    const std::size_t size = operand.values.size();
    return size == count || size == 1 ? operand.values[at % size]
                                      : repeatedAt(operand, result.shape, at);
  };
  for (std::size_t at = 0; at < count; ++at) {
    const double first = valueOf(left, at);
    const double second = valueOf(right, at);
    result.values.push_back(multiplies ? first * second : first + sign * second);
  }
  return result;
}

/// Each row on the left meets the next of the matrices on the right.
OnnxTensor matMul(const OnnxTensor& left, const OnnxTensor& right) {
  const std::size_t inner = left.shape.back();
  const std::size_t columns = right.shape.back();
  require(right.shape.at(right.shape.size() - 2) == inner, "inner sizes");
  OnnxTensor result{left.shape, std::vector<double>(left.values.size() / inner * columns)};
  result.shape.back() = columns;
  for (std::size_t i = 0; i < left.values.size(); ++i) {
    for (std::size_t j = 0; j < columns; ++j) {
      result.values[i / inner * columns + j] +=
          left.values[i] * right.values[(i * columns + j) % right.values.size()];
    }
  }
  return result;
}

OnnxTensor gatherColumns(const OnnxTensor& matrix, const OnnxTensor& columns) {
  OnnxTensor result{columns.shape};
  result.shape.insert(result.shape.begin(), matrix.shape[0]);
  for (std::size_t row = 0; row < matrix.shape[0]; ++row) {
    for (const double column : columns.values) {
      result.values.push_back(
          matrix.values.at(row * matrix.shape[1] + static_cast<std::size_t>(column)));
    }
  }
  return result;
}

OnnxTensor joinColumns(const OnnxTensor& left, const OnnxTensor& right) {
  OnnxTensor result{{left.shape[0], left.shape[1] + right.shape[1]}};
  for (std::size_t row = 0; row < left.shape[0]; ++row) {
    for (const OnnxTensor* part : {&left, &right}) {
      const double* first = &part->values[row * part->shape[1]];
      result.values.insert(result.values.end(), first, first + part->shape[1]);
    }
  }
  return result;
}

OnnxTensor compute(const std::string& type, const OnnxTensor& left, const OnnxTensor& right) {
  if (type == "Add" || type == "Sub" || type == "Mul") return elementwise(type, left, right);
  if (type == "MatMul") return matMul(left, right);
  if (type == "Gather") return gatherColumns(left, right);
  if (type == "Concat") return joinColumns(left, right);
  if (type == "Flatten") return {{left.shape[0], left.values.size() / left.shape[0]}, left.values};
  require(type == "Identity", type);
  return left;
}

}  // namespace

OnnxTensor interpretOnnx(const std::string& bytes, const Matrix& inputs) {
  onnx::ModelProto model;
  require(model.ParseFromString(bytes), "bytes");
  const onnx::GraphProto& graph = model.graph();
  std::map<std::string, OnnxTensor> tensors;
  OnnxTensor& input = tensors[graph.input(0).name()];
  input = {{}, {inputs.values().begin(), inputs.values().end()}, true};
  for (const auto& axis : graph.input(0).type().tensor_type().shape().dim()) {
    input.shape.push_back(axis.has_dim_param() ? inputs.rows() : axis.dim_value());
  }
  for (const onnx::TensorProto& stored : graph.initializer()) {
    OnnxTensor& tensor = tensors[stored.name()];
    tensor.shape.assign(stored.dims().begin(), stored.dims().end());
    tensor.values.assign(stored.double_data().begin(), stored.double_data().end());
    for (const auto index : stored.int64_data())
      tensor.values.push_back(static_cast<double>(index));
    require(!tensor.values.empty(), "a constant's precision");
  }
  for (const onnx::NodeProto& node : graph.node()) {
    const OnnxTensor& left = tensors.at(node.input(0));
    const OnnxTensor& right = tensors.at(node.input(node.input_size() - 1));
    const bool multiplies = node.op_type().ends_with("Mul");
    OnnxTensor result = compute(node.op_type(), left, right);
    result.dependsOnInput = left.dependsOnInput || right.dependsOnInput;
    result.depth = std::max(left.depth, right.depth) +
                   (multiplies && left.dependsOnInput && right.dependsOnInput);
    result.depthWithConstants = std::max(left.depthWithConstants, right.depthWithConstants) +
                                (multiplies && result.dependsOnInput);
    tensors[node.output(0)] = std::move(result);
  }
  return tensors.at(graph.output(0).name());
}

}  // namespace ligar::test
