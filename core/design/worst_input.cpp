#include "core/design/worst_input.h"

#include <random>

#include "core/design/polynomial_network.h"
#include "core/network/evaluation.h"
#include "core/network/products.h"

namespace ligar {
namespace {

constexpr std::size_t kPopulation = 4 * kLanes;
constexpr std::size_t kParents = 6;
// In steps of Clenshaw's recurrence or multiplications by a weight: about half a second.
constexpr double kSearchWork = 4e9;
constexpr double kMostGenerations = 150;

double workPerInput(const Network& network, const Design& design) {
  double work = 0;
  for (std::size_t index = 0; index < design.layers.size(); ++index) {
    const LayerDesign& layer = design.layers[index];
    // Besides its terms, each series costs about as much as this many.
    std::size_t terms = 200 + layer.series.size() + 2 * layer.closing.series.size();
    for (const auto& stage : layer.stages) terms += stage.size();
    work += static_cast<double>(terms * layer.roles.size());
    for (const Term& term : network.layers[index].potential.terms)
      work += static_cast<double>(term.weights.nonZeros());
  }
  return work;
}

struct Trial {
  std::size_t sample = 0;
  std::vector<double> input;
  double error = 0;
};

void measure(const Network& network, const Design& design, std::span<Trial> trials) {
  Matrix inputs(trials.size(), network.inputSize());
  for (std::size_t row = 0; row < trials.size(); ++row)
    std::ranges::copy(trials[row].input, inputs.row(row).begin());
  const Matrix exact = evaluate(network, inputs);
  const Matrix outputs = runPolynomials(network, design, inputs).outputs;
  for (std::size_t row = 0; row < trials.size(); ++row) {
    trials[row].error = 0;
    for (std::size_t i = 0; i < exact.columns(); ++i)
      trials[row].error = std::max(trials[row].error, std::abs(outputs(row, i) - exact(row, i)));
  }
}

}  // namespace

// The error oscillates too fast for gradients, so the best inputs so far are mutated instead. It is
// largest where many potentials are near their kinks, which is often at a face of the box.
double searchWorstInput(const Network& network, const Samples& samples, const Design& design,
                        const JobControl& control) {
  std::mt19937_64 random(1);
  const auto uniform = [&] { return static_cast<double>(random() >> 11) * 0x1p-53; };
  const auto mutate = [&](Trial& trial, double share, double stride) {
    for (std::size_t i = 0; i < trial.input.size(); ++i) {
      if (uniform() >= share) continue;
      const Interval box = design.options.region.around(samples, trial.sample, i);
      trial.input[i] = std::clamp(trial.input[i] + stride * (2 * uniform() - 1) * box.width(),
                                  box.lower, box.upper);
    }
  };
  std::vector<Trial> trials(kParents + kPopulation);
  for (Trial& trial : trials) {
    trial.sample = design.covered[random() % design.covered.size()];
    const double place = std::clamp(2 * uniform() - 0.5, 0.0, 1.0);
    for (std::size_t i = 0; i < network.inputSize(); ++i) {
      const Interval box = design.options.region.around(samples, trial.sample, i);
      trial.input.push_back(std::lerp(box.lower, box.upper, place));
    }
    mutate(trial, uniform(), 1);
  }
  const auto generations = static_cast<int>(std::clamp(
      kSearchWork / (workPerInput(network, design) + 1) / kPopulation, 1.0, kMostGenerations));
  for (int generation = 0; generation < generations && !control.stopRequested(); ++generation) {
    measure(network, design, std::span(trials).subspan(kParents));
    std::ranges::stable_sort(trials, std::greater{}, &Trial::error);
    for (std::size_t child = kParents; child < trials.size(); ++child) {
      trials[child] = trials[child % kParents];
      mutate(trials[child], std::exp2(-6 * uniform()), std::exp2(1 - 12 * uniform()));
    }
  }
  return trials.front().error;
}

}  // namespace ligar
