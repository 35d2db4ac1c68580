#include "core/study/savings.h"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>

#include "core/ligar/coverage.h"

namespace ligar {
namespace {

/// A layer stands out if it takes this many times the mean of the others.
constexpr double kStandingOut = 1.25;

/// As the user would type it: ten times 0.07 is 0.7, not 0.7000000000000001.
double tenfold(double value) {
  const std::string text = fmt::format("{:.14e}", std::min(10 * value, 1e300));
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace

Run Saving::appliedTo(Run other) const {
  BudgetOptions& options = other.options;
  if (change == Change::TenfoldTolerance) options.outputTolerance = run.options.outputTolerance;
  if (change == Change::NoRadius) options.region.radius = 0;
  if (change == Change::LowerCoverage) options.coverage = run.options.coverage;
  if (change == Change::TenfoldErrorLimit) options.errorLimit = run.options.errorLimit;
  return other;
}

std::vector<Saving> possibleSavings(const Run& run) {
  std::vector<Saving> savings;
  // A depth limit fixes the levels.
  if (run.design.depthLimit > 0) return savings;
  const auto changed = [&](Saving::Change change) -> Run& {
    return savings.emplace_back(Saving{change, run.request()}).run;
  };
  using enum Saving::Change;
  const BudgetOptions& options = run.options;
  changed(TenfoldTolerance).options.outputTolerance = tenfold(options.outputTolerance);
  if (options.region.radius > 0) changed(NoRadius).options.region.radius = 0;
  const Iteration* best = run.certifiedIteration();
  if (best == nullptr) return savings;
  if (const std::optional<double> coverage = suggestedCoverage(*run.budget))
    changed(LowerCoverage).options.coverage = *coverage;
  if (cappedNeurons(*best, options) > 0)
    changed(TenfoldErrorLimit).options.errorLimit = tenfold(options.errorLimit);
  return savings;
}

std::optional<CostlyLayers> costlyLayers(const Network& network, const Levels& levels) {
  if (!levels.total || levels.layers.size() < 2) return std::nullopt;
  const auto partOf = [&](const auto& isMeant) {
    std::vector<int> others = levels.layers;
    for (std::size_t layer = 0; layer < others.size(); ++layer)
      if (isMeant(layer)) others[layer] = 0;
    return *levels.total - longestPath(network, others);
  };
  const auto pools = [&](std::size_t layer) {
    return network.layers[layer].origin.kind == LayerKind::MaxPool;
  };
  CostlyLayers costly{.levels = partOf(pools)};
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
    if (pools(layer) && network.layers[layer].origin.round == 1 && costly.maxPools++ == 0)
      costly.firstLayer = layer;
  }
  if (costly.levels > 0) return costly;

  const auto deepest =
      static_cast<std::size_t>(std::ranges::max_element(levels.layers) - levels.layers.begin());
  const int part = partOf([&](std::size_t layer) { return layer == deepest; });
  const double mean = (*levels.total - part) / static_cast<double>(levels.layers.size() - 1);
  if (part <= kStandingOut * mean) return std::nullopt;
  return CostlyLayers{.firstLayer = deepest, .levels = part};
}

}  // namespace ligar
