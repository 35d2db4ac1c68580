#pragma once

#include <functional>
#include <vector>

#include "core/network/activation.h"
#include "core/numeric/job_control.h"
#include "core/numeric/rounding.h"
#include "core/polynomial/chebyshev.h"

namespace ligar {

inline constexpr int kMaxRemezDegree = 2000;

/// A polynomial p for an activation σ. The bounds speak of real arithmetic on `series.range`.
struct MinimaxFit {
  ChebyshevSeries series;
  double errorLower = 0;          ///< Proven: no polynomial of this degree errs by less.
  double errorUpper = kInfinity;  ///< Proven: |p − σ| is nowhere larger.
  /// Ascending potentials at which p − σ peaks with alternating signs. None if p can equal σ.
  std::vector<double> alternationPoints;
  int exchanges = 0;
  bool stopped = false;  ///< If so, the series is unfinished and nothing is proven.
};

/// One step of the exchange: the series whose error alternates evenly on the reference points.
struct RemezStep {
  ChebyshevSeries series;
  std::vector<double> reference;
  double referenceError = 0;  ///< The error's magnitude at each reference point.
  double sampledError = 0;    ///< The largest error found anywhere; not a bound.
};

using RemezObserver = std::function<void(const RemezStep&)>;

/// The polynomial of at most this degree with the least maximum error on the range. Throws
/// InputError unless the degree is 0 to kMaxRemezDegree, and the range is in order with a
/// magnitude of 0 or 1e-290 to 1e290.
MinimaxFit fitMinimax(const Activation& activation, Interval range, int degree,
                      const JobControl& control = {}, const RemezObserver& observer = {});

}  // namespace ligar
