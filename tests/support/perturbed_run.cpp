#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

using Values = std::vector<long double>;

Values potentialsOf(const Affine& affine, const std::vector<Values>& sources) {
  Values result(affine.bias.begin(), affine.bias.end());
  for (const Term& term : affine.terms) {
    for (const MatrixEntry& entry : term.weights.entries()) {
      result[entry.row] += entry.value * sources[term.source][entry.column];
    }
  }
  return result;
}

double slopeAt(const Activation& activation, long double potential) {
  const auto point = static_cast<double>(potential);
  return activation.derivative({point, point}).midpoint();
}

// The activation takes doubles, so a first-order term restores what the conversion dropped.
long double activate(const Activation& activation, long double potential) {
  const auto point = static_cast<double>(potential);
  return activation.value(point) + slopeAt(activation, potential) * (potential - point);
}

double withinOne(Random& random) {
  if (random() % 4 == 0) return uniform(random, -1, 1);
  return random() % 2 == 0 ? -1 : 1;
}

}  // namespace

PerturbedRun runPerturbed(const Network& network, std::span<const double> input,
                          const LayerValues& errors) {
  PerturbedRun run;
  std::vector<Values> sources{{input.begin(), input.end()}};
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
    Values values =
        run.potentials.emplace_back(potentialsOf(network.layers[layer].potential, sources));
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] = activate(*network.layers[layer].activation, values[i]) + errors[layer][i];
    }
    sources.push_back(values);
  }
  run.outputs = potentialsOf(network.output, sources);
  return run;
}

LayerValues errorGradient(const Network& network, const PerturbedRun& run, std::size_t output) {
  LayerValues gradient = layerValues(network, 0);
  const auto pushBack = [&](const Affine& affine, const std::vector<double>& weights) {
    for (const Term& term : affine.terms) {
      if (term.source == 0) continue;
      for (const MatrixEntry& entry : term.weights.entries()) {
        gradient[term.source - 1][entry.column] += weights[entry.row] * entry.value;
      }
    }
  };
  std::vector<double> chosen(network.outputSize());
  chosen[output] = 1;
  pushBack(network.output, chosen);
  for (std::size_t layer = network.layers.size(); layer-- > 0;) {
    std::vector<double> throughActivation = gradient[layer];
    for (std::size_t i = 0; i < throughActivation.size(); ++i) {
      throughActivation[i] *= slopeAt(*network.layers[layer].activation, run.potentials[layer][i]);
    }
    pushBack(network.layers[layer].potential, throughActivation);
  }
  return gradient;
}

std::vector<double> randomInput(Random& random, std::span<const double> sample,
                                const InputRegion& region) {
  std::vector<double> input;
  for (const double center : sample) {
    // Rounding the sum could leave the region by half a unit, so step back towards the centre.
    const double value = std::nextafter(center + region.radius * withinOne(random), center);
    input.push_back(region.clip ? std::clamp(value, region.clip->lower, region.clip->upper)
                                : value);
  }
  return input;
}

LayerValues randomErrors(Random& random, const LayerValues& limits) {
  LayerValues errors = limits;
  for (auto& layer : errors) {
    for (double& error : layer) error *= withinOne(random);
  }
  return errors;
}

double largestSampledError(Random& random, const Network& network, std::span<const double> input,
                           const LayerValues& epsilon) {
  const PerturbedRun exact = runPerturbed(network, input, layerValues(network, 0));
  long double largest = 0;
  const auto attempt = [&](const LayerValues& errors) {
    const PerturbedRun run = runPerturbed(network, input, errors);
    for (std::size_t output = 0; output < run.outputs.size(); ++output) {
      largest = std::max(largest, std::abs(run.outputs[output] - exact.outputs[output]));
    }
  };
  attempt(randomErrors(random, epsilon));
  LayerValues aligned = errorGradient(network, exact, random() % network.outputSize());
  const double direction = random() % 2 == 0 ? -1 : 1;
  for (std::size_t layer = 0; layer < aligned.size(); ++layer) {
    for (std::size_t i = 0; i < aligned[layer].size(); ++i) {
      aligned[layer][i] = std::copysign(epsilon[layer][i], direction * aligned[layer][i]);
    }
  }
  attempt(aligned);
  return static_cast<double>(largest);
}

}  // namespace ligar::test
