#include "core/encryption/simulation.h"

#include <bit>
#include <numbers>
#include <numeric>
#include <random>
#include <set>

#include "core/network/products.h"
#include "core/numeric/parallel.h"
#include "core/polynomial/chebyshev.h"

namespace ligar::encryption {
namespace {

/// The lanes from here on repeat the ones before, with noise.
constexpr std::size_t kNoisy = kLanes / 2;

using Elements = std::vector<Lanes>;

Lanes filledLanes(double value) {
  Lanes lanes;
  lanes.fill(value);
  return lanes;
}

void addTimes(Lanes& sum, const Lanes& left, const Lanes& right) {
  for (std::size_t lane = 0; lane < kLanes; ++lane) sum[lane] += left[lane] * right[lane];
}

class Simulation {
 public:
  /// Without parameters there is no noise, and every lane can hold an input of its own.
  Simulation(const Circuit& circuit, const CkksParameters* parameters)
      : circuit_(circuit), parameters_(parameters), normals_(4096 + kLanes) {
    std::ranges::generate(normals_, [&] { return std::normal_distribution()(random_); });
    if (parameters != nullptr) rounding_ = parameters->roundingNoise();
  }

  /// Lane k gets the row `rows[k % rows.size()]` of `inputs`.
  Elements encodeRows(const Matrix& inputs, std::span<const std::size_t> rows) const {
    Elements elements(inputs.columns());
    for (std::size_t i = 0; i < elements.size(); ++i) {
      for (std::size_t lane = 0; lane < kLanes; ++lane)
        elements[i][lane] = circuit_.encodeInput(i, inputs(rows[lane % rows.size()], i));
    }
    return elements;
  }

  /// `visit` sees each node's result, and may change it. Empty if stopped.
  Elements run(Elements inputs, const std::function<void(const Node&, Elements&)>& visit,
               const std::stop_token& stop = {}) {
    std::vector<std::size_t> readers(circuit_.nodes.size());
    for (const Node& node : circuit_.nodes)
      for (const std::size_t operand : node.operands) ++readers[operand];
    for (Lanes& input : inputs) disturb(input, rounding_);
    values_ = {std::move(inputs)};
    visit(circuit_.nodes[0], values_[0]);
    for (const Node& node : std::span(circuit_.nodes).subspan(1)) {
      if (stop.stop_requested()) return {};
      values_.push_back(node.operation == Operation::Linear ? linear(node) : elementwise(node));
      visit(node, values_.back());
      for (const std::size_t operand : node.operands)
        if (--readers[operand] == 0) values_[operand] = Elements();
    }
    return values_.back();
  }

  /// Moves one potential in every other lane to a frail value, and any that escape back. Their
  /// noise stays.
  void strain(const Node& node, Elements& potentials) {
    for (std::size_t lane = 0; lane < kNoisy; ++lane) {
      const std::size_t frail = random_() % potentials.size();
      for (std::size_t i = 0; i < potentials.size(); ++i) {
        Lanes& lanes = potentials[i];
        double value = std::clamp(lanes[lane], -0.999, 0.999);
        if (i == frail && lane % 2 == 1 && !node.frailValues.empty())
          value = node.frailValues[lane / 2 % node.frailValues.size()];
        lanes[kNoisy + lane] += value * parameters_->potentialFactor() - lanes[lane];
        lanes[lane] = value;
      }
    }
  }

 private:
  void disturb(Lanes& lanes, double deviation) {
    if (deviation == 0) return;
    const double* normals = &normals_[random_() % (normals_.size() - kLanes)];
    for (std::size_t lane = kNoisy; lane < kLanes; ++lane) lanes[lane] += deviation * normals[lane];
  }

