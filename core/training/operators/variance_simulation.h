#pragma once

#include <cstdint>
#include <vector>

// The normalisation-axis principle (Xie et al., ULD-Net), by experiment.
namespace ligar::training {

enum class Statistics {
  Exact,     ///< Each sample's own mean and variance, with a true 1/√x.
  PolyNorm,  ///< Each sample's own, with g for 1/√x.
  Shared,    ///< The same for all samples, as in batch normalisation at inference.
};

struct VarianceSimulation {
  static constexpr int kSamples = 16;
  static constexpr int kWidth = 512;

  double ratio = 3;  ///< r: the unusual sample's variance. That of the others is 1.
  int degree = 2;    ///< The activation is x + x²/2! + … up to this power.
  int layers = 10;
  double k = 4;
  std::uint64_t seed = 0;
};

/// Sends normally distributed samples through layers of a norm, the activation and a random
/// rotation, which stands for the weights. What samples share, also PolyNorm's V̄, comes from the
/// usual ones. Returns the unusual one's variance at the input and after each layer, and ends early
/// before the first that single precision cannot hold.
std::vector<double> simulateVariance(const VarianceSimulation& simulation, Statistics statistics);

}  // namespace ligar::training
