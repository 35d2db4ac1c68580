#pragma once

#include "core/design/design.h"

namespace ligar {

struct Failure;

/// What a pass proves about a design.
struct Verdict {
  /// Whether the design is certified: for every input in the region of a covered sample, no output
  /// of the polynomial network is further than `provenError` from the original's, and that is
  /// within δy. No activation errs by more than δε.
  bool holds = false;
  /// Empty unless every potential is proven to stay where its polynomial or linear piece holds.
  std::optional<double> provenError;
  std::string failure;              ///< A sentence on what could not be proven.
  std::vector<double> layerErrors;  ///< Each layer's proven error on [−1, 1].
  LayerValues epsilon;              ///< Each neuron's error, with the noise reserve.
  Estimate estimate;                ///< The ranges and Lipschitz constants under those errors.
  /// `failure` as a value, or null. Its type is not part of the installed interface.
  std::shared_ptr<const Failure> reason;
};

/// One layer's error on [−1, 1], from its coefficients. Infinite if none can be proven.
double proveLayer(const Activation& activation, const LayerDesign& layer);

/// Proves a design from its coefficients and scales, trusting no stored bound. Empty if stopped.
/// Throws InputError if the design, network and samples do not fit together.
std::optional<Verdict> verifyDesign(const Network& network, const Samples& samples,
                                    const Design& design, const JobControl& control = {});

}  // namespace ligar
