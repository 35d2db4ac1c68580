#pragma once

#include <cstddef>
#include <vector>

#include "core/network/samples.h"

namespace ligar {

struct PolynomialModel;

/// A sign that samples are not what the network was trained on.
struct SampleWarning {
  enum class Kind {
    LooksUnscaled,     ///< `value` is the largest value, and `reference` is 255.
    AccuracyAtChance,  ///< `value` is the accuracy, and `reference` that of guessing; both 0 to 1.
    LabelBeyondOutputs,  ///< `value` is the largest label, and `reference` the number of classes.
    OutsideLimits        ///< The network clamps `inputs`.
  };

  Kind kind = Kind::LooksUnscaled;
  double value = 0;
  double reference = 0;
  std::vector<std::size_t> inputs;
  bool mayBeChannelsLast = false;  ///< That could explain an accuracy at chance.
  bool mayBeNormalised = false;    ///< Normalised units could explain inputs outside the limits.
};

/// The inputs at which a sample or box passes the network's limits by more than a rounded decimal.
std::vector<std::size_t> clampedInputs(const Network& network, const Samples& samples);

/// Runs the network on up to 256 of the samples, which must match it. Boxes are only compared with
/// its limits.
std::vector<SampleWarning> checkSamples(const Network& network, const Samples& samples);
std::vector<SampleWarning> checkSamples(const PolynomialModel& model, const Samples& samples);

}  // namespace ligar
