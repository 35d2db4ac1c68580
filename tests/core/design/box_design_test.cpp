#include <gmock/gmock.h>

#include "core/design/design_advice.h"
#include "core/design/search_effort.h"
#include "core/encryption/find_design.h"
#include "core/numeric/parallel.h"
#include "core/numeric/vector_dispatch.h"
#include "tests/support/design_check.h"

namespace ligar::test {
namespace {

Samples unitBox(const Network& network) {
  return samplesFromBoxes({std::vector<Interval>(network.inputSize(), {-1, 1})}, {});
}

DesignOptions bestOnBox(double tolerance) {
  return {.outputTolerance = tolerance, .margin = 1, .composite = {.form = Form::Best}};
}

/// The largest error on a grid over a box of two inputs.
double errorOnGrid(const Network& network, const Design& design) {
  constexpr std::size_t kSide = 41;
  Matrix inputs(kSide * kSide, 2);
  for (std::size_t row = 0; row < inputs.rows(); ++row) {
    const std::size_t line = row / kSide;
    inputs(row, 0) = 2.0 * static_cast<double>(row % kSide) / (kSide - 1) - 1;
    inputs(row, 1) = 2.0 * static_cast<double>(line) / (kSide - 1) - 1;
  }
  const Matrix exact = evaluate(network, inputs);
  const PolynomialRun run = runPolynomials(network, design, inputs);
  EXPECT_EQ(std::ranges::count(run.escaped, 1), 0);
  double largest = 0;
  for (std::size_t i = 0; i < exact.values().size(); ++i)
    largest = std::max(largest, std::abs(run.outputs.data()[i] - exact.data()[i]));
  return largest;
}

TEST(BoxDesign, HoldsOnADenseGridInEveryForm) {
  const std::vector activations{relu(),          relu(), leakyRelu(0.1),
                                leakyRelu(-0.5), gelu(), hyperbolicTangent()};
  int mirrored = 0;
  int refitted = 0;
  for (int trial = 0; trial < 18; ++trial) {
    SCOPED_TRACE(trial);
    Random random(40 + trial);
    NetworkShape shape = randomShape(random);
    shape.widths.front() = 2;
    shape.activation = activations[trial % activations.size()];
    const Network network = randomNetwork(random, shape);
    DesignOptions options = bestOnBox(std::pow(10, uniform(random, -4, 0)));
    options.composite.backend = trial % 4 == 0 ? Backend::OpenFhe : Backend::Lattigo;
    const DesignResult result = findDesign(network, unitBox(network), options).value();
    ASSERT_TRUE(result.verdict.holds) << result.verdict.failure;
    const double proven = result.verdict.provenError.value();
    EXPECT_LE(errorOnGrid(network, result.design), proven + 1e-12);
    EXPECT_LE(result.worstFoundError.value(), proven + 1e-12);
    EXPECT_EQ(verifyDesign(network, unitBox(network), result.design).value().provenError, proven);
    for (const LayerDesign& layer : result.design.layers) {
      mirrored += std::ranges::min(layer.scales) < 0;
      refitted += !layer.stages.empty() && !layer.closing.series.empty();
    }
  }
  EXPECT_GT(mirrored, 2);
  EXPECT_GT(refitted, 2);
}

class BoxSearch : public testing::Test {
 protected:
  DesignResult designed(const DesignOptions& options, const SearchEffort& effort = {}) const {
    return searchDesign(network_, box_, options, effort, {}).value();
  }
  bool verifies(const Design& design) const {
    return verifyDesign(network_, box_, design).value().holds;
  }

