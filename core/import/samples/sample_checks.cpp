#include "core/import/samples/sample_checks.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/import/samples/input_fit.h"
#include "core/network/evaluation.h"
#include "core/network/polynomial_model.h"

namespace ligar {
namespace {

using Kind = SampleWarning::Kind;

/// Many whole numbers that fill most of 0 to 255 are pixels. A controller's few inputs may be
/// large.
std::optional<SampleWarning> checkScale(const Network& network, const Matrix& values) {
  constexpr std::size_t kFewestPixels = 64;
  if (network.takesBytes) return {};
  if (values.columns() < kFewestPixels || !std::ranges::all_of(values.values(), isByte)) return {};
  const double largest = std::ranges::max(values.values());
  const bool expected = std::ranges::any_of(network.inputLimits,
                                            [&](Interval side) { return side.upper >= largest; });
  if (largest < 128 || expected) return {};
  return SampleWarning{Kind::LooksUnscaled, largest, 255};
}

/// Warns unless the accuracy is two standard deviations above guessing.
template <typename Model>
std::optional<SampleWarning> checkAccuracy(const Model& model, const Samples& samples,
                                           double classes, double threshold) {
  constexpr std::size_t kFewestSamples = 10;
  if (samples.size() < kFewestSamples) return {};
  const double chance = 1 / classes;
  const double deviation = std::sqrt(chance * (1 - chance) / static_cast<double>(samples.size()));
  const double share = accuracy(evaluate(model, samples.values), samples.labels, threshold);
  if (share > chance + 2 * deviation) return {};
  return SampleWarning{Kind::AccuracyAtChance, share, chance};
}

/// Evenly spaced, since files are often sorted by class.
Samples spreadOver(const Samples& samples) {
  std::vector<std::size_t> indices(std::min<std::size_t>(samples.size(), 256));
  for (std::size_t at = 0; at < indices.size(); ++at) {
    indices[at] = at * samples.size() / indices.size();
  }
  return samples.select(indices);
}

/// `network` describes the input and the outputs of the model.
template <typename Model>
std::vector<SampleWarning> check(const Model& model, const Network& network,
                                 const Samples& samples) {
  std::vector<SampleWarning> warnings;
  const Samples some = spreadOver(samples);
  requireMatching(network, some);
  if (auto inputs = clampedInputs(network, samples); !inputs.empty()) {
    warnings.push_back({.kind = Kind::OutsideLimits,
                        .inputs = std::move(inputs),
                        .mayBeNormalised = network.hasNormalisedUnits});
  }
  if (!samples.radii.empty()) return warnings;
  if (const auto warning = checkScale(network, some.values)) warnings.push_back(*warning);
  if (samples.labels.empty()) return warnings;
  const auto classes = static_cast<double>(std::max<std::size_t>(network.outputSize(), 2));
  const double largest = std::ranges::max(samples.labels);
  if (largest >= classes) {
    warnings.push_back({Kind::LabelBeyondOutputs, largest, classes});
  } else if (const auto warning = checkAccuracy(model, some, classes, decisionThreshold(network))) {
    const auto shape = channelsFirstShape(network, samples.shape);
    warnings.emplace_back(*warning).mayBeChannelsLast = shape && shape != samples.shape;
  }
  return warnings;
}

}  // namespace

std::vector<std::size_t> clampedInputs(const Network& network, const Samples& samples) {
  constexpr double kRoundedDecimal = 1e-6;
  std::vector<std::size_t> inputs;
  for (std::size_t input = 0; input < network.inputLimits.size(); ++input) {
    const auto isClamped = [&](double value) {
      const double limited = network.limited(input, value);
      return std::abs(value - limited) > kRoundedDecimal * std::max(std::abs(limited), 1.0);
    };
    for (std::size_t row = 0; row < samples.size(); ++row) {
      const double value = samples.values(row, input);
      const double radius = samples.radii.empty() ? 0 : samples.radii(row, input);
      if (!isClamped(value - radius) && !isClamped(value + radius)) continue;
      inputs.push_back(input);
      break;
    }
  }
  return inputs;
}

std::vector<SampleWarning> checkSamples(const Network& network, const Samples& samples) {
  return check(network, network, samples);
}

std::vector<SampleWarning> checkSamples(const PolynomialModel& model, const Samples& samples) {
  return check(model, model.outline(), samples);
}

}  // namespace ligar
