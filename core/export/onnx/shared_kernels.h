#pragma once

#include "core/network/linear_map.h"

namespace ligar {

/// A convolution as one matrix, which multiplies a window of inputs for each position.
struct SharedKernel {
  /// Stands in a window for a tap that falls on the padding.
  static constexpr std::size_t kPadding = SIZE_MAX;

  std::size_t taps = 0;
  std::size_t channels = 0;
  std::vector<double> weights;       ///< By tap, and then channel.
  std::vector<std::size_t> inputs;   ///< By position, and then tap.
  std::vector<std::size_t> outputs;  ///< By position, and then channel.
};

/// Empty unless the map is a few kernels that are each used in many places.
std::vector<SharedKernel> sharedKernels(const LinearMap& map);

}  // namespace ligar
