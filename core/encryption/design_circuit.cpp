// A layer keeps only u = z/B, and its result over some factor. The next weights take that factor,
// so no scaling costs a level, and what is bootstrapped lies in [−1, 1].
#include <boost/math/tools/minima.hpp>
#include <numeric>
#include <random>
#include <utility>

#include "core/encryption/circuit.h"
#include "core/encryption/simulation.h"
#include "core/network/products.h"
#include "core/numeric/power_of_two.h"
#include "core/polynomial/chebyshev.h"
#include "core/polynomial/closing.h"
#include "core/polynomial/stage_image.h"

namespace ligar::encryption {
namespace {

/// All parameters hold an output that is not bounded up to this size.
constexpr double kUnboundedRoom = 1000;
/// The encoded half-width of an input's range. The input's noise shrinks by this factor on its way
/// to the potentials, and the noise from rounding the weights grows by it.
constexpr double kEncodedRadius = 4;
constexpr double kMinInputRadius = 0x1p-100;

/// A layer's result is the sum of some nodes, each times a factor for every neuron.
struct Part {
  std::size_t node = 0;
  std::vector<double> factors;
};
using Parts = std::vector<Part>;

std::vector<double> timesFactor(std::vector<double> values, double factor) {
  for (double& value : values) value *= factor;
  return values;
}

double sumOfMagnitudes(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0,
                         [](double sum, double value) { return sum + std::abs(value); });
}

/// Where a first stage comes closest to 0 on its way to 1. In a deep composite, little noise flips
/// the sign there.
std::optional<double> firstDip(const std::vector<double>& stage) {
  constexpr int kSteps = 2000;
  const ChebyshevSeries series{stage};
  const auto at = [&](int step) { return series(static_cast<double>(step) / kSteps); };
  for (int step = 1; step < kSteps; ++step) {
    if (at(step) >= at(step - 1) || at(step) > at(step + 1)) continue;
    return boost::math::tools::brent_find_minima(series, (step - 1.0) / kSteps,
                                                 (step + 1.0) / kSteps, 26)
        .first;
  }
  return std::nullopt;
}

/// Points from all over the boxes, or from their lower, middle or upper third.
Matrix sampleBoxes(const Samples& boxes) {
  Matrix probes(kLanes, boxes.values.columns());
  std::mt19937_64 random;
  for (std::size_t row = 0; row < probes.rows(); ++row) {
    const std::size_t box = row % boxes.size();
    const double halfWidth = row % 2 == 0 ? 1 : 1.0 / 3;
    const double middle = (1 - halfWidth) * (static_cast<double>(row % 3) - 1);
    std::uniform_real_distribution fraction(middle - halfWidth, middle + halfWidth);
    for (std::size_t i = 0; i < probes.columns(); ++i)
      probes(row, i) = boxes.values(box, i) + fraction(random) * boxes.radii(box, i);
  }
  return probes;
}

class DesignCircuit {
 public:
  DesignCircuit(const Network& network, const Design& design, Proof proof)
      : network_(network), design_(design), proof_(proof) {}

  Circuit build() {
    circuit_.inputLimits = network_.inputLimits;
    addInput();
    for (layer_ = 0; layer_ < network_.layers.size(); ++layer_)
      results_.push_back(design_.layers[layer_].series.empty() ? addPiecewise() : addSmooth());
    addOutput();
    circuit_.tidy();
    return std::move(circuit_);
  }

 private:
  bool isProven() const { return proof_.verdict != nullptr && proof_.verdict->provenError; }

  std::size_t add(Operation operation, std::vector<std::size_t> operands, Node node) {
    node.operation = operation;
    node.size = network_.affine(layer_).size();
    node.layer = layer_;
    node.operands = std::move(operands);
    return circuit_.add(std::move(node));
  }

  void addInput() {
    const Samples& samples = proof_.samples;
    const InputRegion& region = design_.options.region;
    const bool isBox = !samples.radii.empty() && design_.covered.size() == 1 &&
                       design_.covered[0] < samples.size() && proof_.verdict != nullptr;
    inputRanges_ = computeColumnRanges(samples);
    for (std::size_t i = 0; i < inputRanges_.size(); ++i) {
      const Interval ends = isBox ? region.around(samples, design_.covered[0], i)
                                  : widened(inputRanges_[i], region.radius);
      inputRanges_[i] = {network_.limited(i, ends.lower), network_.limited(i, ends.upper)};
    }
    if (isBox) circuit_.box = inputRanges_;
    chooseInputEncoding();
    Part input{circuit_.add({.size = inputRanges_.size()})};
    for (const double factor : circuit_.inputFactors) input.factors.push_back(1 / factor);
    results_ = {{input}};
    circuit_.probes =
        samples.radii.empty() ? selectProbes(circuit_, samples.values) : sampleBoxes(samples);
  }

