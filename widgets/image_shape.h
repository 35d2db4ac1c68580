#pragma once

#include "core/network/samples.h"

namespace ligar {

/// How samples read as pictures.
struct ImageShape {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t pixelStep = 1;
  std::size_t colorStep = 0;  ///< 0 for a grey image.

  /// Of the red, green or blue value of a pixel.
  std::size_t indexOf(std::size_t pixel, std::size_t color) const {
    return pixel * pixelStep + color * colorStep;
  }
};

/// Empty unless the shape is that of a grey image, or of three colours first or last. A flat sample
/// counts as an image if it is a square of at least 8 × 8.
std::optional<ImageShape> imageShapeOf(const Samples& samples);

}  // namespace ligar
