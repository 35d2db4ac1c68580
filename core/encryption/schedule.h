#pragma once

#include <stop_token>

#include "core/design/design_search.h"
#include "core/encryption/ckks_parameters.h"
#include "core/encryption/packing.h"

namespace ligar::encryption {

/// What the outputs may be off by, and how much of that the polynomials take.
struct ErrorBudget {
  double tolerance = 0.01;  ///< δy
  double spent = 0;

  double slack() const { return tolerance - spent; }
  /// Half of the slack, since the rounding in `decrypt` adds up to as much error as the noise.
  double noiseLimit() const { return slack() / 2; }
};

/// A design's own δy, less its proven or measured error. If neither is known, half is left.
ErrorBudget budgetOf(const Design& design, std::optional<double> error);

/// Only a schedule that fits is run or exported.
enum class NoiseVerdict {
  Fits,      ///< Within ErrorBudget::noiseLimit().
  Tight,     ///< It would fit if the polynomials had no error.
  TooLarge,  ///< CKKS cannot carry the design.
};

/// All that an encrypted run needs to know. The vectors have an entry for each node.
struct Schedule {
  Circuit circuit;
  CkksParameters parameters;
  std::size_t batch = 1;  ///< The samples that share a ciphertext.
  std::vector<Packing> packings;
  std::vector<int> levels;  ///< The least that each result must have left.
  ErrorBudget budget;
  double noise = 0;  ///< Estimated, of an output.

  std::size_t capacity() const { return parameters.ring.slotCount() / batch; }
  std::size_t batchesFor(std::size_t samples) const { return (samples + batch - 1) / batch; }
  /// What the result really has left: the input and a bootstrap have all levels, needed or not.
  int levelAfter(std::size_t node) const;
  /// For one batch.
  std::size_t rotations() const;
  std::size_t bootstraps() const;
  /// The level of each rotation key, by its number of slots. It follows from the layers' widths, so
  /// it reveals no sparsity and stays the same for retrained weights.
  std::vector<std::pair<std::size_t, int>> rotationKeys() const;
  NoiseVerdict verdict() const;
  /// The step that `decrypt` rounds to: the largest 1, 2 or 5 times a power of ten within twice the
  /// noise.
  double outputPrecision() const;
};

struct ScheduleGoal {
  ErrorBudget budget;
  std::optional<std::size_t> samples;  ///< To run. Without it, a ciphertext takes as many as fit.

  std::vector<Ring> rings = secureRings();
};

/// The quickest schedule whose noise fits the budget, or else the least noisy. It bootstraps only
/// if no ring holds the depth at a sufficient scale. Empty if stopped. Throws InputError if none
/// exists.
std::optional<Schedule> planSchedule(const Circuit& circuit, const ScheduleGoal& goal,
                                     const std::stop_token& stop = {});

/// The same for one sample, and a design that was just found on these.
std::optional<Schedule> planDesign(const Network& network, const Samples& samples,
                                   const DesignResult& result, const std::stop_token& stop = {});

}  // namespace ligar::encryption
