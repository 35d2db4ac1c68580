// Follows the levels through the exported code (core/export/fhe). It can refresh a layer's result
// before a linear layer, and the scaled potential x between stages, but never the potential z.
#include <algorithm>

#include "core/design/design.h"
#include "core/polynomial/chebyshev.h"
#include "core/polynomial/closing.h"

namespace ligar {
namespace {

/// The levels of each step that x takes, and those that z loses before it joins the result.
struct LevelNeeds {
  std::vector<int> ofScaled;
  int ofPotential = 0;

  /// What a layer's sources must have left, with the linear layer's own level.
  int ofSources() const { return 1 + ofPotential; }
};

LevelNeeds levelNeeds(const LayerDesign& layer, Backend backend) {
  if (!layer.series.empty()) return {{layerDepth(layer, backend)}};
  if (!layer.hasPolynomials()) return {};
  // Beside a single polynomial z is only masked.
  if (layer.isSingle()) return {{layerDepth(layer, backend)}, 1};
  // z goes through the levels of the closing, and after any stages it is masked first.
  const int closing =
      layer.closing.series.empty() ? 1 : refittedCost(degreeOf(layer.closing.series)).levels;
  LevelNeeds needs{.ofPotential = closing + (layer.stages.empty() ? 0 : 1)};
  for (const std::vector<double>& stage : layer.stages)
    needs.ofScaled.push_back(seriesLevels(backend, degreeOf(stage)));
  needs.ofScaled.push_back(closing);
  return needs;
}

struct Schedule {
  int bootstraps = 0;
  std::vector<int> levelsLeft;  ///< Indexed as Term::source.

  /// Fewer bootstraps are better whatever they leave, since one more restores every level.
  bool isBetterThan(const Schedule& other) const {
    if (bootstraps != other.bootstraps) return bootstraps < other.bootstraps;
    return levelsLeft.back() > other.levelsLeft.back();
  }
};

/// Goes on by one layer. Its sources are refreshed if they have fewer levels than `refreshedBelow`,
/// and x as late as possible.
Schedule throughLayer(Schedule schedule, const Affine& affine, const LevelNeeds& needs,
                      int refreshedBelow, int levelsBetween) {
  const auto refresh = [&](int& left, int needed) {
    if (left >= needed) return;
    ++schedule.bootstraps;
    left = levelsBetween;
  };
  int potential = levelsBetween - 1;
  for (const Term& term : affine.terms) {
    refresh(schedule.levelsLeft[term.source], refreshedBelow);
    potential = std::min(potential, schedule.levelsLeft[term.source] - 1);
  }
  int scaled = potential;
  for (const int levels : needs.ofScaled) {
    refresh(scaled, levels);
    scaled -= levels;
  }
  schedule.levelsLeft.push_back(
      needs.ofPotential == 0 ? scaled : std::min(scaled, potential - needs.ofPotential));
  return schedule;
}

Schedule bestThroughLayer(const Schedule& before, const Affine& affine, const LevelNeeds& needs,
                          int levelsBetween) {
  Schedule best = throughLayer(before, affine, needs, needs.ofSources(), levelsBetween);
  // Refreshing a source that could still do may spare x a bootstrap, or leave z more levels.
  for (const Term& term : affine.terms) {
    const int left = before.levelsLeft[term.source];
    if (left < needs.ofSources() || left == levelsBetween) continue;
    Schedule earlier = throughLayer(before, affine, needs, left + 1, levelsBetween);
    if (earlier.isBetterThan(best)) best = std::move(earlier);
  }
  return best;
}

}  // namespace

int leastLevelsBetween(const Design& design) {
  int least = 1;
  for (const LayerDesign& layer : design.layers) {
    const LevelNeeds needs = levelNeeds(layer, design.options.composite.backend);
    least = std::max(least, needs.ofSources());
    for (const int levels : needs.ofScaled) least = std::max(least, levels);
  }
  return least;
}

std::optional<int> countBootstraps(const Network& network, const Design& design,
                                   int levelsBetween) {
  if (levelsBetween < leastLevelsBetween(design)) return std::nullopt;
  Schedule schedule{.levelsLeft = {levelsBetween}};
  for (std::size_t index = 0; index < network.layers.size(); ++index) {
    schedule = bestThroughLayer(schedule, network.layers[index].potential,
                                levelNeeds(design.layers[index], design.options.composite.backend),
                                levelsBetween);
  }
  return bestThroughLayer(schedule, network.output, {}, levelsBetween).bootstraps;
}

}  // namespace ligar
