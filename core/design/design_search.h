#pragma once

#include "core/design/verification.h"

namespace ligar {

struct DepthEstimate {
  int depth = 0;
  double error = 0;
};

/// How many of the distinct samples would escape a design made on all the others. Their share
/// estimates the rate for unseen inputs of the same kind. It is not proven.
struct EscapeEstimate {
  std::size_t count = 0;
  std::size_t escaped = 0;

  /// If none escapes, the share of one, since they cannot show less.
  double shownRate() const {
    return static_cast<double>(std::max<std::size_t>(escaped, 1)) / static_cast<double>(count);
  }
};

/// What running the polynomial network showed. It proves nothing, even of these inputs.
struct MeasuredError {
  double error = 0;          ///< The largest of any output. Infinite after an escape.
  std::size_t inputs = 0;    ///< The samples, and with δx > 0 one corner of each one's region.
  bool meetsLimits = false;  ///< δy and δε.
};

struct DesignResult {
  /// The certified design if there is one, and else the last that was tried. With a depth limit,
  /// its δy is the error that was proven.
  Design design;
  Verdict verdict;  ///< What verifyDesign() says of it.
  /// Where δy cannot be met: the smallest δy that was found to work. Empty if none was.
  std::optional<double> smallestTolerance;
  /// The output's error against the depth, estimated from the last pass. It is not proven.
  std::vector<DepthEstimate> tradeOff;
  /// Where even the most exact polynomials err by more than δε: the smallest that was found to
  /// work.
  std::optional<double> smallestErrorLimit;
  /// Likewise for the depth limit. With all of these three that are set, a search has succeeded.
  std::optional<int> smallestDepthLimit;
  /// The potentials' ranges without any error, which the margin widens.
  Estimate exactRanges;
  std::optional<EscapeEstimate> escapeEstimate;  ///< Unless the samples are boxes.
  /// For a certified design on boxes: the largest error of the polynomial network that a search
  /// found in them. The true worst case lies between it and the proven error.
  std::optional<double> worstFoundError;
  /// The layers whose neurons share one range.
  std::vector<bool> sharedLayers;
  /// For a measured design, whose verdict never holds and which covers no sample.
  std::optional<MeasuredError> measurement;

  bool isMeasured() const { return measurement && measurement->meetsLimits; }
  /// Whether the search found what was asked for.
  bool succeeded() const { return verdict.holds || isMeasured(); }
};

}  // namespace ligar
