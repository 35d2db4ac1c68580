#pragma once

#include "core/design/design.h"

namespace ligar {

struct PolynomialRun {
  Matrix outputs;  ///< A row for each input. After an escape they can be huge, infinite or NaN.
  /// For each input, whether a potential left its polynomial's interval or crossed the kink of a
  /// stable neuron.
  std::vector<char> escaped;
};

/// Runs the polynomial network in double precision. The result is undefined after a stop.
PolynomialRun runPolynomials(const Network& network, const Design& design, const Matrix& inputs,
                             const std::stop_token& stop = {});

/// How computed outputs compare with the network's own.
struct OutputErrors {
  double largest = 0;                 ///< Infinite if an output is NaN.
  std::vector<std::size_t> exceeded;  ///< The rows with an error above the tolerance.
};

/// `actual` and `expected` must have one shape.
OutputErrors compareOutputs(const Matrix& actual, const Matrix& expected, double tolerance);

/// How a design fares on samples that its certificate does not cover. It is a measurement.
struct HoldoutReport {
  static constexpr double kConfidence = 0.95;

  std::size_t count = 0;
  std::size_t escaped = 0;   ///< As in PolynomialRun.
  std::size_t exceeded = 0;  ///< Samples with an output that errs by more than δy.
  /// One-sided Clopper–Pearson bounds on those rates, for inputs drawn like these samples.
  double escapeRateBound = 1;
  double exceedRateBound = 1;
  double largestError = 0;  ///< Over the samples that did not escape.
  double largestReach = 0;  ///< The largest |z|/B in the original network.
  std::optional<double> accuracyBefore;
  std::optional<double> accuracyAfter;
  /// For each neuron, the least and greatest z in the original network, as a share of its
  /// interval's end on that side.
  std::vector<std::vector<Interval>> scaledPotentials;
};

/// Empty if stopped.
std::optional<HoldoutReport> testOnHoldout(const Network& network, const Design& design,
                                           const Samples& holdout, const JobControl& control = {});

}  // namespace ligar
