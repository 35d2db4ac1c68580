#pragma once

#include <span>
#include <stop_token>
#include <vector>

namespace ligar {

struct RowAllocation {
  std::vector<double> epsilon;
  /// No ε within the caps that meets the rows has a smaller total degree.
  double lowerBound = 0;
};

/// Minimises Σ Cᵢ/εᵢ subject to rowᵀ·ε ≤ tolerance for every row, and εᵢ ≤ capᵢ. However far the
/// search gets, every row holds for provenError().
RowAllocation allocateUnderRows(std::span<const double> costs,
                                std::span<const std::span<const double>> rows,
                                std::span<const double> caps, double tolerance,
                                const std::stop_token& stop = {});

}  // namespace ligar
