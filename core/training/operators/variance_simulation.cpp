#include "core/training/operators/variance_simulation.h"

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <random>
#include <span>

#include "core/training/operators/inverse_root.h"

namespace ligar::training {
namespace {

constexpr std::size_t kWidth = VarianceSimulation::kWidth;
static_assert(std::has_single_bit(kWidth), "The Hadamard transform needs a power of two.");

using Sample = std::array<double, kWidth>;

struct Moments {
  double mean = 0;
  double variance = 0;
};

Moments momentsOf(const Sample& sample) {
  Moments moments;
  for (const double value : sample) moments.mean += value / kWidth;
  for (const double value : sample)
    moments.variance += (value - moments.mean) * (value - moments.mean) / kWidth;
  return moments;
}

Moments meanMoments(std::span<const Sample> samples) {
  Moments mean;
  for (const Sample& sample : samples) {
    const Moments own = momentsOf(sample);
    mean.mean += own.mean / static_cast<double>(samples.size());
    mean.variance += own.variance / static_cast<double>(samples.size());
  }
  return mean;
}

void centreAndScale(Sample& sample, double mean, double factor) {
  for (double& value : sample) value = (value - mean) * factor;
}

Sample drawSample(double variance, std::mt19937_64& random) {
  std::normal_distribution<double> normal;
  Sample sample;
  for (double& value : sample) value = normal(random);
  const Moments drawn = momentsOf(sample);
  centreAndScale(sample, drawn.mean, std::sqrt(variance / drawn.variance));
  return sample;
}

void normalise(Sample& sample, Statistics statistics, const Moments& usual, double k) {
  const Moments used = statistics == Statistics::Shared ? usual : momentsOf(sample);
  centreAndScale(
      sample, used.mean,
      statistics == Statistics::PolyNorm
          ? quadraticInverseRoot(used.variance / usual.variance, k) / std::sqrt(usual.variance)
          : 1 / std::sqrt(used.variance));
}

void activate(Sample& sample, int degree) {
  Sample sum{};
  for (int power = degree; power > 0; --power) {
    const double factor = 1.0 / power;
    for (std::size_t i = 0; i < kWidth; ++i) sum[i] = (1 + sum[i]) * sample[i] * factor;
  }
  sample = sum;
}

/// Random signs and a Hadamard transform: like a dense layer it makes the values nearly normal
/// again, but in n·log n steps.
void rotate(Sample& sample, const Sample& signs) {
  for (std::size_t i = 0; i < kWidth; ++i) sample[i] *= signs[i] / std::sqrt(double{kWidth});
  for (std::size_t half = 1; half < kWidth; half *= 2) {
    for (std::size_t block = 0; block < kWidth; block += 2 * half) {
      for (std::size_t i = block; i < block + half; ++i) {
        const double other = sample[i + half];
        sample[i + half] = sample[i] - other;
        sample[i] += other;
      }
    }
  }
}

}  // namespace

std::vector<double> simulateVariance(const VarianceSimulation& simulation, Statistics statistics) {
  std::mt19937_64 random(simulation.seed);
  std::vector<Sample> samples{drawSample(simulation.ratio, random)};
  while (samples.size() < VarianceSimulation::kSamples) samples.push_back(drawSample(1, random));

  std::vector<double> variances{momentsOf(samples.front()).variance};
  for (int layer = 0; layer < simulation.layers; ++layer) {
    const Moments usual = meanMoments(std::span(samples).subspan(1));
    Sample signs;
    for (double& sign : signs) sign = random() % 2 == 0 ? 1 : -1;
    for (Sample& sample : samples) {
      normalise(sample, statistics, usual, simulation.k);
      activate(sample, simulation.degree);
      rotate(sample, signs);
    }
    const double variance = momentsOf(samples.front()).variance;
    if (!(variance <= std::numeric_limits<float>::max())) break;
    variances.push_back(variance);
  }
  return variances;
}

}  // namespace ligar::training
