#include "core/training/operators/affine_module.h"
#include "core/training/operators/signal.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

/// Threads share a plain vector's large W by tiles, and a token's small W by shards of the batch.
class Dense final : public AffineModule {
 public:
  using AffineModule::AffineModule;

  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    if (input.columns == inputs()) {
      multiply(plain(input), plain(weights_.value).transpose(), output);
      for (std::size_t row = 0; row < output.rows; ++row)
        run(output, outputs(), row) += whole(bias_.value);
      return;
    }
    output.resize(input.rows, input.columns / inputs() * outputs());
    forEachShard(input, [&](Shard shard) {
      applyTo(tokens(input, shard, inputs()), output.row(shard.first).data());
    });
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    if (input.columns == inputs()) {
      multiply(plain(outputGradient).transpose(), plain(input), weights_.gradient);
      addUp(outputGradient, bias_.gradient);
      if (inputGradient != nullptr)
        multiply(plain(outputGradient), plain(weights_.value), *inputGradient);
      return;
    }
    if (inputGradient != nullptr) inputGradient->resize(input.rows, input.columns);
    clearSums();
    forEachShard(input, [&](Shard shard) {
      const Factor slopes = tokens(outputGradient, shard, outputs());
      addToSums(shard.index, tokens(input, shard, inputs()), slopes);
      if (inputGradient == nullptr) return;
      multiplyHere(slopes, plain(weights_.value),
                   {inputGradient->row(shard.first).data(), inputs()});
    });
    totalSums();
  }

  Signal write(const Signal& input) const override {
    const auto from = static_cast<std::int64_t>(inputs());
    const auto to = static_cast<std::int64_t>(outputs());
    const std::string bias = input.perChannel(bias_.value);
    Signal result;
    if (input.shape.size() == 1) {
      const std::string weights = input.constant({to, from}, weights_.value.values);
      result = input.apply("Gemm", {weights, bias}, {{"transB", std::int64_t{1}}});
    } else {
      std::vector<float> byInput(weights_.value.values.size());
      Eigen::MatrixXf::Map(byInput.data(), to, from) =
          Eigen::MatrixXf::Map(weights_.value.values.data(), from, to).transpose();
      result = input.apply("MatMul", {input.constant({from, to}, byInput)}).apply("Add", {bias});
    }
    result.shape.back() = to;
    return result;
  }

 private:
  static Factor tokens(const Tensor& batch, Shard shard, std::size_t channels) {
    return {batch.row(shard.first).data(), (shard.last - shard.first) * batch.columns / channels,
            channels};
  }
};

}  // namespace

ModulePtr denseModule(std::size_t inputs, std::size_t outputs, Random& random) {
  return std::make_unique<Dense>(inputs, outputs, random);
}

}  // namespace ligar::training
