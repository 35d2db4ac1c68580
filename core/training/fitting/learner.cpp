#include "core/training/fitting/learner.h"

#include <algorithm>

#include "core/support/refusal.h"

namespace ligar::training {
namespace {

constexpr double kGradientLimit = 1;

}  // namespace

void Learner::optimise(Inventory inventory, double weightDecay) {
  inventory_ = std::move(inventory);
  optimiser_ = AdamW(inventory_.parameters, weightDecay, kGradientLimit);
}

bool Learner::learn(double learningRate, std::size_t step) {
  backward();
  return optimiser_.step(learningRate, step);
}

std::vector<std::span<float>> Learner::stateParts() {
  std::vector<std::span<float>> parts;
  for (Parameter* parameter : inventory_.parameters) parts.emplace_back(parameter->value.values);
  for (Tensor* statistic : inventory_.statistics) parts.emplace_back(statistic->values);
  parts.insert(parts.end(), inventory_.memory.begin(), inventory_.memory.end());
  parts.insert(parts.end(), {optimiser_.means(), optimiser_.meanSquares()});
  return parts;
}

std::vector<float> Learner::state() {
  std::vector<float> state;
  for (const std::span<float> part : stateParts())
    state.insert(state.end(), part.begin(), part.end());
  return state;
}

void Learner::restore(std::span<const float> state) {
  if (state.size() != this->state().size())
    refuse("The checkpoint holds a model of another shape than its settings describe.");
  for (const std::span<float> part : stateParts()) {
    std::ranges::copy(state.first(part.size()), part.begin());
    state = state.subspan(part.size());
  }
}

}  // namespace ligar::training
