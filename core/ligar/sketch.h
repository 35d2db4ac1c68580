#pragma once

#include "core/ligar/budget.h"

namespace ligar {

/// How many samples, from the start, are enough for a sketch.
inline constexpr std::size_t kSketchSamples = 4;

/// Whether a pass takes so much longer than a sketch that it is worth one.
bool worthSketching(const Network& network, const Samples& samples);

/// A quick look at what a budget will be like: one pass without errors and with the interval
/// Jacobian, and the allocation that it suggests. For a large network without δx, the values at the
/// samples stand in for that pass. Its one iteration is never certified. Empty if
/// stopped.
std::optional<Budget> sketchBudget(const Network& network, const Samples& samples,
                                   const BudgetOptions& options, const JobControl& control = {});

}  // namespace ligar
