#pragma once

#include <span>
#include <string_view>

#include "core/import/samples/sample_formats.h"

namespace ligar {

struct ImageSize {
  int height = 0;
  int width = 0;
  int channels = 0;  ///< 1 or 3.
  bool has16Bits = false;
};

/// From an image's header. Refuses an image beyond the limit.
ImageSize imageSize(std::string_view bytes);

/// Room for `count` images of these sizes as the network takes them, with notes on what changes.
StoredSamples prepareImages(std::span<const ImageSize> sizes, std::size_t count,
                            const SampleRequest& request);

/// Decodes an image into a row of samples from `prepareImages`.
void decodeImage(std::string_view bytes, StoredSamples& stored, std::size_t row);

}  // namespace ligar
