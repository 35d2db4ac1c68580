#pragma once

#include "core/export/onnx/onnx_builder.h"
#include "tests/support/random_network.h"

namespace ligar::test {

/// A model of images with seeded random weights. Its input is "x".
class ImageModel : public OnnxBuilder {
 public:
  struct Image {
    std::string name;
    std::int64_t channels = 0;
  };

  /// For one sample: channels, rows and columns.
  ImageModel(const Integers& shape, std::uint64_t seed);

  Image image() const { return {"x", channels_}; }
  /// With a square kernel and a bias.
  Image convolve(const Image& image, std::int64_t channels, std::int64_t kernel,
                 const Attributes& attributes = {}, std::int64_t groups = 1);
  Image apply(const std::string& type, const Image& image, const Attributes& attributes = {});
  std::string bytesWith(const Image& result) const;

 private:
  Random random_;
  std::int64_t channels_;
};

/// Takes 2 × 6 × 6 values through a residual block and a strided convolution to 3 outputs.
std::string smallResNetBytes(std::uint64_t seed);

/// The layers of SqueezeNet 1.1, for images of 224 × 224.
std::string squeezeNetBytes();

}  // namespace ligar::test