  /// Maps each input's range into ±2·kEncodedRadius. The radius is a power of two and the shift a
  /// multiple of it, so the client learns only the magnitude of a range of samples.
  void chooseInputEncoding() {
    double largestValue = 0;
    for (const Interval range : inputRanges_)
      largestValue = std::max(largestValue, range.magnitude());
    for (const Interval range : inputRanges_) {
      double radius = range.width() / 2;
      // An input that is constant in the samples may still vary.
      if (radius == 0 && circuit_.box.empty())
        radius = std::min(range.upper != 0   ? range.magnitude()
                          : largestValue > 0 ? largestValue
                                             : 1,
                          1.0);
      radius = roundUpToPowerOfTwo(std::max(radius, kMinInputRadius));
      circuit_.inputShifts.push_back(radius * std::trunc(range.midpoint() / radius));
      circuit_.inputFactors.push_back(kEncodedRadius / radius);
    }
  }

  /// Adds to a linear node's offsets what the client's shifts take from `operand`, the input.
  void restoreInputShifts(Node& node, std::size_t operand) const {
    for (std::size_t row = 0; row < node.offsets.size(); ++row) {
      node.forEachWeight(operand, row, [&](std::size_t column, double weight) {
        node.offsets[row] += weight * circuit_.inputFactors[column] * circuit_.inputShifts[column];
      });
    }
  }

  /// The layer's potentials times the factors, plus the shifts.
  std::size_t addPotentials(std::vector<double> factors, const std::vector<double>& shifts) {
    const Affine& affine = network_.affine(layer_);
    Node node{.bounded = true,
              .isPotential = layer_ < network_.layers.size(),
              .rowFactors = std::move(factors),
              .offsets = shifts};
    for (std::size_t i = 0; i < affine.size(); ++i)
      node.offsets[i] += node.rowFactors[i] * affine.bias[i];
    std::vector<std::size_t> operands;
    for (const Term& term : affine.terms) {
      for (const Part& part : results_[term.source]) {
        if (sumOfMagnitudes(part.factors) == 0) continue;
        operands.push_back(part.node);
        node.weights.push_back({term.weights, part.factors});
        weightCount_ += term.weights.nonZeros();
      }
    }
    requireFewEnoughWeights(weightCount_);
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if (operands[i] == 0) restoreInputShifts(node, i);
    }
    // Only here are the ranges exact, so that an input can reach their ends.
    if (operands == std::vector<std::size_t>{0}) node.frailValues = {-1, 1};
    return add(Operation::Linear, std::move(operands), std::move(node));
  }

  void addOutput() {
    const std::size_t size = network_.outputSize();
    Node& node = circuit_.nodes[addPotentials(std::vector(size, 1.0), std::vector(size, 0.0))];
    double largest = 0;
    bool readsUnboxedInput = false;
    for (std::size_t row = 0; row < size; ++row) {
      double bound = std::abs(node.offsets[row]);
      for (std::size_t i = 0; i < node.operands.size(); ++i) {
        const bool readsInput = node.operands[i] == 0;
        const bool isBoxed = readsInput && !circuit_.box.empty();
        node.bounded = node.bounded && (isBoxed || circuit_.nodes[node.operands[i]].bounded);
        readsUnboxedInput = readsUnboxedInput || (readsInput && !isBoxed);
        node.forEachWeight(i, row, [&](std::size_t /*column*/, double weight) {
          bound += std::abs(weight) * (readsInput ? 2 * kEncodedRadius : 1);
        });
      }
      largest = std::max(largest, bound);
    }
    for (std::size_t i = 0; readsUnboxedInput && i < inputRanges_.size(); ++i) {
      const double shift = circuit_.inputShifts[i];
      const double radius = kUnboundedRoom * 2 * kEncodedRadius / circuit_.inputFactors[i];
      circuit_.overflowLimits.push_back({shift - radius, shift + radius});
    }
    if (!std::isnormal(largest)) return;
    // The client gets this factor with each result, so it shows only the weights' magnitude.
    circuit_.outputFactor = roundUpToPowerOfTwo(largest);
    node.rowFactors = timesFactor(node.rowFactors, 1 / circuit_.outputFactor);
    node.offsets = timesFactor(node.offsets, 1 / circuit_.outputFactor);
  }

  Parts addSmooth() {
    const LayerDesign& layer = design_.layers[layer_];
    const std::size_t size = layer.scales.size();
    std::vector<double> factors;
    for (const double scale : layer.scales) factors.push_back(1 / scale);
    const std::size_t unit = addPotentials(std::move(factors), std::vector(size, 0.0));
    const double largest = std::max(sumOfMagnitudes(layer.series), 1e-300);
    const Node series{.bounded = true, .coefficients = timesFactor(layer.series, 1 / largest)};
    return {{add(Operation::Series, {unit}, series), std::vector(size, largest)}};
  }

  /// At least the potential of a neuron that one linear piece replaces. It too passes through the
  /// polynomials, where an overflow would ruin its neighbours.
  double reachOf(std::size_t neuron) const {
    const double planned = std::abs(design_.layers[layer_].scales[neuron]);
    const double proven =
        isProven() ? proof_.verdict->estimate.range(layer_, neuron).magnitude() : 0;
    // Without a box, unseen inputs should escape a polynomial long before they do this.
    const double room = circuit_.box.empty() || !isProven() ? 8 : 1.25;
    return room * std::max({proven, planned, 1e-30});
  }