  Elements linear(const Node& node) {
    Elements sums(node.size, filledLanes(0));
    Lanes squares = filledLanes(0);
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
      Elements scaled = values_[node.operands[i]];
      for (std::size_t column = 0; column < scaled.size(); ++column) {
        addTimes(squares, scaled[column], scaled[column]);
        // The baby steps switch keys a few times.
        disturb(scaled[column], 2 * rounding_);
        for (double& value : scaled[column]) value *= node.weights[i].columnFactors[column];
      }
      std::vector<NeuronIndex> all(std::max(scaled.size(), node.size));
      std::iota(all.begin(), all.end(), 0);
      multiply({node.weights[i].map.byInput(), std::span(all).first(scaled.size()),
                std::span(all).first(node.size), scaled.data(), sums.data(), kLanes, true});
    }
    // Each weight is rounded too, which is less by the root of the secret's weight.
    const double slots =
        parameters_ != nullptr ? static_cast<double>(parameters_->ring.slotCount()) : 1;
    Lanes deviations = filledLanes(0);
    for (std::size_t lane = kNoisy; parameters_ != nullptr && lane < kLanes; ++lane)
      deviations[lane] = rounding_ * std::sqrt(1 + squares[lane - kNoisy] / slots);
    for (std::size_t row = 0; row < node.size; ++row) {
      for (double& value : sums[row]) value = value * node.rowFactors[row] + node.offsets[row];
      Lanes noise = filledLanes(0);
      disturb(noise, parameters_ != nullptr ? 1 : 0);
      addTimes(sums[row], noise, deviations);
    }
    return sums;
  }

  Lanes doubled(const Lanes& argument) {
    Lanes result;
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      result[lane] = 2 * argument[lane] * argument[lane] - 1;
    disturb(result, rounding_);
    return result;
  }

  /// By products of T₁, T₂, T₄, …, as under encryption: near 0 their noise grows fourfold each
  /// time.
  Lanes polynomial(std::span<const double> terms, Lanes argument, const Lanes& oddFactor) {
    scratch_.resize(terms.size() / 2);
    Lanes odd = filledLanes(0);
    addTimes(odd, argument, oddFactor);
    for (std::size_t k = 0; k < scratch_.size(); ++k) {
      for (std::size_t lane = 0; lane < kLanes; ++lane)
        scratch_[k][lane] = terms[2 * k] + terms[2 * k + 1] * odd[lane];
      if (k % 2 == 0) disturb(scratch_[k], rounding_);
    }
    for (std::size_t step = 1; step < scratch_.size(); step *= 2) {
      argument = doubled(argument);
      for (std::size_t k = 0; k < scratch_.size(); k += 2 * step)
        addTimes(scratch_[k], scratch_[k + step], argument);
    }
    return scratch_[0];
  }

  /// A bootstrap bends each of the plaintext's coefficients by its cube. The mean of the slots is
  /// the large one, and the others act as noise.
  void bootstrap(Elements& elements) {
    const double turn = std::ldexp(2 * std::numbers::pi, -BootstrapParameters::kLogMessageRatio);
    const double bend = turn * turn / 6;
    const double share = 1 / static_cast<double>(elements.size());
    Lanes mean = filledLanes(0);
    double meanSquare = 0;
    for (const Lanes& lanes : elements) {
      addTimes(mean, lanes, filledLanes(share));
      meanSquare += share * lanes[0] * lanes[0];
    }
    const double deviation =
        std::hypot(parameters_->bootstrapNoise(), 1.4 * bend * share * std::pow(meanSquare, 1.5));
    for (Lanes& lanes : elements) {
      for (std::size_t lane = kNoisy; lane < kLanes; ++lane)
        lanes[lane] -= bend * std::pow(mean[lane], 3);
      disturb(lanes, deviation);
    }
  }

