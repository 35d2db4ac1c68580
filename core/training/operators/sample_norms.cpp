// The norms that take statistics from each sample alone.
#include <cmath>
#include <limits>

#include "core/polynomial/backend.h"
#include "core/training/operators/inverse_root.h"
#include "core/training/operators/norm_module.h"
#include "core/training/operators/signal.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

/// (x − mean)·factor·gain + bias, where a sample's factor stands for 1/√variance.
class SampleNorm : public NormModule {
 public:
  using NormModule::NormModule;

  void forward(const Tensor& input, Tensor& output, const Pass& pass) final {
    means_.resize(input.rows);
    variances_.resize(means_.size());
    forEachSample(input, [&](std::size_t i, std::size_t /*shard*/) {
      means_[i] = run(input, length_, i).mean();
      variances_[i] = (run(input, length_, i) - means_[i]).square().mean();
    });
    factors_ = factors(pass);
    repeat(gain_.value, length_, gains_);
    repeat(bias_.value, length_, biases_);
    output.resize(input.rows, input.columns);
    forEachSample(input, [&](std::size_t i, std::size_t /*shard*/) {
      run(output, length_, i) =
          (run(input, length_, i) - means_[i]) * factors_[i] * whole(gains_) + whole(biases_);
    });
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) final {
    clearShardSums(gainSums_, length_);
    clearShardSums(biasSums_, length_);
    Eigen::ArrayXf byFactor(means_.size());
    Eigen::ArrayXf meanSlopes(means_.size());
    forEachSample(input, [&](std::size_t i, std::size_t shard) {
      const ConstArray slope = run(outputGradient, length_, i);
      const auto centred = run(input, length_, i) - means_[i];
      run(biasSums_, length_, shard) += slope;
      run(gainSums_, length_, shard) += slope * centred * factors_[i];
      byFactor[i] = (slope * whole(gains_) * centred).sum();
      meanSlopes[i] = (slope * whole(gains_)).mean();
    });
    addUp(gainSums_, gain_.gradient);
    addUp(biasSums_, bias_.gradient);
    if (inputGradient == nullptr) return;
    const Eigen::ArrayXf byCentred = varianceGradient(byFactor) * (2.0F / length_);
    inputGradient->resize(input.rows, input.columns);
    forEachSample(input, [&](std::size_t i, std::size_t /*shard*/) {
      run(*inputGradient, length_, i) =
          (run(outputGradient, length_, i) * whole(gains_) - meanSlopes[i]) * factors_[i] +
          (run(input, length_, i) - means_[i]) * byCentred[i];
    });
  }

  Signal write(const Signal& input) const final {
    const Signal centred = input.apply("Sub", {input.mean().name});
    return writeScaling(centred, centred.apply("Mul", {centred.name}).mean())
        .apply("Mul", {input.perChannel(gain_.value)})
        .apply("Add", {input.perChannel(bias_.value)});
  }

 protected:
  virtual Eigen::ArrayXf factors(const Pass& pass) = 0;
  /// From the loss's gradient by each factor to that by each variance.
  virtual Eigen::ArrayXf varianceGradient(const Eigen::ArrayXf& byFactor) const = 0;
  virtual Signal writeScaling(const Signal& centred, const Signal& variance) const = 0;

  Eigen::ArrayXf means_;
  Eigen::ArrayXf variances_;
  Eigen::ArrayXf factors_;
};

class LayerNorm final : public SampleNorm {
 public:
  using SampleNorm::SampleNorm;

 private:
  Eigen::ArrayXf factors(const Pass& /*pass*/) override {
    return (variances_ + kLeastVariance).sqrt().inverse();
  }

  Eigen::ArrayXf varianceGradient(const Eigen::ArrayXf& byFactor) const override {
    return -0.5F * byFactor * factors_.cube();
  }

