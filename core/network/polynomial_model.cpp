#include "core/network/polynomial_model.h"

#include <algorithm>

#include "core/numeric/parallel.h"
#include "core/numeric/vector_dispatch.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr std::size_t kWidth = 4;
// Enough independent sums to hide the latency of an addition, and few enough for AVX2's registers.
constexpr std::size_t kVectors = 8;
constexpr std::size_t kBatch = kWidth * kVectors;

using Vector = double __attribute__((vector_size(kWidth * sizeof(double))));

/// One register's value for each sample of a batch.
struct alignas(64) Values {
  Vector vectors[kVectors];
};

void runSteps(const PolynomialProgram& program, Values* registers) {
  const PolynomialProgram::Register* operand = program.operands.data();
  const double* weight = program.weights.data();
  for (const PolynomialProgram::Step& step : program.steps) {
    Vector sums[kVectors];
#pragma GCC unroll 8
    for (Vector& sum : sums) sum = Vector{} + step.constant;
    const PolynomialProgram::Register* end = operand + step.operandCount();
    if (step.multiplies) {
      for (; operand != end; operand += 2) {
        const Vector* left = registers[operand[0]].vectors;
        const Vector* right = registers[operand[1]].vectors;
#pragma GCC unroll 8
        for (std::size_t v = 0; v < kVectors; ++v) sums[v] += left[v] * right[v];
      }
    } else {
      for (; operand != end; ++operand, ++weight) {
        const Vector* input = registers[*operand].vectors;
#pragma GCC unroll 8
        for (std::size_t v = 0; v < kVectors; ++v) sums[v] += *weight * input[v];
      }
    }
#pragma GCC unroll 8
    for (std::size_t v = 0; v < kVectors; ++v) registers[step.target].vectors[v] = sums[v];
  }
}

void runBatch(const PolynomialProgram& program, const Matrix& inputs, std::size_t first,
              std::vector<Values>& registers, Matrix& outputs) {
  registers.resize(program.registers);
  const std::size_t count = std::min(kBatch, inputs.rows() - first);
  for (std::size_t lane = 0; lane < kBatch; ++lane) {
    const auto row = inputs.row(first + std::min(lane, count - 1));
    for (std::size_t i = 0; i < row.size(); ++i) {
      registers[i].vectors[lane / kWidth][lane % kWidth] = row[i];
    }
  }
  vectorised<runSteps>(program, registers.data());
  for (std::size_t lane = 0; lane < count; ++lane) {
    for (std::size_t i = 0; i < outputs.columns(); ++i) {
      outputs(first + lane, i) =
          registers[program.outputs[i]].vectors[lane / kWidth][lane % kWidth];
    }
  }
}

}  // namespace

std::size_t PolynomialModel::inputSize() const {
  return outline().inputSize();
}

Network PolynomialModel::outline() const {
  return {.inputShape = inputShape,
          .output = {.bias = std::vector<double>(outputSize())},
          .source = source,
          .givesProbability = givesProbability,
          .classes = classes,
          .takesBytes = takesBytes};
}

Matrix evaluate(const PolynomialModel& model, const Matrix& inputs, const JobControl& control) {
  if (inputs.columns() != model.inputSize()) {
    refuse("{} takes {} values a sample, not {}", model.source.name, model.inputSize(),
           inputs.columns());
  }
  Matrix outputs(inputs.rows(), model.outputSize());
  std::vector<std::vector<Values>> registers(threadCount());
  parallelFor((inputs.rows() + kBatch - 1) / kBatch,
              [&](std::size_t batch, std::size_t worker) {
                if (control.stopRequested()) return;
                runBatch(model.program, inputs, batch * kBatch, registers[worker], outputs);
              },
              registers.size());
  return outputs;
}

}  // namespace ligar
