#include <algorithm>

#include "core/training/operators/affine_module.h"
#include "core/training/operators/signal.h"
#include "core/training/operators/window_copier.h"

namespace ligar::training {
namespace {

/// Copies each window of a sample to a row, and multiplies those rows by W.
class Convolution final : public AffineModule {
 public:
  Convolution(const Grid& input, const Kernel& kernel, Random& random)
      : AffineModule(kernel.side * kernel.side * input.channels, kernel.channels, random),
        input_(input),
        kernel_(kernel),
        output_(kernel.applied(input)),
        windows_(kShards, output_.pixels() * inputs()),
        windowSlopes_(kShards, windows_.columns) {
    for (std::size_t pixel = 0; pixel < output_.pixels(); ++pixel) listStrips(pixel);
  }

  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    output.resize(input.rows, output_.size());
    forEachSample(output, [&](std::size_t sample, std::size_t shard) {
      applyTo(windowsOf(input.row(sample), shard), output.row(sample).data());
    });
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    if (inputGradient != nullptr) inputGradient->resize(input.rows, input.columns);
    clearSums();
    forEachSample(outputGradient, [&](std::size_t sample, std::size_t shard) {
      const Factor slopes{outputGradient.row(sample).data(), output_.pixels(), outputs()};
      addToSums(shard, windowsOf(input.row(sample), shard), slopes);
      if (inputGradient != nullptr) passBack(slopes, shard, inputGradient->row(sample));
    });
    totalSums();
  }

  Signal write(const Signal& input) const override {
    const auto side = static_cast<std::int64_t>(kernel_.side);
    const auto stride = static_cast<std::int64_t>(kernel_.stride);
    const auto before = static_cast<std::int64_t>(kernel_.padding);
    const Signal::Integers shape = {static_cast<std::int64_t>(output_.channels),
                                    static_cast<std::int64_t>(output_.height),
                                    static_cast<std::int64_t>(output_.width)};
    const auto after = [&](std::size_t axis) {
      return std::max<std::int64_t>(0,
                                    (shape[axis] - 1) * stride + side - before - input.shape[axis]);
    };
    Signal result =
        input.apply("Conv",
                    {input.constant({shape[0], input.shape[0], side, side}, weightsByChannel()),
                     input.constant({shape[0]}, bias_.value.values)},
                    {{"kernel_shape", Signal::Integers{side, side}},
                     {"strides", Signal::Integers{stride, stride}},
                     {"pads", Signal::Integers{before, before, after(1), after(2)}}});
    result.shape = shape;
    return result;
  }

 private:
  /// For each line of a window, the part that lies in the image.
  void listStrips(std::size_t pixel) {
    // These count from the corner of the padding.
    const std::size_t top = pixel / output_.width * kernel_.stride;
    const std::size_t left = pixel % output_.width * kernel_.stride;
    const std::size_t padding = kernel_.padding;
    const std::size_t first = std::max(left, padding);
    const std::size_t last = std::min(left + kernel_.side, padding + input_.width);
    const std::size_t bottom = std::min(top + kernel_.side, padding + input_.height);
    for (std::size_t line = std::max(top, padding); line < bottom; ++line) {
      const std::size_t place = (line - top) * kernel_.side + first - left;
      copier_.add(((line - padding) * input_.width + first - padding) * input_.channels,
                  pixel * inputs() + place * input_.channels, (last - first) * input_.channels);
    }
  }

  Factor windowsOf(std::span<const float> image, std::size_t shard) {
    copier_.copy(image, windows_.row(shard));
    return {windows_.row(shard).data(), output_.pixels(), inputs()};
  }

  void passBack(Factor slopes, std::size_t shard, std::span<float> image) {
    multiplyHere(slopes, plain(weights_.value), {windowSlopes_.row(shard).data(), inputs()});
    copier_.addUpCopies(windowSlopes_.row(shard), image);
  }

  /// W in ONNX's order: outputs, channels, then places in the window.
  std::vector<float> weightsByChannel() const {
    std::vector<float> weights;
    for (std::size_t output = 0; output < outputs(); ++output) {
      for (std::size_t channel = 0; channel < input_.channels; ++channel) {
        for (std::size_t i = channel; i < inputs(); i += input_.channels)
          weights.push_back(weights_.value.row(output)[i]);
      }
    }
    return weights;
  }

  Grid input_;
  Kernel kernel_;
  Grid output_;
  WindowCopier copier_;
  // A row of scratch space for each shard.
  Tensor windows_;
  Tensor windowSlopes_;
};

}  // namespace

ModulePtr convolutionModule(const Grid& input, const Kernel& kernel, Random& random) {
  return std::make_unique<Convolution>(input, kernel, random);
}

}  // namespace ligar::training
