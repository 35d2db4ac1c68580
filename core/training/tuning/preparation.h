#pragma once

#include "core/import/staged_network.h"
#include "core/network/samples.h"
#include "core/training/tuning/tuning_options.h"

// What is done to a network before it learns on.
namespace ligar::training {

/// A dense stage learns W·diag(scale) for inputs (x − shift)/scale, so that one learning rate suits
/// it whatever its units. The written network has no trace of this.
struct InputScaling {
  std::vector<double> shift;
  std::vector<double> scale;
};

/// The same function, with the hidden values of about the same size on the samples everywhere. It
/// changes only a network whose hidden activations are two linear pieces, which allow that.
StagedNetwork withBalancedScales(StagedNetwork staged, const Samples& samples);

/// The same function, with each row of the last dense stage divided by its output's spread, so that
/// one learning rate suits outputs of any units. It is unchanged unless that stage gives every
/// output.
StagedNetwork withOutputUnits(StagedNetwork staged, std::span<const double> spreads);

/// Activations that only clamp the input stay. Throws InputError if the network has none at all.
StagedNetwork withActivationsSwapped(StagedNetwork staged, ActivationSwap swap);

/// Dense stages on the network's input get it centred, and with a box of the same width for each
/// value. Those that give the outputs get it times `outputSpread`, so that their weights are those
/// for a spread of 1.
std::map<std::size_t, InputScaling> inputScalings(const StagedNetwork& staged,
                                                  const Samples& training, const Samples& box,
                                                  double outputSpread);

}  // namespace ligar::training
