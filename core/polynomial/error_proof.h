#pragma once

#include "core/network/activation.h"
#include "core/numeric/job_control.h"
#include "core/polynomial/chebyshev.h"

// Proven bounds on the error of a series p against an activation σ, in real
// arithmetic on the series' range. They trust nothing about how p was found.
namespace ligar {

/// The joints of σ that are inside the range, mapped with it onto [−1, 1].
std::vector<double> unitJoints(const Activation& activation, Interval range);

/// Whether no series has a proven error on this range. For a smooth σ that starts at a width of
/// some 25,000 or more.
bool isTooWideToProve(const Activation& activation, Interval range);

/// The bound then exceeds the largest sampled error by 7.6e-5 of it. Half as many make that
/// fourfold.
inline constexpr double kNodesPerDegree = 128;

/// At least max |p − σ|. Infinite if stopped, or if the range is too wide. `mostPerDegree` must be
/// at least 4.
double proveErrorUpper(const Activation& activation, const ChebyshevSeries& series,
                       const JobControl& control = {}, double mostPerDegree = kNodesPerDegree);

/// At most the error of every polynomial of p's degree d, by de la Vallée Poussin's theorem. It is
/// 0 unless p − σ alternates on these d + 2 ascending points, which are given in [−1, 1].
double proveErrorLower(const Activation& activation, const ChebyshevSeries& series,
                       std::span<const double> points);

}  // namespace ligar
