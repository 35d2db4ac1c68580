#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "core/network/network.h"
#include "core/numeric/job_control.h"
#include "core/numeric/matrix.h"

namespace ligar {

/// Both numbers count only products of two values that depend on the input.
struct OperatorCost {
  std::string name;
  int depth = 0;                    ///< Products on the longest path inside the operator.
  std::size_t multiplications = 0;  ///< Scalar products for one sample.

  bool operator==(const OperatorCost&) const = default;
};

/// Straight-line code on numbered registers, of which the first start with the input.
struct PolynomialProgram {
  using Register = std::uint32_t;

  /// Sets a register to a constant plus some terms, which may read that register.
  struct Step {
    double constant = 0;
    Register target = 0;
    std::uint32_t terms = 0;
    /// A term is then the product of two operands, and otherwise that of a weight and an operand.
    bool multiplies = false;

    std::size_t operandCount() const { return std::size_t{terms} * (multiplies ? 2 : 1); }
  };

  std::vector<Step> steps;
  std::vector<Register> operands;  ///< Of all steps, in order; the weights too.
  std::vector<double> weights;
  std::vector<Register> outputs;
  std::size_t registers = 0;
};

/// A model that only adds and multiplies. It has no activations, and so no normal form.
struct PolynomialModel {
  std::vector<std::size_t> inputShape;  ///< Of one sample, without a batch axis.
  Provenance source;
  std::vector<OperatorCost> operators;  ///< In the graph's order.
  int depth = 0;                        ///< On the longest path through the whole model.
  std::size_t multiplications = 0;
  std::string firstProduct;  ///< For messages, such as "Mul node 'square'".
  PolynomialProgram program;
  bool givesProbability = false;  ///< As in Network, like those below.
  std::vector<std::string> classes;
  bool takesBytes = false;

  std::size_t inputSize() const;
  std::size_t outputSize() const { return program.outputs.size(); }
  /// A network without weights that has the same input, output size and source. Samples are read
  /// for it.
  Network outline() const;
};

/// What a model's file can hold.
using NetworkOrPolynomial = std::variant<Network, PolynomialModel>;

/// The outputs, a row for each row of `inputs`. They may overflow. After a stop, some rows are 0.
Matrix evaluate(const PolynomialModel& model, const Matrix& inputs, const JobControl& control = {});

}  // namespace ligar
