#pragma once

#include <optional>
#include <string>
#include <vector>

// What can be observed of a model while it trains.
namespace ligar::training {

/// Mean cross-entropy, and accuracy from 0 to 1.
struct Performance {
  double loss = 0;
  double accuracy = 0;

  bool operator==(const Performance&) const = default;
};

/// One norm's v over some samples: a sample's variance over the mean variance V̄.
struct NormReading {
  std::string layer;
  double least = 0;
  double mean = 0;
  double largest = 0;      ///< Infinite if some v is not finite.
  double unsafeShare = 0;  ///< The share of values above k.

  bool operator==(const NormReading&) const = default;
};

struct ActivationReading {
  std::string layer;
  std::vector<double> coefficients;  ///< αᵢ·cᵢ, from the constant term up.
};

/// One layer's potentials over the box that a network is tuned for, by interval bounds that are not
/// rounded outward.
struct RangeReading {
  double reach = 0;    ///< The largest |z|.
  double allowed = 0;  ///< What the layer's share of the levels affords.

  bool operator==(const RangeReading&) const = default;
};

/// In the model's order.
struct Readings {
  std::vector<NormReading> norms;  ///< Only of a ULD model, as is the next.
  std::vector<ActivationReading> activations;
  std::vector<RangeReading> ranges;  ///< Only in tuning.
};

struct Epoch {
  Performance training;  ///< Over the epoch's batches, each before its update.
  /// At the epoch's end. A sample whose logits overflow counts as wrong, at an infinite loss.
  Performance test;
  std::vector<NormReading> norms;  ///< On the test set.
  // Only in tuning.
  std::vector<RangeReading> ranges;
  std::optional<int> levels;  ///< Of a certified design for the box, if one was sought and found.

  bool operator==(const Epoch&) const = default;
};

/// One step of training.
struct Step {
  double epochs = 0;  ///< Done so far, such as 1.25.
  Performance batch;
  Readings readings;  ///< The norms are on this batch.
};

}  // namespace ligar::training
