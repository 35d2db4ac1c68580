#include "core/import/samples/image_format.h"

#include <cmath>
#include <memory>
#include <sstream>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>

#include "core/network/network.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

const stbi_uc* dataOf(std::string_view bytes) {
  return reinterpret_cast<const stbi_uc*>(bytes.data());
}

bool startsLikePnm(std::string_view bytes) {
  return bytes.size() > 2 && (bytes.starts_with("P5") || bytes.starts_with("P6")) &&
         (bytes[2] == '\n' || bytes[2] == '\r' || bytes[2] == ' ');
}

bool startsLikeBmp(std::string_view bytes) {
  return bytes.size() > 17 && bytes.starts_with("BM") && bytes[17] == 0;
}

/// stb_image reads short PGM and BMP files without complaint, and ignores a PGM's white level.
void requireComplete(std::string_view bytes) {
  std::size_t needed =
      startsLikeBmp(bytes) ? readUnsigned(bytes.substr(2, 4), std::endian::little) : 0;
  if (startsLikePnm(bytes)) {
    std::istringstream header(std::string(bytes.substr(2, 4096)));
    const auto next = [&] {
      for (std::string comment; (header >> std::ws).peek() == '#';) std::getline(header, comment);
      int number = 0;
      if (!(header >> number) || number < 1) refuse("the image's header is damaged");
      return static_cast<std::size_t>(number);
    };
    needed = next() * next() * (bytes[1] == '6' ? 3 : 1);
    if (next() != 255) refuse("the image's white level is not 255; save it with 8 bits");
    needed += 3 + static_cast<std::size_t>(header.tellg());
  }
  if (bytes.size() < needed) refuse("the image is truncated");
}

bool isChannelCount(std::size_t length) {
  return length == 1 || length == 3;
}

/// As [channels, height, width].
Shape shapeOf(ImageSize size) {
  return {static_cast<std::size_t>(size.channels), static_cast<std::size_t>(size.height),
          static_cast<std::size_t>(size.width)};
}

/// A flat input takes the images at their own size if that fits, and else as squares.
Shape shapeForFlatInput(const Shape& own, std::size_t inputs) {
  for (const std::size_t channels : {1, 3}) {
    if (channels * own[1] * own[2] == inputs) return {channels, own[1], own[2]};
  }
  for (const std::size_t channels : {1, 3}) {
    const auto side = static_cast<std::size_t>(std::sqrt(inputs / channels));
    if (side > 1 && channels * side * side == inputs) return {channels, side, side};
  }
  refuse("images of {} x {} pixels do not fit a network with {} inputs", own[2], own[1], inputs);
}

Shape shapeFor(const Network& network, const Shape& own) {
  Shape input = network.inputShape;
  if (input.size() == 3 && isChannelCount(input[2]) && input[1] > 1 && input[0] > 3) {
    return {input[2], input[0], input[1]};
  }
  std::erase(input, 1);
  if (input.size() == 3 && input[0] == 3) return input;
  if (input.size() == 3 && input[2] == 3) return {3, input[0], input[1]};
  if (input.size() == 2) return {1, input[0], input[1]};
  if (input.size() > 2)
    refuse("images have 1 or 3 channels, but the network takes {}", describe(network.inputShape));
  return shapeForFlatInput(own, network.inputSize());
}

