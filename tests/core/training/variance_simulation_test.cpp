#include "core/training/operators/variance_simulation.h"

#include <gmock/gmock.h>
#include <limits>

namespace ligar::training {
namespace {

using ::testing::AllOf;
using ::testing::DoubleNear;
using ::testing::Each;
using ::testing::Gt;
using ::testing::Le;

std::vector<double> afterTheInput(std::vector<double> variances) {
  variances.erase(variances.begin());
  return variances;
}

TEST(VarianceSimulation, ALinearActivationLeavesOnlyTheNorm) {
  const VarianceSimulation linear{.ratio = 2, .degree = 1, .layers = 3};
  EXPECT_THAT(simulateVariance(linear, Statistics::Shared), Each(DoubleNear(2, 0.05)));
  EXPECT_THAT(afterTheInput(simulateVariance(linear, Statistics::Exact)),
              Each(DoubleNear(1, 0.02)));
  // With k = 4, g(2) = 7/12.
  EXPECT_NEAR(simulateVariance(linear, Statistics::PolyNorm)[1], 2 * 49.0 / 144, 0.02);
}

TEST(VarianceSimulation, OneLayerGivesTheMomentsOfANormalVariable) {
  // For x of variance r, the mean square of x + x²/2 is r + 3r²/4.
  double mean = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed)
    mean += simulateVariance({.ratio = 4, .layers = 1, .seed = seed}, Statistics::Shared)[1] / 50;
  EXPECT_NEAR(mean, 16, 0.8);
}

TEST(VarianceSimulation, OnlySharedStatisticsExplodeInTheSafeRegion) {
  for (const int degree : {2, 3}) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      const VarianceSimulation simulation{.degree = degree, .layers = 24, .seed = seed};
      for (const Statistics own : {Statistics::Exact, Statistics::PolyNorm}) {
        const std::vector<double> variances = simulateVariance(simulation, own);
        EXPECT_EQ(variances.size(), 25);
        EXPECT_THAT(variances, Each(AllOf(Gt(0.1), Le(20))));
      }
      const std::vector<double> shared = simulateVariance(simulation, Statistics::Shared);
      EXPECT_LT(shared.size(), 12);
      EXPECT_THAT(shared, Each(Le(std::numeric_limits<float>::max())));
    }
  }
}

TEST(VarianceSimulation, PolyNormExplodesFarBeyondK) {
  EXPECT_LT(simulateVariance({.ratio = 12}, Statistics::PolyNorm).size(), 6);
  EXPECT_EQ(simulateVariance({.ratio = 12}, Statistics::Exact).size(), 11);
}

TEST(VarianceSimulation, MoreLayersExtendTheSameCurve) {
  std::vector<double> longer = simulateVariance({.layers = 9}, Statistics::PolyNorm);
  longer.resize(5);
  EXPECT_EQ(longer, simulateVariance({.layers = 4}, Statistics::PolyNorm));
  EXPECT_NE(longer, simulateVariance({.layers = 4, .seed = 1}, Statistics::PolyNorm));
}

}  // namespace
}  // namespace ligar::training
