#include "core/polynomial/sign_stage.h"

#include <Eigen/LU>
#include <algorithm>
#include <numbers>
#include <utility>

#include "core/polynomial/chebyshev.h"

namespace ligar {
namespace {

// A stage's slope at 1 is about its degree squared, so an overshoot grows a thousandfold a stage.
// This much room below 1 absorbs rounding and encryption noise, and costs under 1e-4 bit.
constexpr Extended kHeadroom = 0x1p-16L;
constexpr int kMostExchanges = 30;
constexpr int kCrossingBisections = 12;
// The value at an extremum is then exact to the square of this precision.
constexpr int kExtremumBisections = 32;

// The odd series with p − 1 = ±error, alternating, at the reference points.
std::vector<Extended> levelOn(const std::vector<Extended>& reference) {
  const auto size = static_cast<Eigen::Index>(reference.size());
  Eigen::Matrix<Extended, Eigen::Dynamic, Eigen::Dynamic> system(size, size);
  for (Eigen::Index row = 0; row < size; ++row) {
    const Extended x = reference[row];
    Extended previous = x;
    Extended current = x;
    for (Eigen::Index term = 0; term + 1 < size; ++term) {
      system(row, term) = current;
      previous = std::exchange(current, (4 * x * x - 2) * current - previous);
    }
    system(row, size - 1) = row % 2 == 0 ? 1 : -1;
  }
  const Eigen::Vector<Extended, Eigen::Dynamic> solution =
      system.partialPivLu().solve(Eigen::Vector<Extended, Eigen::Dynamic>::Ones(size));
  std::vector<Extended> coefficients(2 * (size - 1));
  for (Eigen::Index term = 0; term + 1 < size; ++term) coefficients[2 * term + 1] = solution[term];
  return coefficients;
}

// Where the series passes `level` between each point and the next, by turns upwards and downwards.
// An error in the place of an extremum enters its value squared, so doubles do, which go in
// vectors.
std::vector<double> crossings(std::span<const Extended> extended, double level, bool firstRises,
                              std::span<const double> points, int bisections) {
  const std::vector<double> series(extended.begin(), extended.end());
  std::vector<double> middles(points.size() - 1);
  std::vector<double> steps(middles.size());
  for (std::size_t j = 0; j < middles.size(); ++j) {
    middles[j] = (points[j] + points[j + 1]) / 2;
    steps[j] = (points[j + 1] - points[j]) / ((j % 2 == 0) == firstRises ? 4 : -4);
  }
  for (; bisections > 0; --bisections) {
    const std::vector<double> values = sumChebyshev(series, middles);
    for (std::size_t j = 0; j < middles.size(); ++j) {
      middles[j] += values[j] < level ? steps[j] : -steps[j];
      steps[j] /= 2;
    }
  }
  return middles;
}

}  // namespace

// Remez's exchange. Both ends are always extrema, with a minimum at the gap, and every critical
// point lies between two crossings of 1.
SignStage fitSignStage(int degree, Extended gap) {
  const int terms = (degree + 1) / 2;
  std::vector<Extended> reference;
  for (int j = 0; j <= terms; ++j) {
    const Extended sine = std::sin(std::numbers::pi_v<Extended> * j / (2 * terms));
    reference.push_back(std::sqrt(gap * gap + (1 - gap * gap) * sine * sine));
  }
  SignStage stage;
  for (int exchange = 0; exchange < kMostExchanges; ++exchange) {
    stage.coefficients = levelOn(reference);
    const std::vector<double> ones =
        crossings(stage.coefficients, 1, true,
                  std::vector<double>(reference.begin(), reference.end()), kCrossingBisections);
    std::ranges::copy(
        crossings(differentiate(stage.coefficients), 0, false, ones, kExtremumBisections),
        reference.begin() + 1);
    const Extended levelled = stage.lowest = stage.highest = sumExtended(stage.coefficients, gap);
    for (int j = 1; j <= terms; ++j) {
      const Extended value = sumExtended(stage.coefficients, reference[j]);
      stage.lowest = std::min(stage.lowest, value);
      stage.highest = std::max(stage.highest, value);
    }
    // In an early stage the dips matter, and in the last one the distance from 1. This only ends
    // the search; proveComposite() trusts none of it.
    const Extended tolerance = 1e-6L * std::min(levelled, 1 - levelled) + 1e-17L;
    if (levelled - stage.lowest <= tolerance &&
        stage.highest - (2 - levelled) <= 1e-6L * (1 - levelled) + 1e-17L)
      break;
  }
  return stage;
}

Extended EarlyStages::operator()(Extended argument) const {
  for (const auto& stage : stages) argument = sumExtended(stage, argument);
  return argument;
}

std::vector<std::vector<double>> EarlyStages::rounded() const {
  std::vector<std::vector<double>> result;
  result.reserve(stages.size());
  for (const auto& stage : stages) result.emplace_back(stage.begin(), stage.end());
  return result;
}

EarlyStages fitEarlyStages(std::span<const int> degrees, Extended firstGap) {
  EarlyStages early{.gap = firstGap};
  for (const int degree : degrees) {
    SignStage stage = fitSignStage(degree, early.gap);
    const Extended scale = (1 - kHeadroom) / stage.highest;
    for (Extended& coefficient : stage.coefficients) coefficient *= scale;
    early.gap = stage.lowest * scale;
    early.stages.push_back(std::move(stage.coefficients));
  }
  return early;
}

}  // namespace ligar
