#include "core/polynomial/composite.h"

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <gtest/gtest.h>

#include "core/numeric/input_error.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

constexpr CompositeOptions kClassic{.form = Form::Classic};

// The error at one point, to 100 bits and by the three-term recurrence instead of Clenshaw's.
double exactError(const Stages& stages, double point) {
  using Wide = boost::multiprecision::cpp_bin_float_quad;
  Wide value = point;
  for (const auto& stage : stages) {
    Wide previous = 1;
    Wide current = value;
    Wide sum = stage[0];
    for (std::size_t k = 1; k < stage.size(); ++k) {
      sum += stage[k] * current;
      const Wide next = 2 * value * current - previous;
      previous = current;
      current = next;
    }
    value = sum;
  }
  return static_cast<double>(abs(point * (1 - value) / 2));
}

TEST(Composite, ReachesTheKnownPrecisionForEachDepth) {
  for (const auto& [depth, bits] : {std::pair{9, 9.01},
                                    {11, 10.94},
                                    {14, 13.35},
                                    {16, 15.32},
                                    {19, 17.78},
                                    {21, 19.78},
                                    {26, 24.28}}) {
    const Composite& composite = bestComposite(depth, kClassic);
    // Slightly better than the known figure is welcome; much better would be suspect.
    EXPECT_GE(-std::log2(composite.errorUpper), bits - 0.01) << depth;
    EXPECT_LE(-std::log2(composite.errorUpper), bits + 0.02) << depth;
    EXPECT_EQ(compositeDepth(composite.stages, composite.closing, Backend::Lattigo), depth);
  }
  EXPECT_NEAR(-std::log2(compositeOfDegrees(std::vector{15, 15, 27}).errorUpper), 13.16, 0.01);
}

TEST(Composite, EveryDepthFitsAndIsNoWorseThanTheLast) {
  for (const Backend backend : {Backend::Lattigo, Backend::OpenFhe}) {
    double previous = 1;
    for (int depth = 1; depth <= kMaxCompositeDepth; ++depth) {
      const Composite& composite =
          bestComposite(depth, {.backend = backend, .form = Form::Classic});
      EXPECT_LE(compositeDepth(composite.stages, composite.closing, backend), depth);
      EXPECT_LE(composite.errorUpper, previous) << depth;
      previous = composite.errorUpper;
    }
    EXPECT_LT(previous, 1e-8);
  }
}

TEST(Composite, TheProvenErrorHoldsAndIsNearlyReached) {
  Random random(51);
  for (const int depth : {1, 2, 5, 14, 26, 35}) {
    const Composite& composite = bestComposite(depth, kClassic);
    double largest = 0;
    for (int draw = 0; draw < 120; ++draw) {
      const double point =
          draw % 2 == 0 ? uniform(random, 0, 1) : composite.errorUpper * uniform(random, 0, 12);
      largest = std::max(largest, exactError(composite.stages, std::min(point, 1.0)));
    }
    EXPECT_LE(largest, composite.errorUpper) << depth;
    EXPECT_GE(largest, 0.97 * composite.errorUpper) << depth;
  }
}

TEST(Composite, TheProofHoldsForChangedCoefficients) {
  Random random(52);
  for (int trial = 0; trial < 25; ++trial) {
    Stages stages = bestComposite(9, kClassic).stages;
    stages[random() % 2][1 + 2 * (random() % 8)] +=
        std::pow(10, uniform(random, -7, -1)) * uniform(random, -1, 1);
    const double proven = proveComposite(stages, {});
    std::vector<double> points(4001);
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = static_cast<double>(i) / 4000;
    const std::vector<double> signs = applyStages(stages, points);
    std::vector<double> errors(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
      errors[i] = std::abs(points[i] * (1 - signs[i]));
    ASSERT_LE(exactError(stages, points[std::ranges::max_element(errors) - errors.begin()]),
              proven);
  }
}

TEST(Composite, AnEvenTermOrABadRequestIsRefused) {
  Stages stages = bestComposite(9, kClassic).stages;
  stages[1][2] = 1e-12;
  EXPECT_TRUE(std::isinf(proveComposite(stages, {})));
  EXPECT_THROW(bestComposite(36), InputError);
  EXPECT_THROW(bestComposite(9, {.maxDegree = 2}), InputError);
}

}  // namespace
}  // namespace ligar::test