  Elements elementwise(const Node& node) {
    Elements result = values_[node.operands.front()];
    const Elements& second = values_[node.operands.back()];
    if (node.operation == Operation::Bootstrap) {
      if (parameters_ != nullptr) bootstrap(result);
      return result;
    }
    std::vector<double> terms = inDoublings(node.coefficients);
    terms.resize(std::bit_ceil(terms.size()));
    for (std::size_t i = 0; i < node.size; ++i) {
      Lanes& lanes = result[i];
      if (node.operation == Operation::Series) {
        lanes = polynomial(terms, node.squares ? doubled(lanes) : lanes, filledLanes(1));
      } else if (node.operation == Operation::Closing) {
        lanes = polynomial(terms, lanes, second[i]);
        for (double& value : lanes) value *= node.mask[i];
      } else if (node.operation == Operation::Product) {
        for (std::size_t lane = 0; lane < kLanes; ++lane) lanes[lane] *= second[i][lane];
      } else {
        if (node.operands.size() > 1) addTimes(lanes, second[i], filledLanes(node.mask[i]));
        for (double& value : lanes) value += node.offsets[i];
      }
      disturb(lanes, rounding_);
    }
    return result;
  }

  const Circuit& circuit_;
  const CkksParameters* parameters_;
  double rounding_ = 0;
  std::mt19937_64 random_;
  std::vector<double> normals_;
  std::vector<Elements> values_;
  Elements scratch_;
};

/// Runs every row without noise, in chunks. `visit` gets the first row of the chunk, its row count,
/// a node and that node's result.
void simulateExactly(
    const Circuit& circuit, const Matrix& inputs,
    const std::function<void(std::size_t, std::size_t, const Node&, const Elements&)>& visit) {
  Simulation simulation(circuit, nullptr);
  for (std::size_t first = 0; first < inputs.rows(); first += kLanes) {
    std::vector<std::size_t> rows(std::min(kLanes, inputs.rows() - first));
    std::iota(rows.begin(), rows.end(), first);
    simulation.run(
        simulation.encodeRows(inputs, rows),
        [&](const Node& node, const Elements& result) { visit(first, rows.size(), node, result); });
  }
}

/// The row indices by descending norm of the encoded input. Ties are ordered by the values.
std::vector<std::size_t> sortRowsByNorm(const Circuit& circuit, const Matrix& inputs) {
  std::vector<double> norms(inputs.rows());
  for (std::size_t row = 0; row < inputs.rows(); ++row) {
    for (std::size_t i = 0; i < inputs.columns(); ++i)
      norms[row] += std::pow(circuit.encodeInput(i, inputs(row, i)), 2);
  }
  std::vector<std::size_t> rows(inputs.rows());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::sort(rows, [&](std::size_t left, std::size_t right) {
    if (norms[left] != norms[right]) return norms[left] > norms[right];
    return std::ranges::lexicographical_compare(inputs.row(left), inputs.row(right));
  });
  return rows;
}

/// The largest root-mean-square noise of an output, over every `stride`-th lane from `firstLane`.
double measureOutputNoise(const Elements& outputs, std::size_t firstLane, std::size_t stride) {
  double largest = 0;
  for (const Lanes& lanes : outputs) {
    double squares = 0;
    for (std::size_t lane = firstLane; lane < kNoisy; lane += stride)
      squares += std::pow(lanes[kNoisy + lane] - lanes[lane], 2);
    if (!std::isfinite(squares)) return kInfinity;
    largest = std::max(largest, std::sqrt(squares * static_cast<double>(stride) / kNoisy));
  }
  return largest;
}

}  // namespace

std::vector<std::size_t> escapingInputs(const Circuit& circuit, const Matrix& inputs) {
  // A box's corner can reach the very end, and rounding a little further.
  constexpr double kEnd = 1 + 1e-12;
  std::set<std::size_t> escaping;
  simulateExactly(
      circuit, inputs,
      [&](std::size_t first, std::size_t count, const Node& node, const Elements& result) {
        if (!node.isPotential) return;
        for (const Lanes& lanes : result) {
          for (std::size_t lane = 0; lane < count; ++lane)
            if (!(std::abs(lanes[lane]) <= kEnd)) escaping.insert(first + lane);
        }
      });
  return {escaping.begin(), escaping.end()};
}

