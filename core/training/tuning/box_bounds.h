#pragma once

#include "core/network/samples.h"
#include "core/training/tuning/staged_model.h"

namespace ligar::training {

/// A value for each neuron, by layer.
using NeuronValues = std::vector<std::vector<float>>;

/// Interval bounds of a model in training over one box, and their gradients. They steer the
/// training and prove nothing: they are in single precision, and not rounded outward.
class BoxBounds {
 public:
  BoxBounds(StagedModel& model, const Samples& box);

  /// For the present weights.
  void renew();
  /// The largest |z| that each neuron's interval allows.
  const NeuronValues& reaches() const { return reaches_; }
  /// Adds to the parameters' gradients, given those by the reaches.
  void passBack(const NeuronValues& gradient);

  /// The mean of the outputs' errors, if the activations err by so much and are everywhere at their
  /// steepest. Call renew() first.
  float outputError(const NeuronValues& errors);
  /// Adds `factor` times the gradient of that to the parameters', and returns it by the errors.
  NeuronValues passBackError(float factor);

 private:
  StagedModel& model_;
  Flow centres_{Quantity::Points};
  Flow radii_{Quantity::Distances};
  Flow errors_{Quantity::Distances};
  NeuronValues reaches_;
};

}  // namespace ligar::training
