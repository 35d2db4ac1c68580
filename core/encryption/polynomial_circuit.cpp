// Every value of a polynomial model is a linear form in its inputs and products. The products of
// one depth share a node, and a linear node gathers the left factors of all of them, or the right
// ones.
#include <map>

#include "core/encryption/circuit.h"
#include "core/encryption/simulation.h"
#include "core/numeric/power_of_two.h"

namespace ligar::encryption {
namespace {

/// An input, at depth 0, or a product.
struct Atom {
  std::size_t depth = 0;
  std::size_t index = 0;  ///< Among those of its depth.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparisons that it implies.
  auto operator<=>(const Atom&) const = default;
};

struct LinearForm {
  double constant = 0;
  std::vector<std::pair<Atom, double>> terms;  ///< Ascending.
};
using FormPointer = std::shared_ptr<const LinearForm>;
using Forms = std::vector<FormPointer>;

class PolynomialCircuit {
 public:
  explicit PolynomialCircuit(const PolynomialModel& model) : model_(model) {}

  Circuit build() {
    const Forms outputs = trace();
    circuit_.inputShifts.assign(model_.inputSize(), 0);
    circuit_.inputFactors.assign(model_.inputSize(), 1);
    atomNodes_ = {circuit_.add({.size = model_.inputSize()})};
    for (const auto& [left, right] : factors_) {
      atomNodes_.push_back(circuit_.add({.operation = Operation::Product,
                                         .size = left.size(),
                                         .layer = atomNodes_.size() - 1,
                                         .operands = {nodeOf(left), nodeOf(right)}}));
    }
    addLinear(outputs);
    circuit_.tidy();
    return std::move(circuit_);
  }

 private:
  Forms trace() {
    const PolynomialProgram& program = model_.program;
    Forms registers(program.registers);
    for (std::size_t i = 0; i < model_.inputSize(); ++i)
      registers[i] = std::make_shared<LinearForm>(LinearForm{0, {{{0, i}, 1}}});
    auto operand = program.operands.begin();
    auto weight = program.weights.begin();
    for (const PolynomialProgram::Step& step : program.steps) {
      double constant = step.constant;
      std::map<Atom, double> sum;
      for (std::size_t term = 0; term < step.terms; ++term) {
        FormPointer form = registers[*operand++];
        if (step.multiplies) form = product(form, registers[*operand++]);
        const double factor = step.multiplies ? 1 : *weight++;
        constant += factor * form->constant;
        for (const auto& [atom, value] : form->terms) sum[atom] += factor * value;
        requireFewEnoughWeights(weightCount_ += form->terms.size());
      }
      std::erase_if(sum, [](const auto& term) { return term.second == 0; });
      registers[step.target] =
          std::make_shared<LinearForm>(LinearForm{constant, {sum.begin(), sum.end()}});
    }
    Forms outputs;
    for (const auto output : program.outputs) outputs.push_back(registers[output]);
    return outputs;
  }

  /// Takes the weight out of a form of one atom, so that it may need no linear node.
  static double takeWeight(FormPointer& form) {
    if (form->terms.size() != 1) return 1;
    const auto [atom, weight] = form->terms[0];
    if (std::abs(form->constant) > 16 * std::abs(weight)) return 1;
    form = std::make_shared<LinearForm>(LinearForm{form->constant / weight, {{atom, 1}}});
    return weight;
  }

  FormPointer product(FormPointer left, FormPointer right) {
    std::size_t depth = 0;
    double weight = 1;
    for (FormPointer* form : {&left, &right}) {
      weight *= takeWeight(*form);
      if (!(*form)->terms.empty()) depth = std::max(depth, (*form)->terms.back().first.depth);
    }
    if (factors_.size() == depth) factors_.emplace_back();
    const Atom atom{depth + 1, factors_[depth].first.size()};
    factors_[depth].first.push_back(std::move(left));
    factors_[depth].second.push_back(std::move(right));
    return std::make_shared<LinearForm>(LinearForm{0, {{atom, weight}}});
  }

  /// The node that holds these forms but for their constants, if there is one.
  std::optional<std::size_t> alignedNode(const Forms& forms) const {
    if (forms[0]->terms.empty()) return std::nullopt;
    const std::size_t depth = forms[0]->terms[0].first.depth;
    for (std::size_t i = 0; i < forms.size(); ++i) {
      if (forms[i]->terms != std::vector{std::pair{Atom{depth, i}, 1.0}}) return std::nullopt;
    }
    if (circuit_.nodes[atomNodes_[depth]].size != forms.size()) return std::nullopt;
    return atomNodes_[depth];
  }

