#include "core/encryption/find_design.h"
#include "core/import/network_file.h"
#include "tests/support/design_check.h"
#include "tests/support/image_networks.h"
#include "tests/support/refusal.h"

namespace ligar::test {
namespace {

class MeasuredDesign : public testing::Test {
 protected:
  DesignResult measure(DesignOptions options) const {
    options.measured = true;
    return findDesign(network, samples, options).value();
  }
  int depthOf(const DesignResult& result) const { return designCost(network, result.design).depth; }

  Random random{71};
  Network network = parseNetwork(smallResNetBytes(1), "small.onnx");
  Samples samples = randomSamples(random, 20, network.inputSize());
};

TEST_F(MeasuredDesign, ReportsTheErrorThatOccursAndCertifiesNothing) {
  for (const Form form : {Form::Classic, Form::Best}) {
    const DesignResult result = measure({.composite = {.form = form}});
    ASSERT_TRUE(result.isMeasured());
    EXPECT_FALSE(result.verdict.holds || result.verdict.provenError);
    EXPECT_TRUE(result.design.covered.empty());
    const HoldoutReport run = testOnHoldout(network, result.design, samples).value();
    EXPECT_EQ(run.escaped, 0);
    EXPECT_DOUBLE_EQ(result.measurement.value().error, run.largestError);
    EXPECT_LE(run.largestError, result.design.options.outputTolerance / 2);
  }
}

TEST_F(MeasuredDesign, TakesFewerLevelsThanAProof) {
  const DesignResult proven = findDesign(network, samples, {}).value();
  ASSERT_TRUE(proven.verdict.holds);
  expectWithinCertificate(network, samples, proven);
  EXPECT_LT(depthOf(measure({})), depthOf(proven));
  EXPECT_LT(depthOf(measure({.outputTolerance = 0.1})), depthOf(measure({})));
}

TEST_F(MeasuredDesign, ARadiusAddsCorners) {
  EXPECT_EQ(measure({.region = {0.1}}).measurement.value().inputs, 2 * samples.size());
}

TEST_F(MeasuredDesign, ADepthLimitSetsTheTolerance) {
  const DesignResult result = measure({.depthLimit = 40});
  ASSERT_TRUE(result.isMeasured());
  EXPECT_LE(depthOf(result), 40);
  EXPECT_EQ(result.design.options.outputTolerance, 2 * result.measurement.value().error);
}

TEST_F(MeasuredDesign, FailsBelowWhatPolynomialsCanDo) {
  const DesignResult result = measure({.outputTolerance = 1e-15});
  EXPECT_FALSE(result.succeeded());
  EXPECT_THAT(result.verdict.failure, testing::HasSubstr("measured"));
}

TEST_F(MeasuredDesign, SpeaksForNoBox) {
  samples = samplesFromBoxes({std::vector<Interval>(network.inputSize(), {0, 1})}, {});
  EXPECT_THROW(measure({}), InputError);
}

TEST_F(MeasuredDesign, HeedsAStop) {
  std::stop_source source;
  source.request_stop();
  EXPECT_FALSE(findDesign(network, samples, {.measured = true}, {source.get_token()}));
}

}  // namespace
}  // namespace ligar::test