std::vector<std::vector<double>> measureMagnitudes(const Circuit& circuit, const Matrix& inputs) {
  std::vector<std::vector<double>> magnitudes;
  magnitudes.reserve(circuit.nodes.size());
  for (const Node& node : circuit.nodes) magnitudes.emplace_back(node.size);
  simulateExactly(
      circuit, inputs,
      [&](std::size_t /*first*/, std::size_t /*count*/, const Node& node, const Elements& result) {
        std::vector<double>& largest = magnitudes[&node - circuit.nodes.data()];
        for (std::size_t i = 0; i < node.size; ++i) {
          for (const double value : result[i]) largest[i] = std::max(largest[i], std::abs(value));
        }
      });
  return magnitudes;
}

Matrix selectProbes(const Circuit& circuit, const Matrix& inputs) {
  const std::vector<std::size_t> rows = sortRowsByNorm(circuit, inputs);
  Matrix probes(kNoisy, inputs.columns());
  for (std::size_t probe = 0; probe < kNoisy; ++probe)
    std::ranges::copy(inputs.row(rows[probe * rows.size() / kNoisy]), probes.row(probe).begin());
  return probes;
}

Matrix selectNoisiestInput(const Circuit& circuit, const Matrix& inputs,
                           const std::stop_token& stop) {
  // One draw of the noise can be close to 0 by chance, so each row gets four lanes.
  constexpr std::size_t kChunkSize = kNoisy / 4;
  // Any precise parameters rank the rows alike, since the noise is then linear in the rounding.
  const CkksParameters parameters{.ring = secureRings().back(), .logScale = 50};
  std::vector<std::size_t> rows = sortRowsByNorm(circuit, inputs);
  rows.resize((rows.size() + kChunkSize - 1) / kChunkSize * kChunkSize, rows.back());
  std::vector<double> noises(rows.size());
  parallelFor(rows.size() / kChunkSize, [&](std::size_t chunk, std::size_t /*worker*/) {
    if (stop.stop_requested()) return;
    Simulation simulation(circuit, &parameters);
    const Elements outputs = simulation.run(
        simulation.encodeRows(inputs, std::span(rows).subspan(chunk * kChunkSize, kChunkSize)),
        [](const Node&, const Elements&) {}, stop);
    for (std::size_t lane = 0; lane < kChunkSize; ++lane)
      noises[chunk * kChunkSize + lane] = measureOutputNoise(outputs, lane, kChunkSize);
  });
  Matrix noisiest(1, inputs.columns());
  std::ranges::copy(inputs.row(rows[std::ranges::max_element(noises) - noises.begin()]),
                    noisiest.data());
  return noisiest;
}

double estimateNoise(const Circuit& circuit, const CkksParameters& parameters,
                     const std::stop_token& stop) {
  // The largest of many outputs is about this many times their root mean square.
  constexpr double kTail = 6;
  Simulation simulation(circuit, &parameters);
  const auto strainPotentials = [&](const Node& node, Elements& result) {
    if (node.isPotential) simulation.strain(node, result);
  };
  double largest = 0;
  for (const Matrix* inputs : {&circuit.probes, &circuit.noisiestInput}) {
    if (inputs->empty()) continue;
    std::vector<std::size_t> rows(kNoisy);
    for (std::size_t lane = 0; lane < kNoisy; ++lane) rows[lane] = lane % inputs->rows();
    const Elements outputs =
        simulation.run(simulation.encodeRows(*inputs, rows), strainPotentials, stop);
    largest = std::max(largest, measureOutputNoise(outputs, 0, 1));
  }
  return stop.stop_requested() ? kInfinity : kTail * largest * circuit.outputFactor;
}

}  // namespace ligar::encryption
