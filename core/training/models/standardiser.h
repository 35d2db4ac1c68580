#pragma once

#include <span>
#include <vector>

#include "core/import/input_reading.h"
#include "core/network/samples.h"
#include "core/training/operators/signal.h"

namespace ligar::training {

/// Brings inputs to mean 0 and variance 1. The pixels of images share their statistics; each column
/// of a table has its own. An input that never varies becomes 0.
class Standardiser {
 public:
  /// The samples must be finite and not empty. Those with several axes count as images anyway.
  Standardiser(const Samples& samples, bool areImages);
  /// With the user's means and deviations. Throws InputError if they do not fit the samples.
  Standardiser(const Samples& samples, const Normalisation& given);

  /// Sets `batch` to the listed rows, standardised.
  void gather(const Matrix& values, std::span<const std::size_t> rows, Tensor& batch) const;
  Signal write(const Signal& input) const;

 private:
  bool shared_;
  std::vector<double> mean_;
  std::vector<double> factor_;  ///< One over the standard deviation.
};

}  // namespace ligar::training
