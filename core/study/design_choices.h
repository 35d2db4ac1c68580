#pragma once

#include "core/design/design.h"
#include "core/ligar/budget.h"

namespace ligar {

/// What a study chooses for a design, besides the parameters of its budget.
struct DesignChoices {
  static constexpr std::size_t kLargestDepth = 99'999;
  static constexpr std::size_t kMostLevelsBetween = 999;

  std::optional<double> margin;  ///< Empty for kAutomaticMargin.
  double noiseReserve = 0;
  Backend backend = CompositeOptions().backend;
  std::size_t maxDegree = CompositeOptions().maxDegree;
  std::size_t depthLimit = 0;      ///< 0 for none.
  std::size_t levelsBetween = 10;  ///< Between two bootstraps.
  Form form = CompositeOptions().form;
  Scales scales = DesignOptions().scales;
  bool measured = false;  ///< It counts only on samples, and not on boxes.

  /// For a proof.
  DesignOptions options(const BudgetOptions& budget) const;
  /// Throws InputError unless each lies within its limits.
  void validate() const;
  bool operator==(const DesignChoices&) const = default;
};

}  // namespace ligar
