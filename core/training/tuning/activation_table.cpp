#include "core/training/tuning/activation_table.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/numeric/vector_dispatch.h"
#include "core/training/operators/shards.h"

namespace ligar::training {
namespace {

/// Beyond this every activation is as good as straight, so the last chords go on.
constexpr float kTableEnd = 16;
/// A power of two, so that the joints at 0 and ±3 are ends of chords.
constexpr float kChordsPerUnit = 128;
constexpr int kChords = 2 * kTableEnd * kChordsPerUnit;

/// Smaller numbers change nothing, and would fill the products with slow subnormal ones.
float flushed(double value) {
  return std::abs(value) < 1e-9 ? 0 : static_cast<float>(value);
}

/// NaN takes the first chord, and passes through it to be noticed.
int chordAt(float potential) {
  const float place = (potential + kTableEnd) * kChordsPerUnit;
  const float above = place > 0 ? place : 0;
  return static_cast<int>(above < kChords - 1 ? above : kChords - 1);
}

void applyChords(const float* __restrict slopes, const float* __restrict intercepts,
                 std::span<const float> potentials, float* __restrict results) {
#pragma omp simd
  for (std::size_t i = 0; i < potentials.size(); ++i) {
    const int chord = chordAt(potentials[i]);
    results[i] = slopes[chord] * potentials[i] + intercepts[chord];
  }
}

void applySlopes(const float* __restrict slopes, std::span<const float> potentials,
                 const float* __restrict factors, float* __restrict results) {
#pragma omp simd
  for (std::size_t i = 0; i < potentials.size(); ++i)
    results[i] = slopes[chordAt(potentials[i])] * factors[i];
}

}  // namespace

ActivationTable::ActivationTable(const Activation& activation)
    : minimum_(-std::numeric_limits<float>::infinity()) {
  for (int chord = 0; chord < kChords; ++chord) {
    const double start = static_cast<double>(chord) / kChordsPerUnit - kTableEnd;
    const double end = start + 1 / kChordsPerUnit;
    const double slope = (activation.value(end) - activation.value(start)) * kChordsPerUnit;
    slopes_.push_back(flushed(slope));
    intercepts_.push_back(flushed(activation.value(start) - slope * start));
    steepestSlope_ = std::max(steepestSlope_, std::abs(slopes_.back()));
    if (slopes_.back() < 0) minimum_ = static_cast<float>(end);
  }
}

float ActivationTable::value(float potential) const {
  return slope(potential) * potential + intercepts_[chordAt(potential)];
}

float ActivationTable::slope(float potential) const {
  return slopes_[chordAt(potential)];
}

float ActivationTable::lowestPoint(float lower, float upper) const {
  return std::min(std::max(minimum_, lower), upper);
}

float ActivationTable::highestPoint(float lower, float upper) const {
  return value(lower) > value(upper) ? lower : upper;
}

void ActivationTable::forward(const Tensor& potentials, Tensor& results) const {
  results.resize(potentials.rows, potentials.columns);
  forEachSample(potentials, [&](std::size_t sample, std::size_t /*shard*/) {
    vectorised<applyChords>(slopes_.data(), intercepts_.data(), potentials.row(sample),
                            results.row(sample).data());
  });
}

void ActivationTable::backward(const Tensor& potentials, const Tensor& resultGradient,
                               Tensor& gradient) const {
  gradient.resize(potentials.rows, potentials.columns);
  forEachSample(potentials, [&](std::size_t sample, std::size_t /*shard*/) {
    vectorised<applySlopes>(slopes_.data(), potentials.row(sample),
                            resultGradient.row(sample).data(), gradient.row(sample).data());
  });
}

}  // namespace ligar::training
