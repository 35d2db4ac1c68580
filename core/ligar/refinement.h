#pragma once

#include "core/ligar/budget.h"

namespace ligar {

inline RangeMethod rangeMethodOf(Method method) {
  return method == Method::Paper ? RangeMethod::Forward : RangeMethod::Crown;
}

/// An allocation and the pass that it was made from. Neurons are numbered in one run.
struct Candidate {
  std::span<const double> domain;
  Estimate estimate;
  std::span<const double> epsilon;
  double provenError = 0;  ///< Bounds the output's error if `epsilon` is within `domain`.
  double dualityGap = 0;
};

/// Adds an iteration and returns its total degree. This is the one place that declares an
/// allocation certified: its total is finite, it lies within its domain, and its proven error is
/// within δy.
double recordIteration(Budget& budget, const Network& network, Candidate candidate);

/// What both methods share: the inputs of one run, and the record of its iterations.
struct Refinement {
  const Network& network;
  const Samples& samples;
  const JobControl& control;
  const BudgetObserver& observer;
  Budget budget;
  /// The samples on which to search for the worst error, likeliest first. Empty for all.
  std::vector<std::size_t> suspects;

  const BudgetOptions& options() const { return budget.options; }

  /// recordIteration(), and a word to the observer.
  double record(Candidate candidate);
};

/// Algorithm 1, from above: start at δε and tighten.
StopReason refineAsPublished(Refinement& run);

/// From below: propose from a pass without errors, then certify within a domain around that.
StopReason refineTightly(Refinement& run);

}  // namespace ligar
