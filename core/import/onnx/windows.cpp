#include "core/import/onnx/windows.h"

#include <algorithm>

#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

/// The default of each of these lists is also its least value.
Integers perAxis(const Node& node, const std::string& key, std::size_t count, std::int64_t least) {
  auto values = node.attribute<Integers>(key, Integers(count, least));
  if (values.size() != count) refuse("'{}' must have {} values", key, count);
  for (const std::int64_t value : values) {
    if (value < least || value > static_cast<std::int64_t>(limits::kNeurons)) {
      refuse("'{}' holds {}, outside the limits {} to {}", key, value, least, limits::kNeurons);
    }
  }
  return values;
}

std::string paddingOf(const Node& node) {
  auto padding = node.attribute<std::string>("auto_pad", "NOTSET");
  if (padding.empty()) return "NOTSET";
  if (padding != "NOTSET" && padding != "VALID" && padding != "SAME_UPPER" &&
      padding != "SAME_LOWER") {
    refuse("'auto_pad' is '{}', which ONNX does not define", padding);
  }
  return padding;
}

}  // namespace

void Windows::Axis::sharePadding(std::int64_t total, bool moreAfter) {
  total = std::max<std::int64_t>(total, 0);
  before = moreAfter ? total / 2 : total - total / 2;
  after = total - before;
}

std::int64_t Windows::Axis::forwardLength(const std::string& padding, bool roundsUp) {
  if (padding.starts_with("SAME")) {
    const std::int64_t length = (input + stride - 1) / stride;
    sharePadding((length - 1) * stride + reach() - input, padding == "SAME_UPPER");
    return length;
  }
  roundsUp = roundsUp && padding == "NOTSET";
  const std::int64_t room = input + before + after - reach() + (roundsUp ? stride - 1 : 0);
  if (room < 0) return 0;
  const std::int64_t last = room / stride;
  // Rounding up never adds a window that starts beyond the input.
  return roundsUp && last * stride >= input + before ? last : last + 1;
}

std::int64_t Windows::Axis::transposedLength(const std::string& padding, std::int64_t extra,
                                             std::int64_t wanted) {
  const std::int64_t whole = (input - 1) * stride + reach() + extra;
  if (wanted == 0 && padding.starts_with("SAME")) wanted = input * stride;
  if (wanted == 0) return whole - before - after;
  sharePadding(whole - wanted, padding == "SAME_UPPER");
  return wanted;
}

Windows::Windows(const Node& node, const Shape& input, const Shape& kernel, Direction direction)
    : kernel_(kernel), direction_(direction) {
  const std::size_t rank = kernel.size();
  if (rank == 0 || input.size() != rank + 2 || elementCount(input) == 0 ||
      elementCount(kernel, limits::kNeurons) == 0) {
    refuse("the kernel {} does not suit the input {}", describe(kernel), describe(input));
  }
  const std::string padding = paddingOf(node);
  const Integers strides = perAxis(node, "strides", rank, 1);
  const Integers dilations = perAxis(node, "dilations", rank, 1);
  const Integers pads =
      padding == "NOTSET" ? perAxis(node, "pads", 2 * rank, 0) : Integers(2 * rank);
  const Integers extras = perAxis(node, "output_padding", rank, 0);
  const Integers wanted = perAxis(node, "output_shape", rank, 0);
  for (std::size_t at = 0; at < rank; ++at) {
    Axis axis{static_cast<std::int64_t>(input[at + 2]),
              static_cast<std::int64_t>(kernel[at]),
              strides[at],
              dilations[at],
              pads[at],
              pads[rank + at]};
    const std::int64_t length = direction == Direction::Forward
                                    ? axis.forwardLength(padding, node.integer("ceil_mode", 0) != 0)
                                    : axis.transposedLength(padding, extras[at], wanted[at]);
    if (length < 1) {
      refuse("the kernel {} leaves nothing of the input {}", describe(kernel), describe(input));
    }
    axes_.push_back(axis);
    outputs_.push_back(length);
  }
  // Sharing the weights spares no visit to a window's inputs.
  if (elementCount(outputs_, limits::kNeurons) * elementCount(kernel) >
      limits::kWeights / (input[0] * input[1]))
    refuse("the windows exceed the limit of {} inputs in all", limits::kWeights);
}

Shape Windows::resultShape(std::size_t batch, std::size_t channels,
                           std::size_t channelsRead) const {
  Shape shape = outputs_;
  shape.insert(shape.begin(), {batch, channels});
  if (elementCount(shape, limits::kNeurons) * elementCount(kernel_) >
      limits::kConnections / channelsRead) {
    refuse("the result exceeds the limit of {} connections", limits::kConnections);
  }
  return shape;
}

std::vector<Tap> Windows::tapsAlong(const Axis& axis, std::int64_t output) const {
  std::vector<Tap> taps;
  for (std::int64_t at = 0; at < axis.kernel; ++at) {
    std::int64_t input = output * axis.stride - axis.before + at * axis.dilation;
    if (direction_ == Direction::Transposed) {
      const std::int64_t spread = output + axis.before - at * axis.dilation;
      input = spread % axis.stride == 0 ? spread / axis.stride : -1;
    }
    if (input >= 0 && input < axis.input) {
      taps.push_back({static_cast<std::size_t>(at), static_cast<std::size_t>(input)});
    }
  }
  return taps;
}

std::vector<Tap> Windows::taps(std::size_t window) const {
  std::vector<Tap> taps(1);
  const Shape strides = rowMajorStrides(outputs_);
  for (std::size_t at = 0; at < axes_.size(); ++at) {
    const Axis& axis = axes_[at];
    const auto along =
        tapsAlong(axis, static_cast<std::int64_t>(window / strides[at] % outputs_[at]));
    std::vector<Tap> extended;
    extended.reserve(taps.size() * along.size());
    for (const Tap& outer : taps) {
      for (const Tap& inner : along) {
        extended.push_back(
            {outer.kernel * axis.kernel + inner.kernel, outer.input * axis.input + inner.input});
      }
    }
    taps = std::move(extended);
  }
  return taps;
}

std::size_t Windows::paddedSize(std::size_t window) const {
  std::size_t size = 1;
  for (std::size_t at = axes_.size(); at-- > 0; window /= outputs_[at]) {
    const Axis& axis = axes_[at];
    const auto start = static_cast<std::int64_t>(window % outputs_[at]) * axis.stride;
    const std::int64_t room = axis.before + axis.input + axis.after - start;
    size *= std::min(axis.kernel, (room + axis.dilation - 1) / axis.dilation);
  }
  return size;
}

}  // namespace ligar::onnx_import
