#include "core/design/plane_map.h"

#include <gtest/gtest.h>
#include <numbers>

#include "core/design/polynomial_network.h"
#include "core/encryption/find_design.h"
#include "core/network/evaluation.h"
#include "core/numeric/input_error.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

double area(const std::vector<Ring>& rings) {
  double twice = 0;
  for (const Ring& ring : rings) {
    for (std::size_t i = 1; i < ring.size(); ++i)
      twice += ring[i - 1].column * ring[i].row - ring[i].column * ring[i - 1].row;
  }
  return twice / 2;
}

/// How often the rings go round a point, anticlockwise.
int winding(const std::vector<Ring>& rings, GridPoint point) {
  double angle = 0;
  for (const Ring& ring : rings) {
    const auto bearing = [&](std::size_t i) {
      return std::atan2(ring[i].row - point.row, ring[i].column - point.column);
    };
    for (std::size_t i = 1; i < ring.size(); ++i)
      angle += std::remainder(bearing(i) - bearing(i - 1), 2 * std::numbers::pi);
  }
  return static_cast<int>(std::lround(angle / (2 * std::numbers::pi)));
}

TEST(Outlines, EncloseExactlyTheNodesAboveTheLevel) {
  Random random(81);
  for (int trial = 0; trial < 50; ++trial) {
    Matrix field(9, 7);
    for (double& value : field.values()) value = uniform(random, -1, 1);
    field(3, 3) = trial % 2 == 0 ? NAN : INFINITY;
    const std::vector<Ring> rings = outlinesAbove(field, 0.1);
    for (int row = 1; row < 8; ++row) {
      for (int column = 1; column < 6; ++column)
        ASSERT_EQ(winding(rings, {1.0 * column, 1.0 * row}), field(row, column) > 0.1) << trial;
    }
  }
}

TEST(Outlines, LeaveAHoleOfTheRightSize) {
  Matrix field(41, 41);
  for (int row = 0; row < 41; ++row)
    for (int column = 0; column < 41; ++column)
      field(row, column) = std::hypot(row - 20, column - 20);
  EXPECT_NEAR(area(outlinesAbove(field, 10)), 1600 - 100 * std::numbers::pi, 1);
  EXPECT_TRUE(outlinesAbove(field, 100).empty());
}

TEST(PlaneMap, AgreesWithTheNetworks) {
  Random random(82);
  const Network network = randomNetwork(random, {{2, 12, 12, 3}});
  const Samples samples = randomSamples(random, 20, 2);
  const Design design = findDesign(network, samples, {.region = {0.2}}).value().design;
  PlaneGrid grid = PlaneGrid::around(samples, design.options.region, 5);
  grid.nodes = 41;
  const PlaneMap map = mapPlane(network, &design, grid).value();
  int covered = 0;
  int escaped = 0;
  for (int row = 1; row < 40; ++row) {
    for (int column = 1; column < 40; ++column) {
      Matrix input(1, 2, grid.xAt(column));
      input(0, 1) = grid.yAt(row);
      const Matrix scores = evaluate(network, input);
      const auto winner = std::ranges::max_element(scores.values()) - scores.values().begin();
      ASSERT_EQ(winding(map.classes.at(winner), {1.0 * column, 1.0 * row}), 1);
      const double error = map.errors(row, column);
      ASSERT_EQ(std::isinf(error), runPolynomials(network, design, input).escaped[0] != 0);
      escaped += std::isinf(error);
      if (std::ranges::none_of(design.covered, [&](std::size_t sample) {
            return design.options.region.around(samples, sample, 0).contains(input(0, 0)) &&
                   design.options.region.around(samples, sample, 1).contains(input(0, 1));
          }))
        continue;
      ++covered;
      ASSERT_LE(error, design.options.outputTolerance);
    }
  }
  EXPECT_GT(covered, 10);
  EXPECT_GT(escaped, 10);
  EXPECT_THROW(mapPlane(randomNetwork(random, {{3, 4, 2}}), nullptr, grid), InputError);
}

}  // namespace
}  // namespace ligar::test
