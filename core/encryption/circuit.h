#pragma once

#include "core/design/verification.h"
#include "core/network/polynomial_model.h"
#include "core/numeric/rounding.h"

// A polynomial network as operations on whole vectors, each of which CKKS can do in one go.
namespace ligar::encryption {

enum class Operation {
  Input,
  Linear,     ///< The sum of the operands times their weights, plus offsets.
  Series,     ///< A Chebyshev series of the operand.
  Closing,    ///< mask·(z·q(w) + r(w)) of the operands w and z, as Closing describes it.
  Product,    ///< Of two operands, element by element.
  Sum,        ///< The first operand, plus mask times any second one, plus offsets.
  Bootstrap,  ///< The operand, with all its levels back.
};

inline std::vector<std::string> optionNames(Operation) {
  return {"input", "linear", "series", "closing", "product", "sum", "bootstrap"};
}

/// The network's own matrix, with factors beside it, so that no weight is copied.
struct ScaledWeights {
  LinearMap map;
  std::vector<double> columnFactors;
};

struct Node {
  Operation operation = Operation::Input;
  std::size_t size = 0;
  std::size_t layer = 0;  ///< The one that it helps to compute. The outputs are the last.
  std::vector<std::size_t> operands;
  /// Whether no element leaves [−1, 1]. Only such a value can be bootstrapped.
  bool bounded = false;
  /// Whether it holds a layer's potentials, each over its scale. Noise must not carry them past ±1.
  bool isPotential = false;
  std::vector<double> frailValues;  ///< Of those, where noise does the most harm.

  std::vector<ScaledWeights> weights;  ///< For each operand.
  std::vector<double> rowFactors;
  std::vector<double> coefficients;
  bool squares = false;  ///< The series takes T₂ of the operand.
  std::vector<double> mask;
  std::vector<double> offsets;

  /// The levels that this operand must have beyond the result's.
  int levelsTaken(std::size_t operand) const;
  bool isOddSeries() const;
  /// Calls `visit(column, weight)` for each weight of one row that is not zero.
  void forEachWeight(std::size_t operand, std::size_t row,
                     const std::function<void(std::size_t, double)>& visit) const;
};

struct Circuit {
  std::vector<Node> nodes;  ///< The input first, and the output last.
  std::vector<Interval> inputLimits;
  std::vector<Interval> box;  ///< If the design is for one box.
  /// If an output reads the inputs and no box limits them, the inputs that cannot overflow it.
  std::vector<Interval> overflowLimits;
  /// The input node holds `(input[i] - inputShifts[i]) * inputFactors[i]`. The client applies both,
  /// so neither may depend on the weights.
  std::vector<double> inputShifts;
  std::vector<double> inputFactors;
  double outputFactor = 1;  ///< The output node holds `output / outputFactor`.
  Matrix probes;            ///< Typical inputs, on which noise is estimated.
  Matrix noisiestInput;     ///< One more such input, or none. See selectNoisiestInput().
  bool hasStages = false;   ///< Whether one polynomial feeds another, with little room for noise.

  double limited(std::size_t input, double value) const {
    if (inputLimits.empty()) return value;
    return std::clamp(value, inputLimits[input].lower, inputLimits[input].upper);
  }
  /// What the input node holds for this value of an input.
  double encodeInput(std::size_t input, double value) const {
    return (limited(input, value) - inputShifts[input]) * inputFactors[input];
  }
  std::size_t add(Node node);
  /// Gives a linear node without operands one, and drops the nodes that no output depends on.
  void tidy();
  /// The levels on the longest path, with no regard to bootstraps.
  int depth() const;
  std::size_t widest() const;
  std::size_t layerCount() const { return nodes.back().layer + 1; }
};

/// The inputs that a design's circuit is scaled for, and what is proven on them.
struct Proof {
  const Samples& samples;  ///< The design's box or samples, or else those that will be run.
  const Verdict* verdict = nullptr;
};

Circuit circuitOf(const Network& network, const Design& design, Proof proof);
/// Nothing bounds the model's values, so they are scaled for these inputs. Throws InputError if it
/// has too many weights.
Circuit circuitOf(const PolynomialModel& model, const Matrix& inputs);

/// Of all linear nodes together, with a convolution's counted at every position.
inline constexpr std::size_t kMostWeights = 100'000'000;
/// Throws InputError above that.
void requireFewEnoughWeights(std::size_t weights);

}  // namespace ligar::encryption
