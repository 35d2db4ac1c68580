#pragma once

#include "core/bounds/estimate.h"
#include "tests/support/random_network.h"

// An oracle for the bounds: plain loops in long double that share no code with them.
namespace ligar::test {

struct PerturbedRun {
  std::vector<std::vector<long double>> potentials;
  std::vector<long double> outputs;
};

/// Runs the network with `errors` added to its activations.
PerturbedRun runPerturbed(const Network& network, std::span<const double> input,
                          const LayerValues& errors);

/// ∂y/∂εᵢ for one output, at that run's potentials.
LayerValues errorGradient(const Network& network, const PerturbedRun& run, std::size_t output);

/// A point of the region around a sample. Most coordinates lie on its faces.
std::vector<double> randomInput(Random& random, std::span<const double> sample,
                                const InputRegion& region);

/// Errors within ±limits, most of them at the limit.
LayerValues randomErrors(Random& random, const LayerValues& limits);

/// The largest output error that random errors, and errors along the gradient, produce at `input`.
double largestSampledError(Random& random, const Network& network, std::span<const double> input,
                           const LayerValues& epsilon);

}  // namespace ligar::test
