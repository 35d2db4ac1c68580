#pragma once

#include <optional>
#include <span>
#include <stop_token>

#include "core/training/fitting/losses.h"
#include "core/training/fitting/optimiser.h"

namespace ligar::training {

enum class SampleSet { Training, Test };

/// A model with its data and its optimiser, one batch at a time.
class Learner {
 public:
  virtual ~Learner() = default;

  virtual std::size_t size(SampleSet set) const = 0;
  virtual Score forward(SampleSet set, std::span<const std::size_t> rows, const Pass& pass) = 0;
  /// Of the latest pass.
  virtual Readings readings() const = 0;
  /// Adds what else there is to know of the epoch of this number, from 1. Returns false, and
  /// changes no state, if it is stopped.
  virtual bool review(Epoch& /*epoch*/, std::size_t /*number*/, const std::stop_token& /*stop*/) {
    return true;
  }
  /// How often the schedule is to run, as far as is known yet.
  virtual std::size_t rounds() const { return 1; }

  /// Learns from the latest training pass, the `step`th from 1. Returns false, and changes no
  /// parameter, if its gradient is not finite.
  bool learn(double learningRate, std::size_t step);
  bool hasStatistics() const { return !inventory_.statistics.empty(); }

  std::vector<float> state();
  /// Throws InputError if the state is that of another model.
  void restore(std::span<const float> state);

 protected:
  /// A constructor calls it once its model stands.
  void optimise(Inventory inventory, double weightDecay);
  const Inventory& inventory() const { return inventory_; }
  /// Sets the parameters' gradients.
  virtual void backward() = 0;

 private:
  std::vector<std::span<float>> stateParts();

  Inventory inventory_;
  AdamW optimiser_{{}, 0, 1};
};

}  // namespace ligar::training
