// The modules that lead between images, tokens and plain vectors.
#include "core/training/operators/operators.h"
#include "core/training/operators/shards.h"
#include "core/training/operators/signal.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

/// Changes only the written model, whose images hold one channel after another.
class Relayout final : public Module {
 public:
  using Writer = Signal (*)(const Signal&);

  explicit Relayout(Writer writer) : writer_(writer) {}

  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    output = input;
  }

  void backward(const Tensor& /*input*/, const Tensor& outputGradient,
                Tensor* inputGradient) override {
    if (inputGradient != nullptr) *inputGradient = outputGradient;
  }

  Signal write(const Signal& input) const override { return writer_(input); }

 private:
  Writer writer_;
};

class ChannelsFirstInput final : public Module {
 public:
  explicit ChannelsFirstInput(const Grid& image) : image_(image) {}

  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    transposeSamples(input, image_.pixels(), image_.channels, output);
  }

  void backward(const Tensor& /*input*/, const Tensor& outputGradient,
                Tensor* inputGradient) override {
    if (inputGradient != nullptr)
      transposeSamples(outputGradient, image_.channels, image_.pixels(), *inputGradient);
  }

  Signal write(const Signal& input) const override { return input; }

 private:
  /// Each sample of `from` holds `count` runs of `length` values.
  static void transposeSamples(const Tensor& from, std::size_t length, std::size_t count,
                               Tensor& to) {
    if (length == 1 || count == 1) {
      to = from;
      return;
    }
    to.resize(from.rows, from.columns);
    for (std::size_t sample = 0; sample < from.rows; ++sample) {
      Eigen::MatrixXf::Map(to.row(sample).data(), count, length) =
          Eigen::MatrixXf::Map(from.row(sample).data(), length, count).transpose();
    }
  }

  Grid image_;
};

class Positions final : public Module {
 public:
  Positions(const Grid& tokens, Random& random) : offsets_(1, tokens.size()) {
    std::normal_distribution<float> draw(0, 0.5F);
    for (float& offset : offsets_.value.values) offset = draw(random);
  }

  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    output.resize(input.rows, input.columns);
    for (std::size_t sample = 0; sample < input.rows; ++sample)
      run(output, input.columns, sample) =
          run(input, input.columns, sample) + whole(offsets_.value);
  }

  void backward(const Tensor& /*input*/, const Tensor& outputGradient,
                Tensor* inputGradient) override {
    addUp(outputGradient, offsets_.gradient);
    if (inputGradient != nullptr) *inputGradient = outputGradient;
  }

  Signal write(const Signal& input) const override {
    return input.apply("Add", {input.constant(input.shape, offsets_.value.values)});
  }

  void list(Inventory& inventory) override { inventory.parameters.push_back(&offsets_); }

 private:
  Parameter offsets_;
};

class TokenMean final : public Module {
 public:
  explicit TokenMean(const Grid& tokens) : count_(tokens.pixels()), channels_(tokens.channels) {}

  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    output.resize(input.rows, channels_);
    whole(output).setZero();
    for (std::size_t token = 0; token < input.rows * count_; ++token)
      run(output, channels_, token / count_) += run(input, channels_, token) * share();
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    if (inputGradient == nullptr) return;
    inputGradient->resize(input.rows, input.columns);
    for (std::size_t token = 0; token < input.rows * count_; ++token)
      run(*inputGradient, channels_, token) =
          run(outputGradient, channels_, token / count_) * share();
  }

  Signal write(const Signal& input) const override {
    Signal result = input.apply("ReduceMean", {},
                                {{"axes", Signal::Integers{1}}, {"keepdims", std::int64_t{0}}});
    result.shape = {input.shape[1]};
    return result;
  }

 private:
  float share() const { return 1.0F / count_; }

  std::size_t count_;
  std::size_t channels_;
};

}  // namespace

ModulePtr channelsFirstInput(const Grid& image) {
  return std::make_unique<ChannelsFirstInput>(image);
}

ModulePtr channelsLastInput() {
  return std::make_unique<Relayout>([](const Signal& image) {
    return image.transposed({2, 0, 1});
  });
}

ModulePtr tokensModule() {
  return std::make_unique<Relayout>([](const Signal& image) {
    return image.transposed({1, 2, 0}).reshaped({image.shape[1] * image.shape[2], image.shape[0]});
  });
}

ModulePtr flattenModule() {
  return std::make_unique<Relayout>([](const Signal& image) {
    return image.transposed({1, 2, 0}).reshaped({image.shape[0] * image.shape[1] * image.shape[2]});
  });
}

ModulePtr positionsModule(const Grid& tokens, Random& random) {
  return std::make_unique<Positions>(tokens, random);
}

ModulePtr tokenMeanModule(const Grid& tokens) {
  return std::make_unique<TokenMean>(tokens);
}

}  // namespace ligar::training
