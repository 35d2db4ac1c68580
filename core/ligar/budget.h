#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/bounds/estimate.h"

namespace ligar {

enum class Method {
  Paper,  ///< Algorithm 1 as published.
  Tight,  ///< CROWN ranges, a constraint for each sample and output, and a start from below.
};

struct BudgetOptions {
  Method method = Method::Tight;
  InputRegion region;
  double errorLimit = 0.1;        ///< δε: no activation may err by more.
  double outputTolerance = 0.01;  ///< δy
  double threshold = 0.01;        ///< h: Algorithm 1 stops once the total falls by no more.
  /// The share of samples to certify. `tight` leaves the costliest out; `paper` needs 1.
  double coverage = 1;

  /// Throws InputError, naming the parameter, unless all are usable.
  void validate() const;
  bool operator==(const BudgetOptions&) const = default;
};

/// One pass over the samples and the allocation made from it.
struct Iteration {
  LayerValues errorDomain;  ///< δᵢ: the errors for which `estimate` holds.
  Estimate estimate;
  LayerValues epsilon;  ///< εᵢ, which is 0 where a neuron is stable.
  /// Σ Cᵢ/εᵢ, an estimate of the cost. Empty where the pass allows no finite allocation.
  std::optional<double> totalDegree;
  /// The proven bound on the output's error, at most δy. Empty unless `epsilon` is certified.
  std::optional<double> certifiedError;
  /// How far the total may be above the least that this pass allows, as a share of the total.
  double dualityGap = 0;

  bool certified() const { return certifiedError.has_value(); }
};

enum class StopReason { Converged, IterationLimit, Stopped };

struct Budget {
  BudgetOptions options;
  std::vector<Iteration> iterations;
  /// The cheapest certified iteration, converged or not. Empty if there is none.
  std::optional<std::size_t> best;
  std::vector<std::size_t> covered;  ///< The samples that the certificate speaks of, ascending.
  /// `tight` only: for every sample, covered or not, an estimate of the total degree that it would
  /// need by itself. It is loose, and can exceed the total for all.
  std::vector<double> sampleCosts;
  /// The largest output error that a gradient search finds under the best allocation. It is a lower
  /// bound on the true worst case, and is set once the run ends by itself.
  std::optional<double> worstFoundError;
  StopReason stopReason = StopReason::Stopped;

  bool certified() const { return best.has_value(); }
  const Iteration& bestIteration() const { return iterations[best.value()]; }
};

/// Gets the budget so far after each iteration, on the calling thread.
using BudgetObserver = std::function<void(const Budget&)>;

/// The refinement cycle: the cheapest activation errors that provably keep every output within δy.
/// `control.progress` counts the samples of the running pass. Throws InputError.
Budget allocateBudget(const Network& network, const Samples& samples, const BudgetOptions& options,
                      const JobControl& control = {}, const BudgetObserver& observer = {});

/// Answers a change of δy without a pass: the best allocation, scaled as far as the new δy and its
/// own domain allow. That is certified but need not be the cheapest. Empty if `budget` is
/// uncertified.
std::optional<Budget> rescaleBudget(const Network& network, const Budget& budget,
                                    double outputTolerance);

/// Cᵢ/εᵢ for one neuron, or 0 if it is stable.
double estimatedDegree(const Network& network, const Iteration& iteration, std::size_t layer,
                       std::size_t neuron);

/// How many neurons get all of δε, so that a larger δε would make the budget cheaper.
std::size_t cappedNeurons(const Iteration& iteration, const BudgetOptions& options);

}  // namespace ligar
