#include "core/training/operators/window_copier.h"

#include <algorithm>

#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {

void WindowCopier::add(std::size_t inImage, std::size_t inWindows, std::size_t length) {
  if (!strips_.empty()) {
    Strip& last = strips_.back();
    if (last.inImage + last.length == inImage && last.inWindows + last.length == inWindows) {
      last.length += length;
      return;
    }
  }
  strips_.push_back({inImage, inWindows, length});
}

void WindowCopier::copy(std::span<const float> image, std::span<float> windows) const {
  for (const Strip& strip : strips_)
    Array(&windows[strip.inWindows], strip.length) =
        ConstArray(&image[strip.inImage], strip.length);
}

void WindowCopier::addUpCopies(std::span<const float> windows, std::span<float> image) const {
  std::ranges::fill(image, 0.0F);
  for (const Strip& strip : strips_)
    Array(&image[strip.inImage], strip.length) +=
        ConstArray(&windows[strip.inWindows], strip.length);
}

}  // namespace ligar::training
