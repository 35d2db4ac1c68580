// The modules that treat each value on its own.
#include "core/polynomial/backend.h"
#include "core/training/operators/operators.h"
#include "core/training/operators/shards.h"
#include "core/training/operators/signal.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

/// Copies `source`, but with zeros where the potential is not positive. NaN passes, to be noticed.
void gate(const Tensor& potentials, const Tensor& source, Tensor& target) {
  target.resize(source.rows, source.columns);
  forEachShard(source, [&](Shard shard) {
    const std::size_t end = shard.last * source.columns;
    for (std::size_t i = shard.first * source.columns; i < end; ++i) {
      const float value = source.values[i];
      target.values[i] = potentials.values[i] <= 0 ? 0 : value;
    }
  });
}

class Relu final : public Module {
 public:
  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    gate(input, input, output);
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    if (inputGradient != nullptr) gate(input, outputGradient, *inputGradient);
  }

  Signal write(const Signal& input) const override { return input.apply("Relu"); }
};

class PolyAct final : public Module {
 public:
  explicit PolyAct(const PolynomialOptions& options)
      : degree_(options.degree), factors_(options.factors), alphas_(1, degree_ + 1) {
    alphas_.value.values[1] = alphas_.value.values[2] = 1;
  }

  void forward(const Tensor& input, Tensor& output, const Pass& /*pass*/) override {
    output.resize(input.rows, input.columns);
    const std::array<float, 4> a = coefficients();
    forEachShard(input, [&](Shard shard) {
      const ConstArray x = part(input, shard);
      part(output, shard) = ((a[3] * x + a[2]) * x + a[1]) * x + a[0];
    });
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    if (inputGradient != nullptr) inputGradient->resize(input.rows, input.columns);
    const std::array<float, 4> a = coefficients();
    clearShardSums(sums_, degree_ + 1);
    forEachSample(input, [&](std::size_t sample, std::size_t shard) {
      const std::span<float> sums = sums_.row(shard);
      const ConstArray x = run(input, input.columns, sample);
      const ConstArray slope = run(outputGradient, input.columns, sample);
      sums[0] += slope.sum();
      sums[1] += (slope * x).sum();
      sums[2] += (slope * x.square()).sum();
      if (degree_ == 3) sums[3] += (slope * x.cube()).sum();
      if (inputGradient == nullptr) return;
      run(*inputGradient, input.columns, sample) = slope * ((3 * a[3] * x + 2 * a[2]) * x + a[1]);
    });
    addUp(sums_, alphas_.gradient);
    for (int i = 0; i <= degree_; ++i) alphas_.gradient.values[i] *= factors_[i];
  }

  Signal write(const Signal& input) const override {
    const std::array<float, 4> a = coefficients();
    Signal horner = input.apply("Mul", {input.scalar(a[degree_])});
    for (int i = degree_ - 1; i > 0; --i)
      horner = horner.apply("Add", {input.scalar(a[i])}).apply("Mul", {input.name});
    horner.levels += seriesLevels(Backend::Lattigo, degree_);
    return horner.apply("Add", {input.scalar(a[0])});
  }

  void list(Inventory& inventory) override {
    inventory.parameters.push_back(&alphas_);
    inventory.observed.push_back(this);
  }

  void read(Readings& readings) const override {
    const std::array<float, 4> a = coefficients();
    readings.activations.push_back({name, {a.begin(), a.begin() + degree_ + 1}});
  }

 private:
  std::array<float, 4> coefficients() const {
    std::array<float, 4> products{};
    for (int i = 0; i <= degree_; ++i) products[i] = alphas_.value.values[i] * factors_[i];
    return products;
  }

  int degree_;
  std::array<double, 4> factors_;
  Parameter alphas_;
  Tensor sums_;
};

class Dropout final : public Module {
 public:
  Dropout(double chance, std::uint64_t stream) : chance_(chance), stream_(stream) {}

  void forward(const Tensor& input, Tensor& output, const Pass& pass) override {
    output = input;
    if (pass.phase != Phase::Train) return;
    mask_.resize(input.rows, input.columns);
    const auto threshold = static_cast<std::uint64_t>(std::ldexp(chance_, 64));
    const auto kept = static_cast<float>(1 / (1 - chance_));
    forEachShard(input, [&](Shard shard) {
      Random random(pass.dropoutSeed ^ (stream_ * kShards + shard.index));
      for (float& factor : part(mask_, shard)) factor = random() < threshold ? 0 : kept;
    });
    whole(output) *= whole(mask_);
  }

  void backward(const Tensor& /*input*/, const Tensor& outputGradient,
                Tensor* inputGradient) override {
    if (inputGradient == nullptr) return;
    *inputGradient = outputGradient;
    whole(*inputGradient) *= whole(mask_);
  }

  Signal write(const Signal& input) const override { return input; }

 private:
  double chance_;
  std::uint64_t stream_;
  Tensor mask_;
};

}  // namespace

ModulePtr reluModule() {
  return std::make_unique<Relu>();
}

ModulePtr polyActModule(const PolynomialOptions& options) {
  return std::make_unique<PolyAct>(options);
}

ModulePtr dropoutModule(double chance, std::uint64_t stream) {
  return std::make_unique<Dropout>(chance, stream);
}

}  // namespace ligar::training
