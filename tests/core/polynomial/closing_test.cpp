#include <gtest/gtest.h>

#include "core/numeric/rounding.h"
#include "core/polynomial/extended_series.h"
#include "core/polynomial/relu_shape.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

/// In long double, and without the product's own evaluation.
double errorAgainstRelu(const Composite& composite, Extended z) {
  const auto sum = [](const std::vector<double>& series, Extended point, int parity = -1) {
    std::vector<Extended> terms(series.begin(), series.end());
    for (std::size_t k = 0; parity >= 0 && k < terms.size(); ++k) terms[k] *= (k + parity + 1) % 2;
    return sumExtended(terms, point);
  };
  const auto& [series, lowerEnd] = composite.closing;
  Extended w = z;
  for (const auto& stage : composite.stages) w = sum(stage, w);
  const Extended magnitude = composite.stages.empty()
                                 ? sum(series, (2 * z - 1 - lowerEnd) / (1 - lowerEnd))
                                 : z * sum(series, w, 1) + sum(series, w, 0);
  return static_cast<double>(std::abs(magnitude - std::abs(z)) / 2);
}

/// Half of the points are spread over every order of magnitude, since the gap can be 1e-10 wide.
double denseError(const Composite& composite, Random& random) {
  const double lowerEnd = composite.closing.lowerEnd;
  double largest = std::max(errorAgainstRelu(composite, 0), errorAgainstRelu(composite, 1));
  for (int count = 0; count < 1500; ++count) {
    const double z = uniform(random, lowerEnd, 1);
    largest = std::max({largest, errorAgainstRelu(composite, z),
                        errorAgainstRelu(composite, z * std::pow(10, uniform(random, -11, 0)))});
  }
  return largest;
}

std::vector<ReluShape> shapesWithClosings() {
  return {{{}, 2},         {{}, 3, -0.5},  {{}, 30},       {{}, 63, -0.05},
          {{}, 255, -0.7}, {{3}, 3},       {{5}, 7},       {{3, 7}, 15},
          {{15}, 31},      {{13, 27}, 31}, {{63, 31}, 31}, {{15, 31, 31, 31, 31}, 31}};
}

TEST(Closings, ReachTheirBitsInTheirLevels) {
  const CompositeOptions options{.form = Form::Best};
  for (const auto& [depth, bits] :
       {std::pair{8, 10.8}, {10, 12.8}, {14, 15.9}, {19, 20.6}, {26, 26.8}}) {
    const Composite& best = bestComposite(depth, options);
    EXPECT_EQ(compositeDepth(best.stages, best.closing, options.backend), depth);
    EXPECT_GE(-std::log2(best.errorUpper), bits) << depth;
    // No polynomial of this depth can do better.
    EXPECT_LT(-std::log2(best.errorUpper), depth + 2.84);
  }
}

TEST(Closings, NeverLoseToTheClassicForm) {
  for (const CompositeOptions classic : {CompositeOptions{Backend::OpenFhe, 31, Form::Classic},
                                         {Backend::Lattigo, 3, Form::Classic},
                                         {Backend::OpenFhe, 6, Form::Classic},
                                         {Backend::Lattigo, 20, Form::Classic}}) {
    for (const int depth : {1, 2, 3, 4, 7, 12, 13, 21}) {
      const Composite& best =
          bestComposite(depth, {classic.backend, classic.maxDegree, Form::Best});
      EXPECT_LE(best.errorUpper, bestComposite(depth, classic).errorUpper);
      EXPECT_LE(compositeDepth(best.stages, best.closing, classic.backend), depth);
      EXPECT_EQ(bestComposite(depth, classic).closing, Closing());
    }
  }
}

TEST(Closings, ProofsAreSoundAndClose) {
  Random random(1);
  for (const ReluShape& shape : shapesWithClosings()) {
    SCOPED_TRACE(testing::PrintToString(shape.stageDegrees) + std::to_string(shape.closingDegree));
    const Composite& fit = fitShape(shape);
    const double found = denseError(fit, random);
    EXPECT_LE(found, fit.errorUpper);
    EXPECT_GE(found, 0.9 * fit.errorUpper);
    const SeriesCost cost = shape.cost(Backend::Lattigo);
    EXPECT_EQ(cost.levels, compositeDepth(fit.stages, fit.closing, Backend::Lattigo));
    EXPECT_EQ(cost.products, compositeMultiplications(fit.stages, fit.closing, Backend::Lattigo));
  }
}

TEST(Closings, ProofsFollowAnyChangeOfACoefficient) {
  Random random(2);
  for (const ReluShape& shape : shapesWithClosings()) {
    for (int trial = 0; trial < 3; ++trial) {
      Composite edited = fitShape(shape);
      std::vector<double>& series = edited.closing.series;
      series[random() % series.size()] += edited.errorUpper * uniform(random, -30, 30);
      EXPECT_LE(denseError(edited, random), proveComposite(edited.stages, edited.closing));
    }
  }
}

TEST(Closings, OfNoKnownFormHaveNoProof) {
  const Composite& refitted = fitShape({{7}, 7});
  const std::vector<double>& series = refitted.closing.series;
  EXPECT_EQ(proveComposite(refitted.stages, {series, -0.5}), kInfinity);
  EXPECT_EQ(proveComposite(refitted.stages, {{0, 1, 0, 0, 0, 0}}), kInfinity);
  EXPECT_EQ(proveComposite({{0, 1.5}}, refitted.closing), kInfinity);
  EXPECT_EQ(proveComposite({{0.1, 0.5}}, refitted.closing), kInfinity);
  for (const double lowerEnd : {-2.0, 0.0, std::nan("")})
    EXPECT_EQ(proveComposite({}, {series, lowerEnd}), kInfinity);
  EXPECT_EQ(proveComposite({}, {{0, std::nan(""), 1}}), kInfinity);
  EXPECT_EQ(proveComposite({}, {std::vector<double>(kMaxSingleDegree + 2)}), kInfinity);
}

}  // namespace
}  // namespace ligar::test
