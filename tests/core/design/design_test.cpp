#include "core/design/polynomial_network.h"
#include "core/encryption/find_design.h"
#include "core/network/evaluation.h"
#include "core/numeric/input_error.h"
#include "tests/support/design_check.h"
#include "tests/support/paper_network.h"

namespace ligar::test {
namespace {

class SmallDesign : public testing::Test {
 protected:
  DesignResult find(const DesignOptions& options) const {
    return findDesign(network, samples, options).value();
  }
  bool verifies(const Design& design) const {
    return verifyDesign(network, samples, design).value().holds;
  }

  Random random{61};
  Network network = randomNetwork(random, {{3, 10, 10, 10, 2}});
  Samples samples = randomSamples(random, 30, 3);
};

TEST(Design, ThePolynomialNetworkStaysWithinItsCertificate) {
  Random random(62);
  for (int trial = 0; trial < 40; ++trial) {
    SCOPED_TRACE(trial);
    const Network network = randomNetwork(random, randomShape(random));
    const Samples samples = randomSamples(random, 1 + random() % 6, network.inputSize());
    const DesignOptions options{
        .region = {trial % 3 * 0.05},
        .outputTolerance = std::pow(10, uniform(random, -4, -0.5)),
        .margin = trial % 2 == 0 ? 1.0 : 2.0,
        .composite = {.backend = trial % 4 == 0 ? Backend::OpenFhe : Backend::Lattigo,
                      .form = trial % 5 < 3 ? Form::Classic : Form::Best},
        .scales = trial % 7 < 5 ? Scales::Neuron : Scales::Auto};
    const DesignResult result = findDesign(network, samples, options).value();
    ASSERT_TRUE(result.verdict.holds) << result.verdict.failure;
    ASSERT_EQ(verifyDesign(network, samples, result.design).value().provenError,
              result.verdict.provenError);
    expectWithinCertificate(network, samples, result);
  }
}

TEST_F(SmallDesign, VerificationRejectsWhatBreaksTheBound) {
  const Design design =
      find({.composite = {.form = Form::Classic}, .scales = Scales::Neuron}).design;
  ASSERT_TRUE(verifies(design));
  const auto& roles = design.layers[1].roles;
  const std::size_t neuron = std::ranges::find(roles, NeuronRole::Polynomial) - roles.begin();
  const std::vector<std::function<void(LayerDesign&)>> changes{
      [](LayerDesign& layer) { layer.stages.back()[3] += 0.01; },
      [](LayerDesign& layer) { layer.stages.front()[1] *= 1.05; },
      [](LayerDesign& layer) { layer.stages.front()[0] = 1e-3; },
      [](LayerDesign& layer) { layer.stages.pop_back(); },
      [&](LayerDesign& layer) { layer.scales[neuron] /= 10; },
      [&](LayerDesign& layer) { layer.scales[neuron] *= 1e4; },
      [&](LayerDesign& layer) { layer.scales[neuron] *= -1; },
      [&](LayerDesign& layer) { layer.scales[neuron] = std::nan(""); },
      [](LayerDesign& layer) { std::ranges::fill(layer.roles, NeuronRole::UpperPiece); }};
  for (std::size_t index = 0; index < changes.size(); ++index) {
    Design changed = design;
    changes[index](changed.layers[1]);
    EXPECT_FALSE(verifies(changed)) << index;
  }
  EXPECT_THROW(verifyDesign(randomNetwork(random, {{3, 4, 2}}), samples, design), InputError);
}

TEST_F(SmallDesign, AnImpossibleToleranceNamesOneThatWorks) {
  const DesignResult result = find({.outputTolerance = 1e-13});
  EXPECT_FALSE(result.verdict.holds);
  EXPECT_TRUE(find({.outputTolerance = result.smallestTolerance.value()}).verdict.holds);
}

TEST_F(SmallDesign, AnImpossibleErrorLimitNamesOneThatWorks) {
  const DesignResult result = find({.errorLimit = 1e-15});
  EXPECT_FALSE(result.verdict.holds);
  EXPECT_FALSE(verifies(result.design));
  const DesignResult neither = find({.errorLimit = 1e-15, .outputTolerance = 1e-15});
  EXPECT_TRUE(find({.errorLimit = neither.smallestErrorLimit.value(),
                    .outputTolerance = neither.smallestTolerance.value()})
                  .verdict.holds);
  EXPECT_TRUE(find({.errorLimit = result.smallestErrorLimit.value()}).verdict.holds);
}

TEST_F(SmallDesign, TheReverseQuestionAgreesWithTheForwardOne) {
  const int depth = designCost(network, find({}).design).depth;
  const DesignResult same = find({.depthLimit = depth});
  ASSERT_TRUE(verifies(same.design));
  EXPECT_LE(designCost(network, same.design).depth, depth);
  EXPECT_LE(same.verdict.provenError.value(), 0.01);
  EXPECT_GT(find({.depthLimit = depth - 1}).verdict.provenError.value(), 0.01);
  EXPECT_FALSE(find({.depthLimit = 2}).verdict.holds);
}

TEST_F(SmallDesign, ANoiseReserveIsPartOfEveryError) {
  const DesignResult result = find({.noiseReserve = 3e-4});
  ASSERT_TRUE(result.verdict.holds);
  for (const auto& layer : result.verdict.epsilon) EXPECT_GE(std::ranges::min(layer), 3e-4);
  EXPECT_GT(designCost(network, result.design).depth, designCost(network, find({}).design).depth);
}

TEST_F(SmallDesign, CountsLevelsAndBootstraps) {
  const CompositeOptions classic{.form = Form::Classic};
  Design design = find({.composite = classic}).design;
  for (LayerDesign& layer : design.layers) layer.stages = bestComposite(9, classic).stages;
  EXPECT_EQ(designCost(network, design).depth, 27);
  EXPECT_EQ(designCost(network, design).depthWithLinear, 31);
  EXPECT_EQ(countBootstraps(network, design, 31), 0);
  EXPECT_EQ(countBootstraps(network, design, 10), 3);
  EXPECT_EQ(countBootstraps(network, design, 3), std::nullopt);
}

TEST_F(SmallDesign, ASmallMarginLetsUnseenSamplesEscape) {
  const Samples unseen = randomSamples(random, 500, 3);
  const HoldoutReport narrow = testOnHoldout(network, find({.margin = 1}).design, unseen).value();
  EXPECT_GT(narrow.escaped, 20);
  EXPECT_GT(narrow.largestReach, 1);
  const HoldoutReport wide = testOnHoldout(network, find({.margin = 4}).design, unseen).value();
  EXPECT_EQ(wide.escaped, 0);
  EXPECT_NEAR(wide.escapeRateBound, 1 - std::pow(0.05, 1.0 / 500), 1e-9);
}

using PaperDesign = SharedDataTest;

TEST_F(PaperDesign, IsCertifiedAndNoTestImageEscapes) {
  const Network network = paperNetwork();
  const DesignResult result = findDesign(network, paperSamples(1000), {}).value();
  ASSERT_TRUE(result.verdict.holds);
  EXPECT_LE(designCost(network, result.design).depth, 130);
  const Samples holdout = readSamples(sharedData("mnist/t10k-images-idx3-ubyte.gz"),
                                      {.labels = sharedData("mnist/t10k-labels-idx1-ubyte.gz")});
  const HoldoutReport report = testOnHoldout(network, result.design, holdout).value();
  EXPECT_EQ(report.escaped, 0);
  EXPECT_EQ(report.exceeded, 0);
  EXPECT_EQ(report.accuracyAfter, 0.9689);
}

TEST_F(SmallDesign, DefaultsToTheBestFormAndToMargin1OnABox) {
  const DesignOptions onSamples = find({}).design.options;
  EXPECT_EQ(onSamples.composite.form, Form::Best);
  EXPECT_EQ(onSamples.scales, Scales::Auto);
  EXPECT_EQ(onSamples.margin, 2);
  samples = samplesFromBoxes({{{-1, 1}, {-1, 1}, {-1, 1}}}, {});
  EXPECT_EQ(find({}).design, find({.margin = 1}).design);
  EXPECT_EQ(find({.margin = 2}).design.options.margin, 2);
}

TEST_F(SmallDesign, BlamesAFailedDepthLimitOnTheLimit) {
  for (const bool onBox : {false, true}) {
    if (onBox) samples = samplesFromBoxes({{{-1, 1}, {-1, 1}, {-1, 1}}}, {});
    const int leastDepth = find({.depthLimit = 1}).smallestDepthLimit.value();
    for (const int limit : {1, leastDepth - 1}) {
      EXPECT_EQ(find({.depthLimit = limit}).verdict.failure,
                "No design fits the depth limit of " + std::to_string(limit) +
                    ". The least depth is " + std::to_string(leastDepth) + '.');
    }
  }
}

TEST(Design, HoldsWithLayersThatAreUnreadOrConstant) {
  Random random(63);
  for (int trial = 0; trial < 24; ++trial) {
    SCOPED_TRACE(trial);
    Network network = randomNetwork(
        random, {{3, 4, 4, 4, 4, 2}, trial % 2 == 0, 1, trial % 3 == 0 ? gelu() : relu()});
    // Without its terms, this layer or the output is constant, and may leave its sources unread.
    const std::size_t cutIndex = trial % 5;
    (cutIndex < 4 ? network.layers[cutIndex].potential : network.output).terms.clear();
    const Samples samples = randomSamples(random, 3, 3);
    const DesignResult result = findDesign(network, samples, {.region = {0.2}}).value();
    ASSERT_TRUE(result.verdict.holds) << result.verdict.failure;
    expectWithinCertificate(network, samples, result);
    const Samples box = samplesFromBoxes({{{-1, 1}, {-1, 1}, {-1, 1}}}, {});
    EXPECT_TRUE(findDesign(network, box, {}).value().verdict.holds);
  }
}

}  // namespace
}  // namespace ligar::test
