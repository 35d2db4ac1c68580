#include "core/import/onnx/program_builder.h"

#include <cmath>
#include <numeric>
#include <optional>

#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar::onnx_import {
namespace {

using Register = PolynomialProgram::Register;

/// Gives a register to another value after its last read, so that a batch stays in the cache.
void reuseRegisters(PolynomialProgram& program, std::size_t inputs) {
  std::vector<std::uint32_t> readsLeft(inputs + program.steps.size());
  for (const Register variable : program.operands) ++readsLeft[variable];
  for (const Register variable : program.outputs) ++readsLeft[variable];
  std::vector<Register> homes(readsLeft.size());
  std::iota(homes.begin(), homes.end(), 0);
  std::vector<Register> vacant;
  program.registers = inputs;
  Register* operand = program.operands.data();
  for (PolynomialProgram::Step& step : program.steps) {
    for (const Register* end = operand + step.operandCount(); operand != end; ++operand) {
      if (--readsLeft[*operand] == 0) vacant.push_back(homes[*operand]);
      *operand = homes[*operand];
    }
    if (vacant.empty()) vacant.push_back(static_cast<Register>(program.registers++));
    const Variable result = step.target;
    step.target = homes[result] = vacant.back();
    if (readsLeft[result] > 0) vacant.pop_back();
  }
  for (Register& output : program.outputs) output = homes[output];
}

double finite(double number) {
  if (!std::isfinite(number)) refuse("a weight or a bias is NaN or infinite");
  return number;
}

}  // namespace

Tensor ProgramBuilder::settled(const Tensor& tensor) {
  if (tensor.isConstant()) return tensor;
  bool hasSums = false;
  for (std::size_t at = 0; at < tensor.size() && !hasSums; ++at) {
    hasSums = tensor.form(at).termCount() > 1;
  }
  if (!hasSums) return tensor;
  const Variable first = nextVariable();
  for (std::size_t at = 0; at < tensor.size(); ++at) addSum(tensor, at);
  return Tensor::variables(tensor.shape(), first);
}

Tensor ProgramBuilder::sumsOfProducts(const Shape& shape, const Multiplicands& left,
                                      const Multiplicands& right, std::size_t length) {
  const std::size_t count = left.starts.size();
  requireRoom(count, count * length);
  const std::vector<Variable> lefts = variablesOf(left.tensor);
  const std::vector<Variable> rights = variablesOf(right.tensor);
  const Variable first = nextVariable();
  for (std::size_t at = 0; at < count; ++at) {
    for (std::size_t term = 0; term < length; ++term) {
      program_.operands.push_back(lefts[left.starts[at] + term * left.step]);
      program_.operands.push_back(rights[right.starts[at] + term * right.step]);
    }
    program_.steps.push_back({0, nextVariable(), static_cast<std::uint32_t>(length), true});
  }
  multiplications_ += count * length;
  return Tensor::variables(shape, first);
}

Tensor ProgramBuilder::product(const Tensor& a, const Tensor& b) {
  const Shape shape = broadcastShape(a.shape(), b.shape());
  elementCount(shape, limits::kNeurons);
  return sumsOfProducts(shape, {a, broadcastPositions(a.shape(), shape)},
                        {b, broadcastPositions(b.shape(), shape)}, 1);
}

Tensor ProgramBuilder::power(Tensor base, std::uint64_t exponent) {
  std::optional<Tensor> result;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result ? product(*result, base) : base;
    if (exponent > 1) base = product(base, base);
  }
  return result.value_or(scalar(1).broadcast(base.shape()));
}

PolynomialProgram ProgramBuilder::finish(const Tensor& output) {
  if (output.size() == 0) refuse("the output is empty");
  program_.outputs = variablesOf(output);
  reuseRegisters(program_, inputs_);
  return std::move(program_);
}

void ProgramBuilder::requireRoom(std::size_t steps, std::size_t terms) const {
  if (program_.steps.size() + steps > limits::kNeurons) {
    refuse("the model exceeds the limit of {} computed values", limits::kNeurons);
  }
  if (program_.weights.size() + multiplications_ + terms > limits::kWeights) {
    refuse("the model exceeds the limit of {} weights and products", limits::kWeights);
  }
}

Variable ProgramBuilder::addSum(const Tensor& tensor, std::size_t element) {
  const LinearForm form = tensor.form(element);
  requireRoom(1, form.termCount());
  for (const Piece piece : form.pieces) {
    const Pattern& pattern = form.patternOf(piece);
    for (const Variable offset : pattern.offsets) program_.operands.push_back(piece.first + offset);
    for (const double weight : pattern.weights)
      program_.weights.push_back(finite(form.scale * weight));
  }
  program_.steps.push_back({finite(tensor.offsets()[element]), nextVariable(),
                            static_cast<std::uint32_t>(form.termCount())});
  return program_.steps.back().target;
}

std::vector<Variable> ProgramBuilder::variablesOf(const Tensor& tensor) {
  std::vector<Variable> variables(tensor.size());
  for (std::size_t at = 0; at < variables.size(); ++at) {
    const LinearForm form = tensor.form(at);
    const bool isVariable = form.termCount() == 1 &&
                            form.scale * form.patternOf(form.pieces[0]).weights[0] == 1 &&
                            tensor.offsets()[at] == 0;
    variables[at] = isVariable ? form.pieces[0].first : addSum(tensor, at);
  }
  return variables;
}

}  // namespace ligar::onnx_import
