#include "core/polynomial/error_proof.h"

#include <numbers>
#include <utility>

#include "core/numeric/rounding.h"

namespace ligar {
namespace {

constexpr double kMostNodes = 1 << 21;
constexpr double kHighestProvenDegree = kMostNodes / 4;
constexpr std::size_t kNodesBetweenStopChecks = 4096;

/// How far a computed node in [−1, 1] can be from the exact one. In units of roundoff: 5 for the
/// sine's argument, 4 for the sine, 6 for the joint's position and 5 for the map onto its piece.
constexpr double kNodeError = 32 * kUnitRoundoff;

/// How far fromUnit can be from the exact map, as a share of the range's magnitude. It takes four
/// roundings: the midpoint, the width, the product and the sum.
constexpr double kMapError = 8 * kUnitRoundoff;

std::vector<double> errorsAt(const Activation& activation, const ChebyshevSeries& series,
                             std::span<const double> points) {
  std::vector<double> errors = sumChebyshev(series.coefficients, points);
  for (std::size_t i = 0; i < points.size(); ++i)
    errors[i] -= activation.value(fromUnit(series.range, points[i]));
  return errors;
}

/// How far errorsAt, before its last subtraction, can be from the exact error at any point within
/// `nodeError` of the one that it was given.
double roundingAllowance(const Activation& activation, const ChebyshevSeries& series,
                         double nodeError) {
  const double activationSlope = activation.derivative(series.range).magnitude();
  const double allowance = sumChebyshevError(series.coefficients) +
                           activation.valueError(series.range) +
                           nodeError * chebyshevSlopeBound(series.coefficients) +
                           (nodeError + kMapError) * activationSlope * series.range.magnitude();
  const auto isZero = [](double coefficient) { return coefficient == 0; };
  if (activationSlope == 0 && std::ranges::all_of(series.coefficients, isZero)) return 0;
  // No term meets more than five roundings, and Clenshaw's recurrence does not amplify an
  // underflow.
  return roundSumUp(allowance, 5) + kLeastNormal;
}

/// The largest computed error at the nodes, mapped onto a piece of [−1, 1]. Infinite if stopped.
double sampleLargestError(const Activation& activation, const ChebyshevSeries& series,
                          Interval piece, std::vector<double> nodes, const JobControl& control) {
  for (double& node : nodes) node = fromUnit(piece, node);
  double largest = 0;
  for (std::size_t first = 0; first < nodes.size(); first += kNodesBetweenStopChecks) {
    if (control.stopRequested()) return kInfinity;
    const std::size_t count = std::min(kNodesBetweenStopChecks, nodes.size() - first);
    for (const double error : errorsAt(activation, series, {&nodes[first], count}))
      largest = std::isnan(error) ? kInfinity : std::max(largest, std::abs(error));
  }
  return largest;
}

std::vector<double> jointsInside(const Activation& activation, Interval range) {
  std::vector<double> joints = activation.joints();
  std::erase_if(joints, [&](double joint) { return joint <= range.lower || joint >= range.upper; });
  return joints;
}

/// Between joints, σ is within this of some polynomial q. Any remainder is sound; this one is small
/// beside the rounding.
double remainderOn(const Activation& activation, Interval range) {
  return activation.isPiecewiseLinear() ? 0 : activation.valueError(range) / 16;
}

/// A degree that suffices for the q of every piece.
double pieceDegree(const Activation& activation, Interval range) {
  const double remainder = remainderOn(activation, range);
  if (!(remainder > 0)) return 1;
  std::vector<double> ends = jointsInside(activation, range);
  ends.push_back(range.upper);
  double degree = 1;
  double start = range.lower;
  for (const double end : ends) {
    const double needed = activation.degreeFor({std::exchange(start, end), end}, remainder);
    if (std::isnan(needed)) return kInfinity;
    degree = std::max(degree, needed);
  }
  return degree;
}

}  // namespace

// Unlike toUnit(), this errs by under 6u on a narrow range far from 0 too.
std::vector<double> unitJoints(const Activation& activation, Interval range) {
  std::vector<double> joints = jointsInside(activation, range);
  for (double& joint : joints)
    joint = std::clamp(((joint - range.lower) - (range.upper - joint)) / range.width(), -1.0, 1.0);
  return joints;
}

bool isTooWideToProve(const Activation& activation, Interval range) {
  return pieceDegree(activation, range) > kHighestProvenDegree;
}

// Between joints, p − q is a polynomial of some degree d ≥ 1. By Ehlich and Zeller, its maximum is
// at most that over N + 1 Chebyshev extrema of the piece, divided by cos(πd/2N).
double proveErrorUpper(const Activation& activation, const ChebyshevSeries& series,
                       const JobControl& control, double mostPerDegree) {
  const double remainder = remainderOn(activation, series.range);
  const double degree = std::max<double>(series.degree(), pieceDegree(activation, series.range));
  if (degree > kHighestProvenDegree) return kInfinity;
  const double nodesPerDegree = std::floor(std::min(mostPerDegree, kMostNodes / degree));
  const std::vector<double> nodes =
      chebyshevExtrema(static_cast<std::size_t>(nodesPerDegree * degree));
  std::vector<double> ends = unitJoints(activation, series.range);
  ends.insert(ends.begin(), -1);
  ends.push_back(1);

  double largest = 0;
  for (std::size_t i = 1; i < ends.size(); ++i)
    largest = std::max(
        largest, sampleLargestError(activation, series, {ends[i - 1], ends[i]}, nodes, control));
  // roundUp() also covers the last subtraction of errorsAt. The angle is at most π/8, where the
  // cosine errs by under 5u, its argument's rounding included.
  const double atNodes =
      roundUp(largest + roundingAllowance(activation, series, kNodeError) + remainder);
  return roundUp(atNodes / roundDown(std::cos(std::numbers::pi / (2 * nodesPerDegree))) +
                 remainder);
}

double proveErrorLower(const Activation& activation, const ChebyshevSeries& series,
                       std::span<const double> points) {
  if (points.size() != series.coefficients.size() + 1) return 0;
  const std::vector<double> errors = errorsAt(activation, series, points);
  double least = kInfinity;
  double sign = std::copysign(1.0, errors.front());
  for (std::size_t i = 0; i < points.size(); ++i, sign = -sign) {
    const bool inOrder = std::abs(points[i]) <= 1 && (i == 0 || points[i - 1] < points[i]);
    if (!inOrder || !(sign * errors[i] > 0)) return 0;
    least = std::min(least, sign * errors[i]);
  }
  return std::max(0.0, roundDown(roundDown(least) - roundingAllowance(activation, series, 0)));
}

}  // namespace ligar
