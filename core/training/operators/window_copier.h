#pragma once

#include <span>
#include <vector>

namespace ligar::training {

/// Lays the windows of an image out as a matrix, which turns a convolution into one product.
class WindowCopier {
 public:
  /// Says that so many adjacent values of the image are adjacent in the matrix too.
  void add(std::size_t inImage, std::size_t inWindows, std::size_t length);

  /// Entries that fall on the padding are left alone, so they must start as 0.
  void copy(std::span<const float> image, std::span<float> windows) const;
  /// Sets each value of the image to the sum of the entries that are its copies.
  void addUpCopies(std::span<const float> windows, std::span<float> image) const;

 private:
  struct Strip {
    std::size_t inImage;
    std::size_t inWindows;
    std::size_t length;
  };

  std::vector<Strip> strips_;
};

}  // namespace ligar::training
