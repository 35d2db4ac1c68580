#include "core/training/fitting/optimiser.h"

#include <cmath>
#include <gtest/gtest.h>

namespace ligar::training {
namespace {

Parameter scalar(float value, float gradient, bool decays) {
  Parameter parameter(1, 1, value);
  parameter.decays = decays;
  parameter.gradient.values[0] = gradient;
  return parameter;
}

TEST(AdamW, FirstStepMovesByTheRateAndDecaysOnlyWeights) {
  Parameter weight = scalar(2, 0.3F, true);
  Parameter bias = scalar(2, -0.001F, false);
  ASSERT_TRUE(AdamW({&weight, &bias}, 0.5, 1).step(0.1, 1));
  EXPECT_NEAR(weight.value.values[0], 2 * 0.95 - 0.1, 1e-5);
  EXPECT_NEAR(bias.value.values[0], 2 + 0.1, 1e-5);
}

TEST(AdamW, ClipsGradientsBeforeTheyEnterTheMoments) {
  Parameter parameter = scalar(0, 1000, false);
  AdamW optimiser({&parameter}, 0, 1);
  optimiser.step(0.1, 1);
  parameter.gradient.values[0] = 1;
  optimiser.step(0.1, 2);
  // Both gradients count as 1, and a constant gradient moves by the rate at each step.
  EXPECT_NEAR(parameter.value.values[0], -0.2, 1e-5);
}

TEST(AdamW, RefusesAGradientThatIsNotFinite) {
  Parameter parameter = scalar(2, std::nanf(""), true);
  EXPECT_FALSE(AdamW({&parameter}, 0.5, 1).step(0.1, 1));
  EXPECT_EQ(parameter.value.values[0], 2);
}

TEST(OneCycle, RisesToItsPeakAndFallsToZero) {
  EXPECT_DOUBLE_EQ(oneCycle(0), 0.04);
  EXPECT_NEAR(oneCycle(0.15), 0.52, 1e-12);
  EXPECT_DOUBLE_EQ(oneCycle(0.3), 1);
  EXPECT_NEAR(oneCycle(0.65), 0.5, 1e-12);
  EXPECT_NEAR(oneCycle(1), 0, 1e-12);
}

}  // namespace
}  // namespace ligar::training
