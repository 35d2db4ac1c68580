#pragma once

#include <optional>
#include <vector>

#include "core/network/network.h"
#include "core/network/samples.h"
#include "core/numeric/job_control.h"

namespace ligar {

/// How potential ranges are bounded. docs/method.md defines each.
enum class RangeMethod { Interval, Forward, FastLin, Crown };
enum class LipschitzMethod { Interval, Linear };

/// The inputs around each sample that a bound covers.
struct InputRegion {
  double radius = 0;             ///< δx, in the maximum norm.
  std::optional<Interval> clip;  ///< Limits that no input value leaves, such as 0 to 1 for pixels.

  /// The values that one input of one sample may take, rounded outward.
  Interval around(const Samples& samples, std::size_t sample, std::size_t input) const;
  /// Whether it holds more than the samples' own values.
  bool hasExtent(const Samples& samples) const { return radius > 0 || !samples.radii.empty(); }
  /// Throws InputError unless the radius and limits are usable.
  void validate() const;
  bool operator==(const InputRegion&) const = default;
};

struct BoundsOptions {
  InputRegion region;
  RangeMethod ranges = RangeMethod::Crown;
  LipschitzMethod lipschitz = LipschitzMethod::Linear;

  bool operator==(const BoundsOptions&) const = default;
};

/// What one pass proves, merged over its samples. A bound that overflowed is infinite, never NaN.
struct Estimate {
  LayerValues lower;      ///< l ≤ z
  LayerValues upper;      ///< z ≤ u
  LayerValues lipschitz;  ///< L ≥ |∂y/∂ε| for every output y.
  /// Samples whose bounds overflowed, and the first layer in which one did.
  std::vector<std::size_t> overflowedSamples;
  std::optional<std::size_t> overflowedLayer;
  /// Whether some layer got interval bounds, which are as sound but looser, because linear ones
  /// would have taken too long.
  bool usedCheaperBounds = false;

  Interval range(std::size_t layer, std::size_t neuron) const {
    return {lower[layer][neuron], upper[layer][neuron]};
  }
};

/// The number of stable neurons in each layer.
std::vector<std::size_t> stableCounts(const Network& network, const Estimate& estimate);

/// One pass: bounds that hold for every input in the region of any sample, while each activation
/// errs by at most its entry of `errorDomain` (δᵢ). Empty if stopped. Throws InputError.
std::optional<Estimate> estimateBounds(const Network& network, const Samples& samples,
                                       const LayerValues& errorDomain, const BoundsOptions& options,
                                       const JobControl& control = {});

}  // namespace ligar
