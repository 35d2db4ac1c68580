#include "core/training/fitting/losses.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ligar::training {
namespace {

std::ptrdiff_t decisionOf(std::span<const float> row, float threshold = 0) {
  if (row.size() == 1) return row[0] > threshold ? 1 : 0;
  return std::ranges::max_element(row) - row.begin();
}

}  // namespace

Score crossEntropy(const Tensor& logits, std::span<const int> labels, Tensor& gradient) {
  Tensor probabilities(logits.rows, logits.columns);
  for (std::size_t sample = 0; sample < logits.rows; ++sample)
    probabilities.row(sample)[labels[sample]] = 1;
  return crossEntropy(logits, probabilities, gradient);
}

Score crossEntropy(const Tensor& logits, const Tensor& probabilities, Tensor& gradient) {
  gradient.resize(logits.rows, logits.columns);
  const float share = 1 / static_cast<float>(logits.rows);
  const double wildLoss = 100 * std::log(logits.columns);
  Score score;
  for (std::size_t sample = 0; sample < logits.rows; ++sample) {
    const std::span<const float> row = logits.row(sample);
    const std::span<float> slopes = gradient.row(sample);
    if (!std::ranges::all_of(row, [](float logit) { return std::isfinite(logit); })) {
      score += {std::numeric_limits<double>::infinity(), 0, 1};
      std::ranges::fill(slopes, 0);
      continue;
    }
    const auto largest = std::ranges::max_element(row);
    float sum = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      slopes[i] = std::exp(std::max(row[i] - *largest, kLeastLogProbability));
      sum += slopes[i];
    }
    for (float& slope : slopes) slope *= share / sum;
    const std::span<const float> wanted = probabilities.row(sample);
    float shortfall = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (wanted[i] == 0) continue;
      slopes[i] -= share * wanted[i];
      shortfall += wanted[i] * (*largest - row[i]);
    }
    const double loss = std::log(sum) + shortfall;
    score += {loss, decisionOf(row) == decisionOf(wanted) ? 1U : 0U, loss > wildLoss ? 1U : 0U};
  }
  return score;
}

Score squaredError(const Tensor& outputs, const Tensor& answers, std::span<const double> units,
                   float threshold, Tensor& gradient) {
  gradient.resize(outputs.rows, outputs.columns);
  const auto count = static_cast<float>(outputs.values.size());
  Score score;
  for (std::size_t sample = 0; sample < outputs.rows; ++sample) {
    for (std::size_t i = 0; i < outputs.columns; ++i) {
      const auto unit = static_cast<float>(units[i]);
      const float difference = (outputs.row(sample)[i] - answers.row(sample)[i]) / unit;
      score.loss +=
          static_cast<double>(difference) * difference / static_cast<double>(outputs.columns);
      gradient.row(sample)[i] = 2 * difference / (unit * count);
    }
    if (decisionOf(outputs.row(sample), threshold) == decisionOf(answers.row(sample), threshold))
      ++score.correct;
  }
  return score;
}

}  // namespace ligar::training
