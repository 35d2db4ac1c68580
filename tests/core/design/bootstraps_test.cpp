#include <gtest/gtest.h>
#include <map>

#include "core/design/design.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

LayerDesign layerOfDegrees(const std::vector<std::size_t>& degrees) {
  LayerDesign layer{.roles = {NeuronRole::Polynomial}, .scales = {1}};
  for (const std::size_t degree : degrees) layer.stages.emplace_back(degree + 1);
  return layer;
}

Network chainOf(std::size_t layers) {
  Random random(1);
  return randomNetwork(random, {std::vector<std::size_t>(layers + 2, 1)});
}

/// The fewest bootstraps of a chain, over every place where the exported code allows one.
std::optional<int> fewestByTrial(const Design& design, int between) {
  using Costs = std::map<std::pair<int, int>, int>;  // By the levels of x and of z.
  const auto keep = [](Costs& costs, std::pair<int, int> levels, int cost) {
    if (levels.first < 0 || levels.second < 0) return;
    int& known = costs.try_emplace(levels, cost).first->second;
    known = std::min(known, cost);
  };
  Costs costs{{{between, between}, 0}};
  const auto step = [&](const auto& spend) {
    Costs next;
    for (const auto& [levels, cost] : costs) {
      keep(next, spend(levels.first, levels.second), cost);
      keep(next, spend(between, levels.second), cost + 1);
    }
    costs = next;
  };
  const auto linear = [](int x, int) { return std::pair{x - 1, x - 1}; };
  for (const LayerDesign& layer : design.layers) {
    step(linear);
    for (const auto& stage : layer.stages) {
      const int levels = seriesLevels(Backend::Lattigo, static_cast<int>(stage.size()) - 1);
      step([&](int x, int z) { return std::pair{x - levels, z}; });
    }
    step([&](int x, int z) {
      return std::pair{std::min(x - 1, z - (layer.stages.empty() ? 1 : 2)), 0};
    });
  }
  step(linear);
  std::optional<int> fewest;
  for (const auto& [levels, cost] : costs) fewest = std::min(fewest.value_or(cost), cost);
  return fewest;
}

TEST(Bootstraps, AreTheFewestWithWhichTheExportedCodeRunsAChain) {
  Random random(5);
  for (int trial = 0; trial < 300; ++trial) {
    Design design;
    for (std::size_t layers = 1 + random() % 4; design.layers.size() < layers;) {
      std::vector<std::size_t> degrees(random() % 4);
      for (std::size_t& degree : degrees) degree = (std::size_t{2} << random() % 5) - 1;
      design.layers.push_back(layerOfDegrees(degrees));
    }
    const int between = 1 + static_cast<int>(random() % 14);
    const std::optional<int> fewest = fewestByTrial(design, between);
    ASSERT_EQ(countBootstraps(chainOf(design.layers.size()), design, between), fewest) << trial;
    ASSERT_EQ(fewest.has_value(), between >= leastLevelsBetween(design)) << trial;
  }
}

TEST(Bootstraps, OneServesEveryReaderOfASkippedValue) {
  Network network = chainOf(2);
  const Design design{.layers = {layerOfDegrees({7}), layerOfDegrees({})}};
  // The first layer leaves 2 of 7 levels, the second none, and so the output needs a bootstrap.
  EXPECT_EQ(countBootstraps(network, design, 7), 1);
  network.output.terms.push_back({1, LinearMap::identity(1)});
  EXPECT_EQ(countBootstraps(network, design, 7), 1);
  // With 5 levels the first layer leaves none, and the second and the output both read it.
  EXPECT_EQ(countBootstraps(network, design, 5), 1);
}

}  // namespace
}  // namespace ligar::test
