#include "core/ligar/coverage.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ligar {
namespace {

constexpr double kWorthwhileSaving = 10;

}  // namespace

const Iteration& reportedIteration(const Budget& budget) {
  return budget.certified() ? budget.bestIteration() : budget.iterations.back();
}

std::vector<std::size_t> leftOutSamples(const Budget& budget) {
  std::vector<std::size_t> leftOut;
  for (std::size_t sample = 0; sample < budget.sampleCosts.size(); ++sample)
    if (!std::ranges::binary_search(budget.covered, sample)) leftOut.push_back(sample);
  return leftOut;
}

std::vector<double> neededDegrees(const Budget& budget) {
  std::vector<double> costs = budget.sampleCosts;
  if (costs.empty() || !budget.certified()) return costs;
  double largest = 0;
  for (const std::size_t sample : budget.covered) largest = std::max(largest, costs[sample]);
  const double total = budget.bestIteration().totalDegree.value_or(0);
  if (largest <= total || !std::isfinite(largest)) return costs;
  for (double& cost : costs) cost = std::isfinite(cost) ? cost / largest * total : cost;
  return costs;
}

std::vector<std::size_t> samplesByCost(const Budget& budget) {
  std::vector<std::size_t> order(budget.sampleCosts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t sample) { return budget.sampleCosts[sample]; });
  return order;
}

std::optional<double> suggestedCoverage(const Budget& budget) {
  const std::vector<std::size_t> order = samplesByCost(budget);
  if (order.empty()) return std::nullopt;
  const double present = budget.sampleCosts[order[order.size() - budget.covered.size()]];
  for (const std::size_t percent : {99, 98, 95, 90}) {
    const std::size_t dropped = order.size() * (100 - percent) / 100;
    if (kWorthwhileSaving * budget.sampleCosts[order[dropped]] < present) return percent / 100.0;
  }
  return std::nullopt;
}

}  // namespace ligar
