#include "core/training/tuning/stage_weights.h"

#include <algorithm>

#include "core/import/onnx/windows.h"
#include "core/training/operators/tensor_arrays.h"
#include "core/training/operators/tensor_product.h"

namespace ligar::training {
namespace {

/// One of `groups` equal runs of rows, of a matrix that `values` holds.
Factor groupOf(std::span<const float> values, std::size_t columns, std::size_t group,
               std::size_t groups) {
  const std::size_t size = values.size() / groups;
  return {values.data() + group * size, size / columns, columns};
}

Destination groupIn(std::span<float> values, std::size_t columns, std::size_t group,
                    std::size_t groups, float keep = 0) {
  return {values.data() + group * (values.size() / groups), columns, keep};
}

}  // namespace

StageWeights::StageWeights(const NetworkStage& stage)
    : weights_(stage.bias.size(), stage.weights.size() / stage.bias.size()),
      bias_(1, stage.bias.size()),
      convolves_(stage.kind == NetworkStage::Kind::Convolution) {
  weights_.decays = true;
  std::ranges::copy(stage.weights, weights_.value.values.begin());
  std::ranges::copy(stage.bias, bias_.value.values.begin());
  if (convolves_) listWindows(stage);
}

void StageWeights::listWindows(const NetworkStage& stage) {
  const Shape kernel(stage.weightShape.begin() + 2, stage.weightShape.end());
  const onnx_import::Windows windows(stage.node, stage.inputShape, kernel);
  const std::size_t channels = stage.inputShape[1];
  const std::size_t plane = elementCount(stage.inputShape) / channels;
  positions_ = windows.count();
  groups_ = channels / stage.weightShape[1];
  std::vector<std::pair<std::size_t, std::size_t>> copies;  // To the windows, from one channel.
  for (std::size_t position = 0; position < positions_; ++position) {
    for (const onnx_import::Tap& tap : windows.taps(position))
      copies.emplace_back(tap.kernel * positions_ + position, tap.input);
  }
  std::ranges::sort(copies);
  const std::size_t entries = elementCount(kernel) * positions_;
  for (std::size_t channel = 0; channel < channels; ++channel) {
    for (const auto& [to, from] : copies)
      copier_.add(channel * plane + from, channel * entries + to, 1);
  }
  windows_.resize(kShards, channels * entries);
  windowSlopes_ = windows_;
}

void StageWeights::list(Inventory& inventory) {
  inventory.parameters.insert(inventory.parameters.end(), {&weights_, &bias_});
}

void StageWeights::renewMagnitudes() {
  magnitudes_.resize(weights_.value.rows, weights_.value.columns);
  whole(magnitudes_) = whole(weights_.value).abs();
}

void StageWeights::clearGradients() {
  whole(weights_.gradient).setZero();
  whole(bias_.gradient).setZero();
}

void StageWeights::forward(const Tensor& input, Tensor& output, Quantity quantity) {
  if (convolves_) {
    convolve(matrix(quantity), input, output);
  } else {
    multiply(plain(input), plain(matrix(quantity)).transpose(), output);
  }
  if (quantity == Quantity::Distances) return;
  forEachSample(output, [&](std::size_t sample, std::size_t /*shard*/) {
    Eigen::ArrayXXf::Map(output.row(sample).data(), positions_, bias_.value.columns).rowwise() +=
        whole(bias_.value).transpose();
  });
}

void StageWeights::backward(const Tensor& input, const Tensor& outputGradient,
                            Tensor* inputGradient, Quantity quantity) {
  if (convolves_) {
    convolveBack(matrix(quantity), input, outputGradient, inputGradient);
  } else {
    multiply(plain(outputGradient).transpose(), plain(input), matrixGradient_);
    if (inputGradient != nullptr)
      multiply(plain(outputGradient), plain(matrix(quantity)), *inputGradient);
  }
  if (quantity == Quantity::Distances) {
    whole(weights_.gradient) += whole(weights_.value).sign() * whole(matrixGradient_);
    return;
  }
  whole(weights_.gradient) += whole(matrixGradient_);
  Tensor byOutput(1, outputGradient.columns);
  addUp(outputGradient, byOutput);
  for (std::size_t channel = 0; channel < bias_.value.columns; ++channel)
    bias_.gradient.values[channel] += run(byOutput, positions_, channel).sum();
}

void StageWeights::convolve(const Tensor& kernels, const Tensor& input, Tensor& output) {
  output.resize(input.rows, kernels.rows * positions_);
  forEachSample(output, [&](std::size_t sample, std::size_t shard) {
    copier_.copy(input.row(sample), windows_.row(shard));
    for (std::size_t group = 0; group < groups_; ++group) {
      multiplyHere(groupOf(kernels.values, kernels.columns, group, groups_),
                   groupOf(windows_.row(shard), positions_, group, groups_),
                   groupIn(output.row(sample), positions_, group, groups_));
    }
  });
}

void StageWeights::convolveBack(const Tensor& kernels, const Tensor& input,
                                const Tensor& outputGradient, Tensor* inputGradient) {
  if (inputGradient != nullptr) inputGradient->resize(input.rows, input.columns);
  clearShardSums(sums_, kernels.values.size());
  forEachSample(outputGradient, [&](std::size_t sample, std::size_t shard) {
    copier_.copy(input.row(sample), windows_.row(shard));
    for (std::size_t group = 0; group < groups_; ++group) {
      const Factor slopes = groupOf(outputGradient.row(sample), positions_, group, groups_);
      multiplyHere(slopes, groupOf(windows_.row(shard), positions_, group, groups_).transpose(),
                   groupIn(sums_.row(shard), kernels.columns, group, groups_, 1));
      if (inputGradient == nullptr) continue;
      multiplyHere(groupOf(kernels.values, kernels.columns, group, groups_).transpose(), slopes,
                   groupIn(windowSlopes_.row(shard), positions_, group, groups_));
    }
    if (inputGradient != nullptr)
      copier_.addUpCopies(windowSlopes_.row(shard), inputGradient->row(sample));
  });
  matrixGradient_.resize(kernels.rows, kernels.columns);
  addUp(sums_, matrixGradient_);
}

void StageWeights::store(NetworkStage& stage) const {
  std::ranges::copy(weights_.value.values, stage.weights.begin());
  std::ranges::copy(bias_.value.values, stage.bias.begin());
}

}  // namespace ligar::training
