#pragma once

#include "core/import/network_file.h"
#include "core/import/staged_network.h"
#include "tests/support/image_networks.h"

namespace ligar::test {

struct StagedModelFile {
  Network network;
  StagedNetwork staged;

  explicit StagedModelFile(const std::string& bytes)
      : network(parseNetwork(bytes, "model.onnx")), staged(parseStages(bytes, {}, network)) {}
};

/// Takes 2 × 6 × 6 values through a grouped and dilated convolution, a pooling of this type, a
/// strided convolution and a global average to 3 outputs.
inline std::string pooledModelBytes(const std::string& pooling) {
  using Integers = OnnxBuilder::Integers;
  ImageModel model({2, 6, 6}, 3);
  const auto first = model.convolve(
      model.image(), 4, 3, {{"pads", Integers{2, 2, 2, 2}}, {"dilations", Integers{2, 2}}}, 2);
  const auto pooled = model.apply(pooling, model.apply("Relu", first),
                                  {{"kernel_shape", Integers{2, 2}}, {"strides", Integers{2, 2}}});
  const auto second = model.apply(
      "Relu",
      model.convolve(pooled, 3, 2, {{"pads", Integers{0, 0, 1, 1}}, {"strides", Integers{2, 2}}}));
  return model.bytesWith(model.apply("GlobalAveragePool", model.convolve(second, 3, 1)));
}

}  // namespace ligar::test
