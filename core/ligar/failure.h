#pragma once

#include <variant>

#include "core/ligar/budget.h"

// Why there is no certificate, or why one is not enough, and what to change. The core decides that;
// the commands and the window only word it. Indices count from 0.
namespace ligar {
namespace cause {

struct Overflow {
  std::size_t layer;  ///< The first in which it happened.
  std::vector<std::size_t> samples;
};

/// No pass allowed an allocation of finite degree.
struct NoAllocation {};

/// A stage is not odd or leaves [−1, 1], or a scale is unusable.
struct UnprovenPolynomial {
  std::size_t layer;
};

/// A smooth activation bends too sharply, for an interval this wide, for an error to be proven.
struct RangeTooWide {
  std::size_t layer;
  double scale;
};

/// A potential is not proven to stay where its polynomial or linear piece holds.
struct Escape {
  std::size_t layer;
  std::size_t neuron;
  Interval proven;
  std::optional<double> scale;  ///< Empty for a linear piece.
};

/// Of one design, or, without an error, of all that the search can find.
struct AboveTolerance {
  std::optional<double> error;
  double outputTolerance;
};

struct AboveErrorLimit {
  double error;
  double errorLimit;
};

/// No design meets the depth limit.
struct TooShallow {
  int depthLimit;
};

/// A design file states a better figure than is proven.
struct Overclaim {
  std::string figure;  ///< In English, since only the commands read such files.
  double claimed;
  double proven;
};

/// A design file names another activation, or another slope, than the network has.
struct WrongActivation {
  std::size_t layer;
};

struct HeldOutEscapes {
  std::size_t count;
  std::size_t total;
  double margin;
};

/// Some neuron barely moves on the samples, and a margin only multiplies its range.
struct HeldOutBeyondAnyMargin {
  std::size_t count;
  std::size_t total;
};

/// None escapes, but some err by more than δy.
struct HeldOutErrors {
  std::size_t count;
  std::size_t total;
  double largest;
};

/// Some samples would escape a design made on all the others.
struct LikelyEscapes {
  std::size_t count;
  std::size_t total;
};

/// No proof was tried.
struct OnlyMeasured {};

/// Of the most exact polynomials. The error is infinite after an escape.
struct MeasuredAboveTolerance {
  double error;
  double outputTolerance;
};

/// Known from the shapes alone, before any pass.
struct LargeNetwork {
  std::size_t neurons;
  std::size_t connections;
};

}  // namespace cause

/// A change that may help. Their words are listed in this order.
enum class Remedy {
  SmallerRadius,
  LargerRadius,
  SmallerBox,
  SmallerErrorLimit,
  LargerTolerance,
  SmallerMargin,
  LargerMargin,
  LowerCoverage,
  SmallerNoiseReserve,
  MoreSamples,
  SharedScales,
  EveryInput,
  SamplesInstead,
  Measured,
};
inline constexpr std::size_t kRemedies = static_cast<std::size_t>(Remedy::Measured) + 1;

/// The least values that were found to remove the cause, all together.
struct Sufficient {
  std::optional<double> outputTolerance;
  std::optional<double> errorLimit;
  std::optional<int> depthLimit;
  std::optional<double> margin;  ///< An estimate.
};

/// The layer that makes a box too wide.
struct WideLayer {
  std::size_t layer;
  double magnitude;  ///< Of its proven ranges.
};

struct Failure {
  std::variant<cause::Overflow, cause::NoAllocation, cause::UnprovenPolynomial, cause::Escape,
               cause::AboveTolerance, cause::AboveErrorLimit, cause::TooShallow, cause::Overclaim,
               cause::WrongActivation, cause::HeldOutEscapes, cause::HeldOutBeyondAnyMargin,
               cause::HeldOutErrors, cause::RangeTooWide, cause::LikelyEscapes, cause::OnlyMeasured,
               cause::MeasuredAboveTolerance, cause::LargeNetwork>
      cause;
  std::vector<Remedy> remedies;
  Sufficient sufficient;
  std::optional<WideLayer> wideLayer;
};

/// Empty unless its bounds overflowed.
std::optional<Failure> overflowIn(const Estimate& estimate);
/// Empty unless the network is so large that a proof looks out of reach.
std::optional<Failure> proofOutOfReach(const Network& network);
/// Of a budget that is not certified.
Failure budgetFailure(const Budget& budget, const Samples& samples);
/// Without the remedies that these inputs leave no room for, such as a δx below 0.
Failure withPossibleRemedies(Failure failure, const InputRegion& region, const Samples& samples);

/// In English sentences, for the commands and for Verdict::failure.
std::string describe(const Failure& failure);

}  // namespace ligar
