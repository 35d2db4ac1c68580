#include "tests/support/image_networks.h"

#include <algorithm>

namespace ligar::test {

ImageModel::ImageModel(const Integers& shape, std::uint64_t seed)
    : OnnxBuilder(13), random_(seed), channels_(shape.at(0)) {
  input("x", {1, shape.at(0), shape.at(1), shape.at(2)});
}

ImageModel::Image ImageModel::convolve(const Image& image, std::int64_t channels,
                                       std::int64_t kernel, const Attributes& attributes,
                                       std::int64_t groups) {
  const std::int64_t reads = image.channels / groups * kernel * kernel;
  const auto drawn = [&](std::int64_t count, double reach) {
    std::vector<double> values(count);
    std::ranges::generate(values, [&] { return uniform(random_, -reach, reach); });
    return values;
  };
  const std::string weights =
      constant({channels, image.channels / groups, kernel, kernel},
               drawn(channels * reads, std::sqrt(6 / static_cast<double>(reads))));
  Attributes all = attributes;
  all["group"] = groups;
  return {node("Conv", {image.name, weights, constant({channels}, drawn(channels, 0.1))}, all),
          channels};
}

ImageModel::Image ImageModel::apply(const std::string& type, const Image& image,
                                    const Attributes& attributes) {
  return {node(type, {image.name}, attributes), image.channels};
}

std::string ImageModel::bytesWith(const Image& result) const {
  OnnxBuilder model = *this;
  model.output(result.name, {});
  return model.bytes();
}

std::string smallResNetBytes(std::uint64_t seed) {
  using Integers = OnnxBuilder::Integers;
  ImageModel model({2, 6, 6}, seed);
  const OnnxBuilder::Attributes padded{{"pads", Integers{1, 1, 1, 1}}};
  const auto stem = model.apply("Relu", model.convolve(model.image(), 4, 3, padded));
  auto block =
      model.convolve(model.apply("Relu", model.convolve(stem, 4, 3, padded)), 4, 3, padded);
  block.name = model.node("Add", {block.name, stem.name});
  const auto halved =
      model.convolve(model.apply("Relu", block), 6, 2, {{"strides", Integers{2, 2}}});
  return model.bytesWith(model.convolve(model.apply("Relu", halved), 3, 3));
}

std::string squeezeNetBytes() {
  using Integers = OnnxBuilder::Integers;
  ImageModel model({3, 224, 224}, 1);
  auto image =
      model.apply("Relu", model.convolve(model.image(), 64, 3, {{"strides", Integers{2, 2}}}));
  for (const std::int64_t squeezed : {16, 32, 48, 64}) {
    if (squeezed < 64)
      image = model.apply("MaxPool", image,
                          {{"kernel_shape", Integers{3, 3}}, {"strides", Integers{2, 2}}});
    for (int fire = 0; fire < 2; ++fire) {
      const auto narrow = model.apply("Relu", model.convolve(image, squeezed, 1));
      const auto points = model.apply("Relu", model.convolve(narrow, 4 * squeezed, 1));
      const auto windows = model.apply(
          "Relu", model.convolve(narrow, 4 * squeezed, 3, {{"pads", Integers{1, 1, 1, 1}}}));
      image = {model.node("Concat", {points.name, windows.name}, {{"axis", 1}}), 8 * squeezed};
    }
  }
  return model.bytesWith(
      model.apply("GlobalAveragePool", model.apply("Relu", model.convolve(image, 1000, 1))));
}

}  // namespace ligar::test