  /// A neuron with a polynomial gives g·(c(u) + λ·u), where c stands for |u|.
  Parts addPiecewise() {
    const LayerDesign& layer = design_.layers[layer_];
    const std::size_t size = layer.scales.size();
    const PieceSlopes slopes = pieceSlopes(*network_.layers[layer_].activation);
    const double halfJump = (slopes.upper - slopes.lower) / 2;
    const Interval range{layer.closing.lowerEnd, 1};
    std::vector<double> factors(size);
    std::vector<double> shifts(size);
    std::vector<double> curved(size);
    Part stable{.factors = std::vector<double>(size)};
    for (std::size_t i = 0; i < size; ++i) {
      if (layer.roles[i] == NeuronRole::Polynomial && halfJump != 0) {
        curved[i] = 1;
        factors[i] = 2 / range.width() / layer.scales[i];
        shifts[i] = toUnit(range, 0);
      } else if (const double slope = slopes.of(layer.roles[i]); slope != 0) {
        factors[i] = 1 / reachOf(i);
        stable.factors[i] = slope * reachOf(i);
      }
    }
    stable.node = addPotentials(std::move(factors), shifts);
    if (sumOfMagnitudes(curved) == 0) return {stable};

    const double lambda = (slopes.lower + slopes.upper) / 2 / halfJump;
    const double error = proveComposite(layer.stages, layer.closing);
    // The plain square has no coefficient that could take a factor.
    const bool isSquare = layer.stages.empty() && !layer.isSingle();
    const bool bounded = std::isfinite(error) && !isSquare;
    const double shrink = bounded ? 1 / (1 + 2 * error + std::abs(lambda)) : 1;
    const std::size_t magnitude = addMagnitude(stable.node, shrink, curved, bounded);

    Node sum{.bounded = bounded, .mask = std::vector<double>(size), .offsets = sum.mask};
    Part whole{.factors = sum.mask};
    for (std::size_t i = 0; i < size; ++i) {
      if (curved[i] != 0) {
        const double slope = shrink * lambda * std::copysign(1, layer.scales[i]);
        sum.mask[i] = slope * range.width() / 2;
        sum.offsets[i] = slope * range.midpoint();
        whole.factors[i] = halfJump * std::abs(layer.scales[i]) / shrink;
      } else if (!layer.stages.empty()) {
        // Only a closing can mask a neuron out. Else the next layer reads it apart.
        sum.mask[i] = 1;
        whole.factors[i] = std::exchange(stable.factors[i], 0);
      }
    }
    whole.node = add(Operation::Sum, {magnitude, stable.node}, std::move(sum));
    return {whole, stable};
  }

  /// c(u) times `shrink`.
  std::size_t addMagnitude(std::size_t unit, double shrink, const std::vector<double>& mask,
                           bool bounded) {
    const LayerDesign& layer = design_.layers[layer_];
    std::vector<double> closing = layer.closing.series;
    if (layer.isSingle()) {
      const bool squares = squaresFirst(Backend::Lattigo, degreeOf(closing), isEven(closing));
      return add(Operation::Series, {unit},
                 {.bounded = bounded,
                  .coefficients = timesFactor(squares ? halvedSeries(closing) : closing, shrink),
                  .squares = squares});
    }
    if (layer.stages.empty()) return add(Operation::Product, {unit, unit}, {});
    Stages stages = layer.stages;
    if (closing.empty()) {
      // The classic product is a closing of degree 1. Its last stage overshoots 1 a little.
      const auto top = static_cast<double>(StageImage(stages.back())({-1, 1}).upper);
      closing = {0, std::max(top * (1 + 1e-9), 1.0)};
      stages.back() = timesFactor(stages.back(), 1 / closing[1]);
    }
    circuit_.hasStages = true;
    if (const auto dip = firstDip(stages[0])) circuit_.nodes[unit].frailValues.push_back(*dip);
    std::size_t sign = unit;
    for (std::vector<double>& stage : stages)
      sign = add(Operation::Series, {sign}, {.bounded = bounded, .coefficients = std::move(stage)});
    return add(Operation::Closing, {sign, unit},
               {.bounded = bounded, .coefficients = timesFactor(closing, shrink), .mask = mask});
  }

  const Network& network_;
  const Design& design_;
  Proof proof_;
  Circuit circuit_;
  std::vector<Interval> inputRanges_;
  std::vector<Parts> results_;  ///< Indexed as Term::source.
  std::size_t layer_ = 0;
  std::size_t weightCount_ = 0;
};

}  // namespace

Circuit circuitOf(const Network& network, const Design& design, Proof proof) {
  requireMatching(network, design);
  return DesignCircuit(network, design, proof).build();
}

}  // namespace ligar::encryption
