#pragma once

#include "core/network/samples.h"
#include "core/training/operators/operators.h"

namespace ligar::training {

/// An untrained model from standardised samples to logits.
struct Model {
  ModulePtr module;
  std::vector<std::size_t> inputShape;  ///< [values] for an MLP, or else an image's three axes.
};

/// Builds it for samples like these. Throws InputError if they do not suit it, or it is too large.
Model buildModel(const TrainingOptions& options, const Samples& samples, std::size_t classes,
                 Random& random);

}  // namespace ligar::training
