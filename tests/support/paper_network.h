#pragma once

#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "tests/support/shared_data.h"

namespace ligar::test {

inline Network paperNetwork() {
  return readNetwork(sharedData("networks/mnist-net_256x6.onnx"));
}

inline Samples paperSamples(std::size_t count) {
  return readSamples(sharedData("mnist/train-1000-images.npy"), {.limit = count});
}

}  // namespace ligar::test