/// `load` is stb_image's decoder for this type of pixel.
template <typename Pixel>
void decodePixels(std::string_view bytes, Samples& samples, std::size_t row, auto load) {
  const int channels = static_cast<int>(samples.shape[0]);
  const int height = static_cast<int>(samples.shape[1]);
  const int width = static_cast<int>(samples.shape[2]);
  ImageSize own = imageSize(bytes);
  const std::unique_ptr<Pixel, void (*)(void*)> decoded(
      load(dataOf(bytes), static_cast<int>(bytes.size()), &own.width, &own.height, &own.channels,
           channels),
      stbi_image_free);
  if (!decoded) refuse("the image is truncated or damaged");
  std::vector<Pixel> pixels(samples.values.columns());
  if (own.width == width && own.height == height) {
    std::copy_n(decoded.get(), pixels.size(), pixels.begin());
  } else if (stbir_resize(decoded.get(), own.width, own.height, 0, pixels.data(), width, height, 0,
                          sizeof(Pixel) == 1 ? STBIR_TYPE_UINT8 : STBIR_TYPE_UINT16, channels,
                          STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP, STBIR_EDGE_CLAMP,
                          STBIR_FILTER_DEFAULT, STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR,
                          nullptr) == 0) {
    throw std::bad_alloc();
  }
  const std::size_t plane = pixels.size() / channels;
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    samples.values(row, at % channels * plane + at / channels) = pixels[at];
  }
}

}  // namespace

bool startsLikeImage(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") ||
         startsLikeBmp(bytes) || startsLikePnm(bytes);
}

ImageSize imageSize(std::string_view bytes) {
  if (!startsLikeImage(bytes)) refuse("is not a PNG, JPEG, BMP or binary PGM image");
  requireComplete(bytes);
  ImageSize size;
  const bool known = stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()),
                                           &size.width, &size.height, &size.channels) != 0;
  // A BMP stored from the top has a negative height.
  const auto height = std::abs(std::int64_t{size.height});
  if (!known || size.width < 1 || height < 1 ||
      static_cast<std::size_t>(height * size.width) > limits::kImagePixels) {
    refuse("the image's header is damaged, or exceeds the limit of {} pixels",
           limits::kImagePixels);
  }
  return {static_cast<int>(height), size.width, size.channels < 3 ? 1 : 3,
          stbi_is_16_bit_from_memory(dataOf(bytes), static_cast<int>(bytes.size())) != 0};
}

StoredSamples prepareImages(std::span<const ImageSize> sizes, std::size_t count,
                            const SampleRequest& request) {
  Shape shape = shapeOf(sizes[0]);
  shape[0] = std::ranges::max(sizes, {}, &ImageSize::channels).channels;
  if (request.network != nullptr) shape = shapeFor(*request.network, shape);
  std::size_t resized = 0;
  std::size_t recoloured = 0;
  for (const ImageSize size : sizes) {
    const Shape own = shapeOf(size);
    recoloured += own[0] != shape[0] ? 1 : 0;
    resized += own[1] != shape[1] || own[2] != shape[2] ? 1 : 0;
  }
  if (resized > 0 && request.network == nullptr) {
    refuse("the images differ in size, and there is no network to say which it takes");
  }
  requireWithinValueLimit(sizes.size(), elementCount(shape));
  StoredSamples stored{
      .samples = {.values = Matrix(sizes.size(), elementCount(shape)), .shape = shape},
      .count = count,
      .white = std::ranges::any_of(sizes, &ImageSize::has16Bits) ? kWhiteWord : kWhiteByte,
      .areImages = true};
  stored.note(fmt::format("Images are read as {}: channels, rows, columns.", describe(shape)));
  if (resized > 0) {
    stored.note(fmt::format("Images resized to {} x {} pixels: {}.", shape[2], shape[1], resized));
  }
  if (recoloured > 0) {
    stored.note(
        fmt::format("Images converted to {}: {}.", shape[0] == 1 ? "grey" : "colour", recoloured));
  }
  return stored;
}

void decodeImage(std::string_view bytes, StoredSamples& stored, std::size_t row) {
  if (stored.white == kWhiteByte)
    return decodePixels<stbi_uc>(bytes, stored.samples, row, stbi_load_from_memory);
  // Bytes among 16-bit images are stretched to the same white.
  decodePixels<stbi_us>(bytes, stored.samples, row, stbi_load_16_from_memory);
}

StoredSamples imageSample(std::string_view bytes, const SampleRequest& request) {
  const ImageSize size = imageSize(bytes);
  StoredSamples stored = prepareImages({&size, 1}, 1, request);
  decodeImage(bytes, stored, 0);
  return stored;
}

}  // namespace ligar
