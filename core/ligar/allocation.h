#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/bounds/estimate.h"
#include "core/numeric/rounding.h"

// The convex problem of the paper's Equations 7 to 9. Neurons are numbered in one run.
namespace ligar {

/// Cᵢ for every neuron: 0 where it is stable, infinite where its range overflowed.
std::vector<double> neuronCosts(const Network& network, const Estimate& estimate);

/// The sum of every unstable neuron's degree. It is infinite if one has no error to spend.
double totalDegree(const Network& network, const Estimate& estimate,
                   std::span<const double> epsilon);

/// Runs a solver for costs of the form C/ε. A smooth activation's degree has another form, so with
/// one the solver runs several times, each with the C that matches the degree's slope at the last
/// ε.
std::vector<double> solveForCosts(
    const Network& network, const Estimate& estimate,
    const std::function<std::vector<double>(std::span<const double>)>& solve);

/// The ε that minimises Σ Cᵢ/εᵢ subject to Σ Lᵢ·εᵢ ≤ tolerance and εᵢ ≤ capᵢ. It is 0 where C is.
/// The constraint holds for provenError(), not only to within rounding.
std::vector<double> allocateErrors(std::span<const double> costs, std::span<const double> lipschitz,
                                   std::span<const double> caps, double tolerance);

/// An upper bound on Σ rowᵢ·εᵢ, in which a zero ε cancels an infinite entry.
double provenError(std::span<const double> row, std::span<const double> epsilon);

/// Turns a bound on Σ rowᵢ·fromᵢ into one on Σ rowᵢ·toᵢ, whatever the row: no term grows by more
/// than the largest toᵢ/fromᵢ.
double scaledError(double error, std::span<const double> from, std::span<const double> to);

/// Errors that are scaled to meet δy stay this share below it, which exceeds the rounding of the
/// scaling and of scaledError(). With too little room they would only fail to be certified.
inline constexpr double kScalingRoom = 1 - 64 * kUnitRoundoff;

/// Σ Cᵢ/εᵢ, which is infinite if an unstable neuron has no error to spend.
double totalDegree(std::span<const double> costs, std::span<const double> epsilon);

}  // namespace ligar
