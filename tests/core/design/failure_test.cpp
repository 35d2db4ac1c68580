#include <gmock/gmock.h>

#include "core/design/design_advice.h"
#include "core/encryption/find_design.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

class Failures : public testing::Test {
 protected:
  DesignResult designed(const DesignOptions& options) const {
    return findDesign(network_, samples_, options).value();
  }

  Random random_{1};
  Network network_ = randomNetwork(random_, {{3, 5, 4, 2}});
  Samples samples_ = randomSamples(random_, 6, 3);
};

TEST_F(Failures, AnOverflowNamesItsLayerAndSamples) {
  network_ = explodingNetwork();
  const Budget budget = allocateBudget(network_, samples_, {});
  const Estimate& estimate = budget.iterations.back().estimate;
  for (const Failure& failure :
       {budgetFailure(budget, samples_), designFailure(designed({}), samples_)}) {
    const auto& overflow = std::get<cause::Overflow>(failure.cause);
    EXPECT_EQ(overflow.layer, estimate.overflowedLayer);
    EXPECT_EQ(overflow.samples, estimate.overflowedSamples);
    EXPECT_THAT(describe(failure),
                testing::HasSubstr("in layer " + std::to_string(overflow.layer + 1) + " ("));
  }
}

TEST_F(Failures, AdviceWorksWhenFollowed) {
  int advised = 0;
  for (int trial = 0; trial < 24; ++trial) {
    SCOPED_TRACE(trial);
    network_ = randomNetwork(random_, {{3, 6, 6, 6, 2}});
    samples_ = randomSamples(random_, 1 + trial % 5, 3);
    DesignOptions options{.errorLimit = std::array{1e-15, 0.1, 30.0}.at(trial % 3),
                          .outputTolerance = 1e-15,
                          .margin = trial % 4 < 2 ? 1.0 : 2.0};
    if (trial % 2 == 0) options.depthLimit = trial % 4;
    const DesignResult result = designed(options);
    if (result.verdict.holds) continue;
    ++advised;
    const Sufficient advice = designFailure(result, samples_).sufficient;
    options.outputTolerance = advice.outputTolerance.value_or(options.outputTolerance);
    options.errorLimit = advice.errorLimit.value_or(options.errorLimit);
    if (advice.depthLimit) options.depthLimit = advice.depthLimit;
    EXPECT_TRUE(designed(options).verdict.holds);
    if (!advice.depthLimit) continue;
    options.depthLimit = *advice.depthLimit - 1;
    EXPECT_FALSE(designed(options).verdict.holds);
  }
  EXPECT_GE(advised, 18);
}

TEST_F(Failures, ADepthThatErrsTooMuchIsNotAdvisedAlone) {
  const Failure failure = designFailure(designed({.errorLimit = 1e-15, .depthLimit = 1}), samples_);
  EXPECT_THAT(describe(failure), testing::ContainsRegex("δε must be at least .* with that δε"));
}

TEST_F(Failures, RemediesAreOnlyThoseThatCanBeFollowed) {
  using enum Remedy;
  const auto remediesFor = [&](DesignOptions options) {
    options.outputTolerance = 1e-15;
    return designFailure(designed(options), samples_).remedies;
  };
  EXPECT_THAT(remediesFor({.margin = 1}), testing::ElementsAre(LowerCoverage, Measured));
  EXPECT_THAT(remediesFor({.region = {0.1}, .noiseReserve = 1e-9}),
              testing::ElementsAre(SmallerRadius, SmallerMargin, LowerCoverage, SmallerNoiseReserve,
                                   Measured));
  samples_ = samplesFromBoxes({{{-1, 1}, {-1, 1}, {-1, 1}}}, {});
  EXPECT_THAT(remediesFor({.margin = 1}), testing::ElementsAre(SmallerBox, SamplesInstead));
}

TEST_F(Failures, ALargeEscapeGetsItsMarginToo) {
  Samples far = samples_;
  for (double& value : far.values.values()) value *= 3000;
  const DesignResult result = designed({});
  const Failure failure =
      holdoutFailure(result, testOnHoldout(network_, result.design, far).value()).value();
  const double margin = failure.sufficient.margin.value();
  EXPECT_GT(margin, 1000);
  EXPECT_EQ(testOnHoldout(network_, designed({.margin = margin}).design, far).value().escaped, 0);

  for (double& value : far.values.values()) value *= 1e6;
  EXPECT_THAT(
      describe(holdoutFailure(result, testOnHoldout(network_, result.design, far).value()).value()),
      testing::HasSubstr("No margin would"));
}

TEST_F(Failures, AVerdictNamesTheNeuronThatMayEscape) {
  Design design = designed({}).design;
  LayerDesign& layer = design.layers[1];
  const auto neuron = std::ranges::find(layer.roles, NeuronRole::Polynomial) - layer.roles.begin();
  layer.scales.at(neuron) = 1e-6;
  const Verdict verdict = verifyDesign(network_, samples_, design).value();
  const auto& escape = std::get<cause::Escape>(verdict.reason->cause);
  EXPECT_EQ(escape.layer, 1);
  EXPECT_EQ(escape.neuron, neuron);
  EXPECT_EQ(escape.scale, 1e-6);
  EXPECT_THAT(verdict.failure,
              testing::StartsWith("Neuron " + std::to_string(neuron + 1) + " of layer 2 "));
}

TEST_F(Failures, RemediesMakeOneSentence) {
  EXPECT_THAT(describe(budgetFailure({}, samples_)),
              testing::EndsWith("degree. Try a smaller δε or a larger δy."));
  EXPECT_THAT(describe(budgetFailure({{.region = {0.1}}}, samples_)),
              testing::EndsWith("degree. Try a smaller δx, a smaller δε or a larger δy."));
}

}  // namespace
}  // namespace ligar::test
