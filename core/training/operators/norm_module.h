#pragma once

#include "core/training/operators/operators.h"
#include "core/training/operators/shards.h"

namespace ligar::training {

/// What the norms share: a learnt gain and bias for each channel.
class NormModule : public Module {
 public:
  explicit NormModule(const Grid& extent)
      : length_(extent.size()), gain_(1, extent.channels, 1), bias_(1, extent.channels) {}

  void list(Inventory& inventory) override {
    inventory.parameters.insert(inventory.parameters.end(), {&gain_, &bias_});
    inventory.observed.push_back(this);
  }

 protected:
  /// Added to a variance before dividing by it.
  static constexpr float kLeastVariance = 1e-5F;

  std::size_t length_;  ///< Of a sample.
  Parameter gain_;
  Parameter bias_;
  // Rows of `length_` values, so that the loops need not know of channels.
  Tensor gains_;
  Tensor biases_;
  Tensor gainSums_;
  Tensor biasSums_;
};

/// Sums up the v of each sample. Those above `safeLimit` are unsafe.
NormReading readingOf(const std::string& layer, std::span<const float> v, double safeLimit);

}  // namespace ligar::training