  Random random_{3};
  Network network_ = randomNetwork(random_, {{6, 60, 30, 30, 2}});
  Samples box_ = unitBox(network_);
  DesignOptions within24_{
      .errorLimit = 1e6, .margin = 1, .composite = {.form = Form::Best}, .depthLimit = 24};
};

TEST_F(BoxSearch, ShowsAFirstDesignAndThenRefinesIt) {
  std::vector<double> errors;
  const DesignResult result = designed(within24_, {.onCertified = [&](const DesignResult& early) {
                                         EXPECT_TRUE(verifies(early.design));
                                         errors.push_back(early.verdict.provenError.value());
                                       }});
  ASSERT_GE(errors.size(), 2);
  EXPECT_TRUE(std::ranges::is_sorted(errors, std::greater()));
  EXPECT_EQ(result.verdict.provenError, errors.back());
  EXPECT_LT(errors.back(), designed(within24_, {.refines = false}).verdict.provenError);
  EXPECT_EQ(designCost(network_, result.design).depth, 24);
  expectWithinCertificate(network_, box_, result);

  Design jacobianOnly = result.design;
  jacobianOnly.errorBound = ErrorBound::Jacobian;
  EXPECT_FALSE(verifies(jacobianOnly));
}

TEST_F(BoxSearch, IsTheSameOnAnyThreadsAndVerifiesOnAnyProcessor) {
  const Design design = designed(within24_).design;
  setThreadCount(1);
  EXPECT_EQ(designed(within24_).design, design);
  setThreadCount(0);
  const VectorLevel own = std::exchange(vectorLevel, VectorLevel::Baseline);
  EXPECT_TRUE(verifies(design));
  vectorLevel = own;
}

TEST_F(BoxSearch, AMirrorOrAnIntervalThatIsWrongFails) {
  const Design design = designed(within24_).design;
  ASSERT_GT(design.layers[0].closing.lowerEnd, -1);
  Design flipped = design;
  for (double& scale : flipped.layers[0].scales) scale = -scale;
  EXPECT_FALSE(verifies(flipped));
  Design stretched = design;
  stretched.layers[0].closing.lowerEnd = -1;
  EXPECT_FALSE(verifies(stretched));
  Design refitted = designed(bestOnBox(1e-4)).design;
  ASSERT_FALSE(refitted.layers[0].stages.empty());
  refitted.layers[0].scales[0] *= -1;
  EXPECT_FALSE(verifies(refitted));
}

TEST_F(BoxSearch, TakesFewerLevelsThanTheClassicFormAndNoMoreThanItsFirstLook) {
  DesignOptions options = bestOnBox(0.01);
  const int best = designCost(network_, designed(options).design).depth;
  EXPECT_LE(best, wholeBoxCost(network_, box_, options, {}).value().depth.value());
  options.composite.form = Form::Classic;
  EXPECT_LE(best + 6, designCost(network_, designed(options).design).depth);
}

TEST_F(BoxSearch, TakesOnlyThePartWithinTheClipLimits) {
  DesignOptions options = bestOnBox(0.01);
  const int unclipped = designCost(network_, designed(options).design).depth;
  box_ = samplesFromBoxes({std::vector<Interval>(6, {-1, 255})}, {});
  options.region.clip = {-1, 1};
  const DesignResult result = designed(options);
  ASSERT_TRUE(result.verdict.holds);
  EXPECT_LE(designCost(network_, result.design).depth, unclipped + 1);
}

TEST_F(BoxSearch, NamesTheLayerForWhichTheBoxIsTooWide) {
  box_ = samplesFromBoxes({std::vector<Interval>(6, {-1e8, 1e8})}, {});
  const DesignResult result = designed({.errorLimit = 1e6, .margin = 1});
  ASSERT_FALSE(result.verdict.holds);
  EXPECT_THAT(describe(designFailure(result, box_)),
              testing::ContainsRegex(
                  "too wide for layer 3.*can be met is.*a smaller box or a design on samples"));
}

TEST(BestForm, TakesTheFewestProductsAmongEqualDepths) {
  const Affine copy{{{0, LinearMap::identity(1)}}, {0}};
  const Network network{{1}, {{copy, relu()}}, {{{1, LinearMap::identity(1)}}, {0}}};
  const auto costAt = [&](double tolerance) {
    return designCost(network,
                      findDesign(network, unitBox(network), bestOnBox(tolerance)).value().design);
  };
  // Only the single polynomial of degree 254 meets the first.
  const DesignCost tight = costAt(5.6e-4);
  const DesignCost loose = costAt(1e-3);
  EXPECT_EQ(tight.depth, 8);
  EXPECT_EQ(loose.depth, 8);
  EXPECT_EQ(tight.multiplications, 29);
  EXPECT_EQ(loose.multiplications, 20);
}

}  // namespace
}  // namespace ligar::test