  Node nodeWithConstants(Operation operation, const Forms& forms) const {
    Node node{.operation = operation, .size = forms.size(), .layer = atomNodes_.size() - 1};
    for (const FormPointer& form : forms) node.offsets.push_back(form->constant);
    return node;
  }

  std::size_t nodeOf(const Forms& forms) {
    if (const auto aligned = alignedNode(forms)) {
      Node node = nodeWithConstants(Operation::Sum, forms);
      node.operands = {*aligned};
      return circuit_.add(std::move(node));
    }
    const auto [known, isNew] = linearNodes_.try_emplace(forms);
    if (isNew) known->second = addLinear(forms);
    return known->second;
  }

  std::size_t addLinear(const Forms& forms) {
    std::map<std::size_t, std::vector<MatrixEntry>> entriesByDepth;
    for (std::size_t row = 0; row < forms.size(); ++row) {
      requireFewEnoughWeights(weightCount_ += forms[row]->terms.size());
      for (const auto& [atom, weight] : forms[row]->terms)
        entriesByDepth[atom.depth].push_back({row, atom.index, weight});
    }
    Node node = nodeWithConstants(Operation::Linear, forms);
    node.rowFactors.assign(node.size, 1);
    for (auto& [depth, entries] : entriesByDepth) {
      const std::size_t columns = circuit_.nodes[atomNodes_[depth]].size;
      node.operands.push_back(atomNodes_[depth]);
      node.weights.push_back(
          {LinearMap(node.size, columns, std::move(entries)), std::vector(columns, 1.0)});
    }
    return circuit_.add(std::move(node));
  }

  const PolynomialModel& model_;
  Circuit circuit_;
  std::vector<std::pair<Forms, Forms>> factors_;  ///< Of the products at depth 1, 2, …
  std::vector<std::size_t> atomNodes_;            ///< By depth.
  std::map<Forms, std::size_t> linearNodes_;
  std::size_t weightCount_ = 0;
};

/// Above this magnitude, the rounding of the weights adds more noise than a rescaling does.
constexpr double kMaxMagnitude = 8;
/// A quarter of CkksParameters::capacity() for an output that is not bounded.
constexpr double kMaxOutputMagnitude = 1024;

/// The least power of two, from 1, that brings `magnitude` within `limit`.
double chooseDivisor(double magnitude, double limit) {
  if (!std::isfinite(magnitude) || magnitude <= limit) return 1;
  return roundUpToPowerOfTwo(magnitude / limit);
}

/// Divides each element that is large on `inputs`, and multiplies the weights that read it.
void scaleDownLargeValues(Circuit& circuit, const Matrix& inputs) {
  // Each node's magnitudes, which are replaced by its divisors in turn.
  std::vector<std::vector<double>> divisors = measureMagnitudes(circuit, inputs);
  circuit.outputFactor = chooseDivisor(std::ranges::max(divisors.back()), kMaxOutputMagnitude);
  for (std::size_t index = 0; index < circuit.nodes.size(); ++index) {
    Node& node = circuit.nodes[index];
    for (std::size_t i = 0; i < node.size; ++i) {
      double& divisor = divisors[index][i];
      if (node.operation == Operation::Product || node.operation == Operation::Sum) {
        divisor = 1;
        for (const std::size_t operand : node.operands) divisor *= divisors[operand][i];
      } else {
        const bool isOutput = index + 1 == circuit.nodes.size();
        divisor = isOutput ? circuit.outputFactor : chooseDivisor(divisor, kMaxMagnitude);
      }
      if (index == 0) circuit.inputFactors[i] /= divisor;
      if (!node.rowFactors.empty()) node.rowFactors[i] /= divisor;
      if (!node.offsets.empty()) node.offsets[i] /= divisor;
    }
    for (std::size_t i = 0; i < node.weights.size(); ++i)
      node.weights[i].columnFactors = divisors[node.operands[i]];
  }
}

}  // namespace

Circuit circuitOf(const PolynomialModel& model, const Matrix& inputs) {
  Circuit circuit = PolynomialCircuit(model).build();
  scaleDownLargeValues(circuit, inputs);
  circuit.probes = selectProbes(circuit, inputs);
  return circuit;
}

}  // namespace ligar::encryption
