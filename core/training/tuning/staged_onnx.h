#pragma once

#include "core/import/staged_network.h"

namespace ligar::training {

/// A float32 ONNX model of the stages, with a batch axis. It takes its input as `original` does,
/// and names the same classes. It records the digests of `original` and of the training samples.
std::string stagedOnnx(const StagedNetwork& staged, const Network& original,
                       const std::string& samplesSha256 = {});

}  // namespace ligar::training
