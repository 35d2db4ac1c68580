#pragma once

#include "core/polynomial/extended_series.h"

namespace ligar {

struct ExtendedInterval {
  Extended lower;
  Extended upper;
};

/// Encloses the image of any part of [−1, 1] under a Chebyshev series, trusting only its
/// coefficients. It splits [−1, 1] into cells on which the series is proven monotone or nearly
/// constant, so that an image is the hull of its ends and of the flat cells between them.
class StageImage {
 public:
  explicit StageImage(std::span<const double> coefficients);

  ExtendedInterval operator()(ExtendedInterval arguments) const;
  Extended value(Extended argument) const { return sumExtended(derivatives_[0].series, argument); }

 private:
  struct Derivative {
    std::vector<Extended> series;
    Extended magnitude;  ///< At least its largest value on [−1, 1].
    Extended error;      ///< At least the error of its computed value there.
  };
  struct FlatCell {
    ExtendedInterval arguments;
    ExtendedInterval values;
  };

  void classify(Extended middle, Extended radius);

  std::vector<Derivative> derivatives_;
  std::vector<FlatCell> flatCells_;
};

}  // namespace ligar
