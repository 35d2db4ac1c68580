#include "core/design/polynomial_network.h"

#include <boost/math/distributions/binomial.hpp>

#include "core/bounds/pass.h"
#include "core/network/evaluation.h"
#include "core/numeric/rounding.h"
#include "core/polynomial/chebyshev.h"

namespace ligar {
namespace {

constexpr std::size_t kSamplesBetweenStopChecks = 16 * kLanes;
/// Relative to the neuron's scale. Rounding can move a potential that is exactly 0 past the kink.
constexpr double kKinkTolerance = 1e-12;

double rateBound(std::size_t events, std::size_t trials) {
  return boost::math::binomial::find_upper_bound_on_p(
      static_cast<double>(trials), static_cast<double>(events), 1 - HoldoutReport::kConfidence);
}

void measureReach(const Network& network, const Design& design, const Samples& holdout,
                  const std::stop_token& stop, HoldoutReport& report) {
  const std::vector<Interval> potentials =
      potentialHull(network, holdout, everySample(holdout), stop);
  auto potential = potentials.begin();
  for (const LayerDesign& layer : design.layers) {
    auto& scaled = report.scaledPotentials.emplace_back();
    for (std::size_t i = 0; i < layer.roles.size(); ++i, ++potential) {
      const Interval ends = layer.intervalOf(i);
      const auto share = [&](double value) {
        return value / (value < 0 ? -ends.lower : ends.upper);
      };
      scaled.push_back({share(potential->lower), share(potential->upper)});
      if (layer.roles[i] == NeuronRole::Polynomial)
        report.largestReach = std::max(report.largestReach, scaled.back().magnitude());
    }
  }
}

}  // namespace

PolynomialRun runPolynomials(const Network& network, const Design& design, const Matrix& inputs,
                             const std::stop_token& stop) {
  requireMatching(network, design);
  PolynomialRun run{.escaped = std::vector<char>(inputs.rows())};
  const auto activate = [&](std::size_t index, std::size_t neuron, std::size_t first,
                            std::span<double> values) {
    const LayerDesign& layer = design.layers[index];
    const PieceSlopes slopes = pieceSlopes(*network.layers[index].activation);
    if (layer.roles[neuron] != NeuronRole::Polynomial) {
      const double slope = slopes.of(layer.roles[neuron]);
      const double side = layer.roles[neuron] == NeuronRole::LowerPiece ? -1 : 1;
      const double tolerance = kKinkTolerance * std::abs(layer.scales[neuron]);
      for (std::size_t lane = 0; lane < values.size(); ++lane) {
        if (!(side * values[lane] >= -tolerance)) run.escaped[first + lane] = 1;
        values[lane] *= slope;
      }
      return;
    }
    std::vector<double> scaled(values.size());
    for (std::size_t lane = 0; lane < values.size(); ++lane) {
      scaled[lane] = values[lane] / layer.scales[neuron];
      if (!(scaled[lane] >= layer.closing.lowerEnd && scaled[lane] <= 1))
        run.escaped[first + lane] = 1;
    }
    if (!layer.series.empty()) {
      std::ranges::copy(sumChebyshev(layer.series, scaled), values.begin());
      return;
    }
    const std::vector<double> magnitudes =
        approximateMagnitude(layer.stages, layer.closing, scaled);
    const double gain = (slopes.upper - slopes.lower) / 2 * std::abs(layer.scales[neuron]);
    for (std::size_t lane = 0; lane < values.size(); ++lane)
      values[lane] = (slopes.lower + slopes.upper) / 2 * values[lane] + gain * magnitudes[lane];
  };
  run.outputs = evaluate(network, inputs, activate, stop);
  return run;
}

OutputErrors compareOutputs(const Matrix& actual, const Matrix& expected, double tolerance) {
  OutputErrors errors;
  for (std::size_t row = 0; row < actual.rows(); ++row) {
    double largest = 0;
    for (std::size_t i = 0; i < actual.columns(); ++i) {
      const double error = std::abs(actual(row, i) - expected(row, i));
      largest = std::isnan(error) ? kInfinity : std::max(largest, error);
    }
    if (largest > tolerance) errors.exceeded.push_back(row);
    errors.largest = std::max(errors.largest, largest);
  }
  return errors;
}

std::optional<HoldoutReport> testOnHoldout(const Network& network, const Design& design,
                                           const Samples& holdout, const JobControl& control) {
  requireMatching(network, holdout);
  const std::vector<std::size_t> all = everySample(holdout);
  HoldoutReport report{.count = holdout.size()};
  Matrix before(holdout.size(), network.outputSize());
  Matrix after = before;
  for (std::size_t first = 0; first < all.size(); first += kSamplesBetweenStopChecks) {
    control.report(first, all.size());
    if (control.stopRequested()) return std::nullopt;
    const Matrix inputs = holdout
                              .select(std::span(all).subspan(
                                  first, std::min(kSamplesBetweenStopChecks, all.size() - first)))
                              .values;
    const Matrix exact = evaluate(network, inputs, {}, control.stop);
    const PolynomialRun run = runPolynomials(network, design, inputs, control.stop);
    std::ranges::copy(exact.values(), before.row(first).data());
    std::ranges::copy(run.outputs.values(), after.row(first).data());
    for (std::size_t row = 0; row < inputs.rows(); ++row) {
      bool exceeds = false;
      for (std::size_t i = 0; i < exact.columns(); ++i) {
        const double error = std::abs(run.outputs(row, i) - exact(row, i));
        exceeds = exceeds || !(error <= design.options.outputTolerance);
        if (run.escaped[row] == 0) report.largestError = std::max(report.largestError, error);
      }
      report.escaped += run.escaped[row] != 0;
      report.exceeded += exceeds;
    }
  }
  report.escapeRateBound = rateBound(report.escaped, report.count);
  report.exceedRateBound = rateBound(report.exceeded, report.count);
  if (!holdout.labels.empty()) {
    report.accuracyBefore = accuracy(before, holdout.labels, decisionThreshold(network));
    report.accuracyAfter = accuracy(after, holdout.labels, decisionThreshold(network));
  }
  measureReach(network, design, holdout, control.stop, report);
  if (control.stopRequested()) return std::nullopt;
  return report;
}

}  // namespace ligar
