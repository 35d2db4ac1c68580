#include "core/training/models/standardiser.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/import/input_normalisation.h"
#include "core/numeric/vector_dispatch.h"
#include "core/training/operators/shards.h"

namespace ligar::training {
namespace {

/// A deviation this small beside the mean is rounding error of a constant input.
constexpr double kLeastRelativeDeviation = 1e-10;
/// A column that is nearly always 0 would otherwise give the rest huge values, and v with them.
constexpr double kLargestStandardValue = 4;

void standardise(std::span<const double> values, const double* mean, const double* factor,
                 float* result) {
  for (std::size_t i = 0; i < values.size(); ++i)
    result[i] = static_cast<float>((values[i] - mean[i]) * factor[i]);
}

/// Turns each column's sum into its mean, or into the mean of all columns.
void average(std::vector<double>& sums, std::size_t count, bool shared) {
  for (double& sum : sums) sum /= count;
  if (shared) std::ranges::fill(sums, std::accumulate(sums.begin(), sums.end(), 0.0) / sums.size());
}

}  // namespace

Standardiser::Standardiser(const Samples& samples, bool areImages)
    : shared_(areImages ||
              std::ranges::count_if(samples.shape, [](std::size_t axis) { return axis > 1; }) > 1),
      mean_(samples.values.columns()) {
  for (std::size_t sample = 0; sample < samples.size(); ++sample)
    std::ranges::transform(mean_, samples.values.row(sample), mean_.begin(), std::plus{});
  average(mean_, samples.size(), shared_);

  std::vector<double> variances(mean_.size());
  std::vector<double> farthest(mean_.size());
  for (std::size_t sample = 0; sample < samples.size(); ++sample) {
    const std::span<const double> row = samples.values.row(sample);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const double distance = std::abs(row[i] - mean_[i]);
      variances[i] += distance * distance;
      farthest[i] = std::max(farthest[i], distance);
    }
  }
  average(variances, samples.size(), shared_);
  for (std::size_t i = 0; i < mean_.size(); ++i) {
    const double deviation =
        std::max(std::sqrt(variances[i]), shared_ ? 0 : farthest[i] / kLargestStandardValue);
    factor_.push_back(deviation > kLeastRelativeDeviation * std::abs(mean_[i]) ? 1 / deviation : 0);
  }
}

Standardiser::Standardiser(const Samples& samples, const Normalisation& given)
    : shared_(given.mean.size() <= 1 && given.deviation.size() <= 1) {
  const std::size_t size = samples.values.columns();
  const Network identity{.inputShape = samples.shape.empty() ? std::vector{size} : samples.shape,
                         .output = {{{0, LinearMap::identity(size)}}, std::vector<double>(size)},
                         .source = samples.source};
  const Affine scaler = withNormalisedInput(identity, given.mean, given.deviation).output;
  for (const MatrixEntry& entry : scaler.terms[0].weights.entries()) {
    factor_.push_back(entry.value);
    mean_.push_back(-scaler.bias[entry.row] / entry.value);
  }
}

void Standardiser::gather(const Matrix& values, std::span<const std::size_t> rows,
                          Tensor& batch) const {
  batch.resize(rows.size(), values.columns());
  forEachShard(batch, [&](Shard shard) {
    for (std::size_t i = shard.first; i < shard.last; ++i)
      vectorised<standardise>(values.row(rows[i]), mean_.data(), factor_.data(),
                              batch.row(i).data());
  });
}

Signal Standardiser::write(const Signal& input) const {
  const auto constant = [&](const std::vector<double>& values) {
    return shared_ ? input.scalar(values[0]) : input.model->constant(input.shape, values);
  };
  return input.apply("Sub", {constant(mean_)}).apply("Mul", {constant(factor_)});
}

}  // namespace ligar::training
