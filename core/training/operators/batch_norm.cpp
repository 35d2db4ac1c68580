#include "core/training/operators/norm_module.h"
#include "core/training/operators/signal.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

/// At inference this is linear, so nothing holds back a sample whose variance is above the rest.
class BatchNorm final : public NormModule {
 public:
  BatchNorm(const Grid& extent, double safeLimit)
      : NormModule(extent),
        safeLimit_(safeLimit),
        runningMean_(1, extent.channels),
        runningVariance_(1, extent.channels) {}

  void forward(const Tensor& input, Tensor& output, const Pass& pass) override {
    Tensor variance = runningVariance_;
    if (pass.phase == Phase::Infer) {
      repeat(runningMean_, length_, means_);
    } else {
      const Tensor mean =
          channelMeans(input, [&](std::size_t i) { return run(input, length_, i); });
      repeat(mean, length_, means_);
      variance = channelMeans(
          input, [&](std::size_t i) { return (run(input, length_, i) - whole(means_)).square(); });
      follow(mean, pass.statisticsWeight, runningMean_);
      follow(variance, pass.statisticsWeight, runningVariance_);
    }
    repeat(inverseRoots(variance), length_, factors_);
    repeat(gain_.value, length_, gains_);
    repeat(bias_.value, length_, biases_);
    output.resize(input.rows, input.columns);
    v_.resize(input.rows);
    forEachSample(input, [&](std::size_t i, std::size_t /*shard*/) {
      Array result = run(output, length_, i);
      result = (run(input, length_, i) - whole(means_)) * whole(factors_);
      v_[i] = result.square().mean();
      result = result * whole(gains_) + whole(biases_);
    });
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    const auto slope = [&](std::size_t i) { return run(outputGradient, length_, i); };
    const auto normalised = [&](std::size_t i) {
      return (run(input, length_, i) - whole(means_)) * whole(factors_);
    };
    const Tensor byBias = channelMeans(input, slope);
    const Tensor byGain =
        channelMeans(input, [&](std::size_t i) { return slope(i) * normalised(i); });
    whole(bias_.gradient) = whole(byBias) * countPerChannel(input);
    whole(gain_.gradient) = whole(byGain) * countPerChannel(input);
    if (inputGradient == nullptr) return;
    repeat(byBias, length_, biasSums_);
    repeat(byGain, length_, gainSums_);
    inputGradient->resize(input.rows, input.columns);
    forEachSample(input, [&](std::size_t i, std::size_t /*shard*/) {
      run(*inputGradient, length_, i) =
          (slope(i) - whole(biasSums_) - normalised(i) * whole(gainSums_)) * whole(gains_) *
          whole(factors_);
    });
  }

  Signal write(const Signal& input) const override {
    Tensor factors = inverseRoots(runningVariance_);
    whole(factors) *= whole(gain_.value);
    return input.apply("Sub", {input.perChannel(runningMean_)})
        .apply("Mul", {input.perChannel(factors)})
        .apply("Add", {input.perChannel(bias_.value)});
  }

  void list(Inventory& inventory) override {
    NormModule::list(inventory);
    inventory.statistics.insert(inventory.statistics.end(), {&runningMean_, &runningVariance_});
  }

  void read(Readings& readings) const override {
    readings.norms.push_back(readingOf(name, v_, safeLimit_));
  }

 private:
  static Tensor inverseRoots(Tensor variances) {
    whole(variances) = (whole(variances) + kLeastVariance).sqrt().inverse();
    return variances;
  }

  static void follow(const Tensor& batch, float weight, Tensor& running) {
    whole(running) = (1 - weight) * whole(running) + weight * whole(batch);
  }

  float countPerChannel(const Tensor& batch) const {
    return static_cast<float>(batch.values.size()) / runningMean_.columns;
  }

  /// The mean of `term(sample)` for each channel.
  template <class Term>
  Tensor channelMeans(const Tensor& batch, const Term& term) {
    clearShardSums(sums_, length_);
    forEachSample(batch,
                  [&](std::size_t i, std::size_t shard) { run(sums_, length_, shard) += term(i); });
    Tensor means(1, runningMean_.columns);
    addUp(sums_, means);
    whole(means) /= countPerChannel(batch);
    return means;
  }

  double safeLimit_;
  Tensor runningMean_;
  Tensor runningVariance_;
  Tensor means_;
  Tensor factors_;
  Tensor sums_;
  std::vector<float> v_;  ///< Each sample's mean square after normalising.
};

}  // namespace

ModulePtr batchNormModule(const Grid& extent, double safeLimit) {
  return std::make_unique<BatchNorm>(extent, safeLimit);
}

}  // namespace ligar::training
