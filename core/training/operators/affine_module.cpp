#include "core/training/operators/affine_module.h"

#include <cmath>

#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {

AffineModule::AffineModule(std::size_t inputs, std::size_t outputs, Random& random)
    : weights_(outputs, inputs), bias_(1, outputs) {
  weights_.decays = true;
  const float limit = 1 / std::sqrt(static_cast<float>(inputs));
  std::uniform_real_distribution<float> draw(-limit, limit);
  for (float& weight : weights_.value.values) weight = draw(random);
  for (float& bias : bias_.value.values) bias = draw(random);
}

void AffineModule::list(Inventory& inventory) {
  inventory.parameters.insert(inventory.parameters.end(), {&weights_, &bias_});
}

void AffineModule::applyTo(Factor rows, float* results) const {
  for (std::size_t row = 0; row < rows.rows; ++row)
    Array(results + row * outputs(), outputs()) = whole(bias_.value);
  multiplyHere(rows, plain(weights_.value).transpose(), {results, outputs(), 1});
}

void AffineModule::clearSums() {
  clearShardSums(weightSums_, weights_.value.values.size());
  clearShardSums(biasSums_, outputs());
}

void AffineModule::addToSums(std::size_t shard, Factor rows, Factor slopes) {
  multiplyHere(slopes.transpose(), rows, {weightSums_.row(shard).data(), inputs(), 1});
  for (std::size_t row = 0; row < slopes.rows; ++row)
    run(biasSums_, outputs(), shard) += ConstArray(slopes.entry(row, 0), outputs());
}

void AffineModule::totalSums() {
  addUp(weightSums_, weights_.gradient);
  addUp(biasSums_, bias_.gradient);
}

}  // namespace ligar::training
