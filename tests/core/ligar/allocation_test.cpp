#include "core/ligar/allocation.h"

#include <gtest/gtest.h>

#include "core/numeric/rounding.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

std::vector<double> spreadValues(Random& random, std::size_t count, int zeroOneIn) {
  std::vector<double> values(count);
  for (double& value : values) {
    value = random() % zeroOneIn == 0 ? 0 : std::pow(10, uniform(random, -3, 2));
  }
  return values;
}

// The Karush-Kuhn-Tucker conditions: one price λ = C/(Lε²) for all neurons below their caps, a
// higher one at the caps, and no budget left over unless every cap binds.
TEST(Allocation, MeetsTheOptimalityConditions) {
  Random random(21);
  for (int trial = 0; trial < 300; ++trial) {
    const std::size_t count = 1 + random() % 40;
    const auto costs = spreadValues(random, count, 5);
    const auto lipschitz = spreadValues(random, count, 8);
    std::vector<double> caps(count);
    for (double& cap : caps) cap = std::pow(10, uniform(random, -5, -1));
    const double tolerance = std::pow(10, uniform(random, -4, 1));
    const auto epsilon = allocateErrors(costs, lipschitz, caps, tolerance);

    ASSERT_LE(provenError(lipschitz, epsilon), tolerance);
    Interval freePrices{kInfinity, 0};
    double cheapestCapped = kInfinity;
    for (std::size_t i = 0; i < count; ++i) {
      ASSERT_LE(epsilon[i], caps[i]);
      ASSERT_EQ(epsilon[i] == 0, costs[i] == 0);
      if (costs[i] == 0) continue;
      const double price = costs[i] / (lipschitz[i] * epsilon[i] * epsilon[i]);
      if (epsilon[i] < caps[i]) {
        freePrices = hull(freePrices, {price, price});
      } else {
        cheapestCapped = std::min(cheapestCapped, price);
      }
    }
    if (freePrices.upper == 0) continue;
    ASSERT_NEAR(freePrices.upper / freePrices.lower, 1, 1e-9);
    ASSERT_GE(cheapestCapped, freePrices.lower * (1 - 1e-9));
    ASSERT_NEAR(provenError(lipschitz, epsilon) / tolerance, 1, 1e-9);
  }
}

TEST(Allocation, AnOverflowedNeuronMakesTheTotalInfinite) {
  const std::vector<double> costs{1, 1};
  const auto epsilon = allocateErrors(costs, std::vector{kInfinity, 1.0}, costs, 0.1);
  EXPECT_EQ(totalDegree(costs, epsilon), kInfinity);
}

}  // namespace
}  // namespace ligar::test