  Signal writeScaling(const Signal& centred, const Signal& variance) const override {
    const Signal root = variance.apply("Add", {variance.scalar(kLeastVariance)}).apply("Sqrt");
    return centred.apply("Div", {root.name});
  }
};

/// The factor is g(v)/√V̄ with v = variance/V̄; the poster's μ cancels. While training, V̄ is the
/// batch's mean variance, and the gradient passes through it.
class PolyNorm final : public SampleNorm {
 public:
  PolyNorm(const Grid& extent, const PolynomialOptions& options)
      : SampleNorm(extent), options_(options), running_(1, 1) {
    running_.values[0] = 1;
  }

  void list(Inventory& inventory) override {
    SampleNorm::list(inventory);
    inventory.statistics.push_back(&running_);
  }

  void read(Readings& readings) const override {
    readings.norms.push_back(readingOf(name, {v_.data(), v_.data() + v_.size()}, options_.k));
  }

  /// L₁ takes v against the running V̄, a constant. Against the batch's own it would always be λ₁.
  double penalty() const override {
    return options_.meanPenalty * variances_.mean() / running_.values[0] +
           options_.spreadPenalty * (v_ - 1).square().mean();
  }

 private:
  Eigen::ArrayXf factors(const Pass& pass) override {
    float& running = running_.values[0];
    reference_ = pass.phase == Phase::Infer ? running : variances_.mean() + kLeastVariance;
    running = std::lerp(running, reference_, pass.statisticsWeight);
    v_ = variances_ / reference_;
    const auto g = [&](float v) { return static_cast<float>(quadraticInverseRoot(v, options_.k)); };
    return v_.unaryExpr(g) / std::sqrt(reference_);
  }

  Eigen::ArrayXf varianceGradient(const Eigen::ArrayXf& byFactor) const override {
    const auto k = static_cast<float>(options_.k);
    const auto count = static_cast<float>(v_.size());
    const Eigen::ArrayXf byV = byFactor * (v_ - k) / (2 * (k - 1) * std::sqrt(reference_)) +
                               (v_ - 1) * (2 * options_.spreadPenalty / count);
    const float byReference = -(byFactor * factors_ / 2 + byV * v_).sum() / reference_;
    return byV / reference_ + (byReference + options_.meanPenalty / running_.values[0]) / count;
  }

  Signal writeScaling(const Signal& centred, const Signal& variance) const override {
    const double k = options_.k;
    const double reference = running_.values[0];
    const double least = quadraticInverseRoot(k, k);
    const double curvature = quadraticInverseRoot(k + 1, k) - least;
    const Signal offset =
        variance.apply("Mul", {variance.scalar(1 / reference)}).apply("Sub", {variance.scalar(k)});
    const Signal factor = offset.apply("Mul", {offset.name})
                              .apply("Mul", {offset.scalar(curvature / std::sqrt(reference))})
                              .apply("Add", {offset.scalar(least / std::sqrt(reference))});
    Signal result = centred.apply("Mul", {factor.name});
    // One level for the square, those of g, and one for the last product.
    result.levels += 1 + seriesLevels(Backend::Lattigo, 2) + 1;
    return result;
  }

  PolynomialOptions options_;
  Tensor running_;       ///< V̄ at inference.
  float reference_ = 1;  ///< V̄ in the latest pass.
  Eigen::ArrayXf v_;
};

}  // namespace

NormReading readingOf(const std::string& layer, std::span<const float> v, double safeLimit) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  const ConstArray given(v.data(), v.size());
  const Eigen::ArrayXd values = given.isNaN().select(kInfinity, given).cast<double>();
  return {layer, values.minCoeff(), values.mean(), values.maxCoeff(),
          (values > safeLimit).cast<double>().mean()};
}

ModulePtr layerNormModule(const Grid& extent) {
  return std::make_unique<LayerNorm>(extent);
}

ModulePtr polyNormModule(const Grid& extent, const PolynomialOptions& options) {
  return std::make_unique<PolyNorm>(extent, options);
}

}  // namespace ligar::training
