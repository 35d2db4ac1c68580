#pragma once

#include <vector>

#include "core/network/activation.h"
#include "core/training/operators/tensor.h"

namespace ligar::training {

/// Any activation in single precision, as short chords that are within 1e-5 of it. Only training
/// uses it; a proof reads the written network's own activation.
class ActivationTable {
 public:
  explicit ActivationTable(const Activation& activation);

  float value(float potential) const;
  float slope(float potential) const;
  /// The potentials between these ends at which the activation is least and largest.
  float lowestPoint(float lower, float upper) const;
  float highestPoint(float lower, float upper) const;
  float steepestSlope() const { return steepestSlope_; }

  void forward(const Tensor& potentials, Tensor& results) const;
  void backward(const Tensor& potentials, const Tensor& resultGradient, Tensor& gradient) const;

 private:
  std::vector<float> slopes_;
  std::vector<float> intercepts_;
  float minimum_;  ///< It falls up to this potential, and rises from there.
  float steepestSlope_ = 0;
};

}  // namespace ligar::training
