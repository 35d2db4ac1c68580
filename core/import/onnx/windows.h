#pragma once

#include "core/import/onnx/operators.h"

namespace ligar::onnx_import {

/// One input that a window reads: its places in the kernel and in one channel of the input.
struct Tap {
  std::size_t kernel = 0;
  std::size_t input = 0;
};

/// Where a kernel lies on a tensor [batch, channel, …] for each output, by a node's strides, pads
/// and dilations. Making one takes no memory that depends on the sizes.
class Windows {
 public:
  enum class Direction { Forward, Transposed };

  Windows(const Node& node, const Shape& input, const Shape& kernel,
          Direction direction = Direction::Forward);

  /// Refuses a result that is too large, or that has too many connections.
  Shape resultShape(std::size_t batch, std::size_t channels, std::size_t channelsRead = 1) const;
  /// The outputs of one channel.
  std::size_t count() const { return elementCount(outputs_); }
  /// In row-major order, and without the padding.
  std::vector<Tap> taps(std::size_t window) const;
  /// The number of taps, with those on the stated padding.
  std::size_t paddedSize(std::size_t window) const;

 private:
  struct Axis {
    std::int64_t input = 0;
    std::int64_t kernel = 0;
    std::int64_t stride = 1;
    std::int64_t dilation = 1;
    std::int64_t before = 0;
    std::int64_t after = 0;

    std::int64_t reach() const { return (kernel - 1) * dilation + 1; }
    void sharePadding(std::int64_t total, bool moreAfter);
    std::int64_t forwardLength(const std::string& padding, bool roundsUp);
    std::int64_t transposedLength(const std::string& padding, std::int64_t extra,
                                  std::int64_t wanted);
  };

  std::vector<Tap> tapsAlong(const Axis& axis, std::int64_t output) const;

  std::vector<Axis> axes_;
  Shape kernel_;
  Shape outputs_;
  Direction direction_;
};

}  // namespace ligar::onnx_import
