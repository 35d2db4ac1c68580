#pragma once

#include "core/polynomial/closing.h"

namespace ligar {

/// A polynomial for ReLU before it is fitted, so that a search pays only for those that it takes.
struct ReluShape {
  std::vector<int> stageDegrees;
  int closingDegree = 0;  ///< 0 in the classic form.
  double lowerEnd = -1;   ///< As in Closing.

  bool isSingle() const { return stageDegrees.empty() && closingDegree > 0; }
  SeriesCost cost(Backend backend) const;
  /// From a rule of thumb.
  double expectedError() const;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparisons that it implies.
  auto operator<=>(const ReluShape&) const = default;
};

/// The shapes of this depth that are worth a try. Single polynomials come on [−1, 1] and, if that
/// differs, on [lowerEnd, 1].
std::vector<ReluShape> shapesOfDepth(int depth, const CompositeOptions& options,
                                     double lowerEnd = -1);

/// With its proven error. Results are remembered.
const Composite& fitShape(const ReluShape& shape);

/// About the bits by which stages of these degrees widen a gap.
double gainedBits(std::span<const int> degrees);

/// Those of fitShape() that have a Closing, without their errors.
Composite fitRefitted(const ReluShape& shape);
Composite fitSingle(const ReluShape& shape);

}  // namespace ligar
