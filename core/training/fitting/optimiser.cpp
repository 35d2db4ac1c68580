#include "core/training/fitting/optimiser.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/numeric/parallel.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar::training {
namespace {

constexpr std::size_t kBlockSize = 1 << 14;
constexpr float kMeanRetention = 0.9F;
constexpr float kSquareRetention = 0.999F;
constexpr float kEpsilon = 1e-8F;
/// Far below kEpsilon. It keeps a dead neuron's moments from decaying into slow subnormal numbers.
constexpr float kGradientOffset = 1e-15F;

struct StepFactors {
  float clip;
  float shrink;
  float rate;              ///< Includes the correction for the mean's start at zero.
  float squareCorrection;  ///< That for the mean square.
};

void update(std::span<float> values, const float* __restrict gradient, float* __restrict mean,
            float* __restrict meanSquare, StepFactors factors) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const float slope = gradient[i] * factors.clip + kGradientOffset;
    mean[i] = kMeanRetention * mean[i] + (1 - kMeanRetention) * slope;
    meanSquare[i] = kSquareRetention * meanSquare[i] + (1 - kSquareRetention) * slope * slope;
    const float spread = std::sqrt(meanSquare[i] * factors.squareCorrection) + kEpsilon;
    values[i] = values[i] * factors.shrink - factors.rate * mean[i] / spread;
  }
}

double cosineBlend(double from, double to, double progress) {
  return std::lerp(from, to, (1 - std::cos(std::numbers::pi * progress)) / 2);
}

}  // namespace

double oneCycle(double progress) {
  constexpr double kRise = 0.3;
  if (progress < kRise) return cosineBlend(1.0 / 25, 1, progress / kRise);
  return cosineBlend(1, 0, (progress - kRise) / (1 - kRise));
}

AdamW::AdamW(const std::vector<Parameter*>& parameters, double weightDecay, double gradientLimit)
    : weightDecay_(weightDecay), gradientLimit_(gradientLimit) {
  for (Parameter* parameter : parameters) {
    const std::span<float> values = parameter->value.values;
    const std::span<const float> gradient = parameter->gradient.values;

    for (std::size_t start = 0; start < values.size(); start += kBlockSize) {
      const std::size_t size = std::min(kBlockSize, values.size() - start);
      blocks_.push_back({values.subspan(start, size), gradient.subspan(start, size),
                         parameter->decays, means_.size() + start});
    }
    means_.resize(means_.size() + values.size());
  }
  meanSquares_ = means_;
}

bool AdamW::step(double learningRate, std::size_t number) {
  const double norm = gradientNorm();
  if (!std::isfinite(norm)) return false;

  StepFactors shared{};
  shared.clip = norm > gradientLimit_ ? gradientLimit_ / norm : 1;
  shared.rate = learningRate / (1 - std::pow(kMeanRetention, number));
  shared.squareCorrection = 1 / (1 - std::pow(kSquareRetention, number));
  const auto updateBlock = [&](std::size_t index, std::size_t /*worker*/) {
    Block& block = blocks_[index];
    StepFactors factors = shared;
    factors.shrink = block.decays ? 1 - learningRate * weightDecay_ : 1;
    vectorised<update>(block.values, block.gradient.data(), &means_[block.start],
                       &meanSquares_[block.start], factors);
  };
  parallelFor(blocks_.size(), updateBlock, workers());
  return true;
}

double AdamW::gradientNorm() const {
  std::vector<double> squares(blocks_.size());
  const auto sumBlock = [&](std::size_t index, std::size_t /*worker*/) {
    const std::span<const float> gradient = blocks_[index].gradient;
    squares[index] =
        Eigen::Map<const Eigen::VectorXf>(gradient.data(), gradient.size()).squaredNorm();
  };
  parallelFor(blocks_.size(), sumBlock, workers());
  return std::sqrt(std::accumulate(squares.begin(), squares.end(), 0.0));
}

std::size_t AdamW::workers() const {
  return std::min(threadCount(), 1 + means_.size() / (4 * kBlockSize));
}

}  // namespace ligar::training
