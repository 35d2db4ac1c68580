#include "core/training/tuning/range_penalty.h"

#include <algorithm>
#include <cmath>

namespace ligar::training {
namespace {

/// The share of δy that is aimed at.
constexpr float kToleranceShare = 0.7F;
/// The penalty starts below the allowed reach, since neurons come to rest about where it starts.
constexpr float kReachShare = 0.97F;
// In each step, a pressure is multiplied by one of these.
constexpr float kRise = 1.01F;
constexpr float kDecay = 0.998F;
constexpr float kMostPressure = 1000;

NeuronValues filledLike(NeuronValues values, float fill) {
  for (std::vector<float>& layer : values) std::ranges::fill(layer, fill);
  return values;
}

}  // namespace

RangePenalty::RangePenalty(StagedModel& model, const Network& outline, const Samples& box,
                           const TuningOptions& options)
    : model_(model),
      options_(options),
      plan_(outline, options.levels, options.composite),
      bounds_(model, box),
      allowedReaches_(model.layerCount()) {
  for (std::size_t layer = 0; layer < model.layerCount(); ++layer)
    unitErrors_.push_back(static_cast<float>(plan_.unitError(layer)));
  aim();
  pressures_ = filledLike(bounds_.reaches(), 1);
}

void RangePenalty::list(Inventory& inventory) {
  inventory.memory.insert(inventory.memory.end(), pressures_.begin(), pressures_.end());
  inventory.memory.emplace_back(allowedReaches_);
  for (float* value : {&errorPressure_, &proofShare_, &caution_})
    inventory.memory.emplace_back(value, 1);
}

void RangePenalty::aim() {
  bounds_.renew();
  const double share = kToleranceShare * options_.outputTolerance / caution_ /
                       static_cast<double>(model_.layerCount());
  for (std::size_t layer = 0; layer < model_.layerCount(); ++layer) {
    NeuronValues errors = filledLike(bounds_.reaches(), 0);
    std::ranges::fill(errors[layer], 1.0F);
    const double growth = proofShare_ * bounds_.outputError(errors);
    const double limit = kToleranceShare * options_.errorLimit / caution_;
    const bool isLimitedByOutput = unitErrors_[layer] == 0 && !(share > limit * growth);
    allowedReaches_[layer] =
        static_cast<float>(plan_.reachFor(layer, isLimitedByOutput ? share / growth : limit));
  }
}

void RangePenalty::calibrate(const Verdict& verdict) {
  NeuronValues errors;
  for (const std::vector<double>& layer : verdict.epsilon)
    errors.emplace_back(layer.begin(), layer.end());
  bounds_.renew();
  const double share = verdict.provenError.value() / bounds_.outputError(errors);
  if (std::isnormal(share)) proofShare_ = static_cast<float>(share);
}

void RangePenalty::tighten() {
  caution_ *= 4;
}

double RangePenalty::apply(float strength) {
  bounds_.renew();
  NeuronValues gradient = filledLike(bounds_.reaches(), 0);
  double penalty = applyToError(strength, gradient);
  for (std::size_t layer = 0; layer < gradient.size(); ++layer) {
    const std::vector<float>& reaches = bounds_.reaches()[layer];
    const float aimed = allowedReaches_[layer] * kReachShare;
    for (std::size_t i = 0; i < reaches.size(); ++i) {
      if (reaches[i] <= aimed) continue;
      const float weight = strength * pressures_[layer][i] / static_cast<float>(reaches.size());
      // The logarithm pulls evenly, also where bounds start thousands of times too wide.
      penalty += weight * std::log(reaches[i] / aimed);
      gradient[layer][i] += weight / reaches[i];
    }
  }
  bounds_.passBack(gradient);
  return penalty;
}

double RangePenalty::applyToError(float strength, NeuronValues& reachGradient) {
  const auto smooth = std::ranges::count(unitErrors_, 0.0F);
  if (smooth == std::ssize(unitErrors_)) return 0;
  NeuronValues errors = bounds_.reaches();
  for (std::size_t layer = 0; layer < errors.size(); ++layer) {
    for (float& error : errors[layer]) error *= unitErrors_[layer];
  }
  const double kinkedShare = 1 - static_cast<double>(smooth) / static_cast<double>(errors.size());
  const double allowed =
      kToleranceShare * options_.outputTolerance * kinkedShare / (caution_ * proofShare_);
  const float error = bounds_.outputError(errors);
  errorExcess_ = static_cast<float>(std::log(error / allowed));
  if (errorExcess_ <= 0) return 0;
  const float weight = strength * errorPressure_;
  const NeuronValues byError = bounds_.passBackError(weight / error);
  for (std::size_t layer = 0; layer < errors.size(); ++layer) {
    for (std::size_t i = 0; i < errors[layer].size(); ++i)
      reachGradient[layer][i] += byError[layer][i] * unitErrors_[layer];
  }
  return weight * errorExcess_;
}

void RangePenalty::adapt() {
  const auto adjust = [](float& pressure, bool missed) {
    pressure = std::clamp(pressure * (missed ? kRise : kDecay), 1.0F, kMostPressure);
  };
  adjust(errorPressure_, errorExcess_ > -std::log(kReachShare));
  for (std::size_t layer = 0; layer < pressures_.size(); ++layer) {
    for (std::size_t i = 0; i < pressures_[layer].size(); ++i)
      adjust(pressures_[layer][i], bounds_.reaches()[layer][i] > allowedReaches_[layer]);
  }
}

std::vector<RangeReading> RangePenalty::readings() const {
  std::vector<RangeReading> readings;
  for (std::size_t layer = 0; layer < allowedReaches_.size(); ++layer)
    readings.push_back({std::ranges::max(bounds_.reaches()[layer]), allowedReaches_[layer]});
  return readings;
}

}  // namespace ligar::training
