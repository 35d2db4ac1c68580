// Convolutions with constant kernels. Positions whose windows are alike share their weights.
#include "core/import/onnx/operators.h"
#include "core/import/onnx/windows.h"
#include "core/numeric/byte_key.h"

namespace ligar::onnx_import {
namespace {

using enum Windows::Direction;

/// The channels of one group. Kernels are [outputs, inputs / groups, …], or if transposed
/// [inputs, outputs / groups, …].
struct Channels {
  Channels(const Call& call, Windows::Direction direction) : isTransposed(direction == Transposed) {
    const Shape& x = call.input(0).shape();
    const Shape& kernels = call.input(1).shape();
    const std::int64_t stated = call.node.integer("group", 1);
    groups = static_cast<std::size_t>(stated);
    if (stated < 1 || kernels[0] % groups != 0 ||
        x[1] != (isTransposed ? kernels[0] : kernels[1] * groups)) {
      refuse("the weights {} with 'group' {} do not suit the input {}", describe(kernels), stated,
             describe(x));
    }
    inputs = x[1] / groups;
    outputs = isTransposed ? kernels[1] : kernels[0] / groups;
  }

  /// `output` counts through all groups, and `input` within the output's group.
  std::size_t kernel(std::size_t output, std::size_t input) const {
    if (!isTransposed) return output * inputs + input;
    return (output / outputs * inputs + input) * outputs + output % outputs;
  }

  bool isTransposed;
  std::size_t groups = 1;
  std::size_t inputs = 0;
  std::size_t outputs = 0;
};

template <Windows::Direction kDirection>
Tensor convolve(const Call& call) {
  const Tensor& x = call.input(0);
  const Tensor& kernels = call.input(1);
  const std::vector<double>& weights = kernels.values();
  if (kernels.rank() < 3 || weights.empty()) {
    refuse("the weights have the shape {}", describe(kernels.shape()));
  }
  const Shape kernel(kernels.shape().begin() + 2, kernels.shape().end());
  const Windows windows(call.node, x.shape(), kernel, kDirection);
  const Channels channels(call, kDirection);
  const Shape shape =
      windows.resultShape(x.shape()[0], channels.outputs * channels.groups, channels.inputs);
  const std::size_t plane = rowMajorStrides(x.shape())[1];
  const std::size_t kernelSize = elementCount(kernel);
  const std::size_t count = windows.count();
  // All channels of one position are made together, and put in their order afterwards.
  const Shape byPosition{shape[0] * channels.groups, count, channels.outputs};
  TensorBuilder builder(byPosition, std::vector{x, kernels});
  std::vector<std::size_t> window;
  for (std::size_t at = 0; at < byPosition[0] * count; ++at) {
    const std::size_t group = at / count % channels.groups;
    const std::vector<Tap> taps = windows.taps(at % count);
    std::string kind;
    appendToKey(kind, group, taps.size());
    for (const Tap& tap : taps) appendToKey(kind, tap.kernel);
    window.clear();
    for (std::size_t input = 0; input < channels.inputs; ++input) {
      for (const Tap& tap : taps)
        window.push_back((at / count * channels.inputs + input) * plane + tap.input);
    }
    builder.addWindow(x, window, std::move(kind), [&] {
      for (std::size_t output = 0; output < channels.outputs; ++output) {
        auto element = window.begin();
        for (std::size_t input = 0; input < channels.inputs; ++input) {
          const std::size_t first =
              channels.kernel(group * channels.outputs + output, input) * kernelSize;
          for (const Tap& tap : taps) {
            const std::size_t read = *element++;
            if (weights[first + tap.kernel] != 0) builder.add(x, read, weights[first + tap.kernel]);
          }
        }
        builder.endElement();
      }
    });
  }
  Tensor result = builder.build().gathered(shape, transposedPositions(byPosition, {0, 2, 1}));
  if (!call.hasInput(2)) return result;
  Shape perChannel(shape.size(), 1);
  perChannel[1] = shape[1];
  return result + call.input(2).reshaped(perChannel);
}

}  // namespace

OperatorTable convolutionOperators() {
  return {{"Conv", convolve<Forward>}, {"ConvTranspose", convolve<Transposed>}};
}

}  // namespace ligar::onnx_import
