#include <gmock/gmock.h>

#include "core/design/escape_remedies.h"
#include "core/encryption/find_design.h"
#include "tests/support/design_check.h"

namespace ligar::test {
namespace {

/// Heavy tails, so that a few samples stand out.
Samples spikySamples(Random& random, std::size_t count, std::size_t width) {
  Samples samples = randomSamples(random, count, width);
  for (double& value : samples.values.values()) value = std::pow(value, 9) * 4;
  return samples;
}

TEST(LeftOutSamples, CountsWhatDesignsOnTheRestWouldLetEscape) {
  std::size_t total = 0;
  for (int trial = 0; trial < 6; ++trial) {
    SCOPED_TRACE(trial);
    Random random(trial);
    const Network network =
        randomNetwork(random, {{5, 7, 6, 2}, trial % 2 == 0, 0.5, trial < 4 ? relu() : silu()});
    const Samples samples = spikySamples(random, 10, 5);
    const DesignOptions options{.outputTolerance = 1e-5,
                                .margin = 1.3,
                                .scales = trial % 3 == 0 ? Scales::Layer : Scales::Neuron};
    std::size_t escaped = 0;
    for (std::size_t left = 0; left < samples.size(); ++left) {
      std::vector<std::size_t> rest = everySample(samples);
      std::erase(rest, left);
      const Design design = findDesign(network, samples.select(rest), options).value().design;
      escaped +=
          testOnHoldout(network, design, samples.select({&left, 1})).value().largestReach > 1;
    }
    EXPECT_EQ(findDesign(network, samples, options).value().escapeEstimate.value().escaped,
              escaped);
    total += escaped;
  }
  EXPECT_GE(total, 6);
}

class SparseSamples : public testing::Test {
 protected:
  DesignResult designed(const DesignOptions& options, std::size_t used = 40) const {
    return findDesign(network_, samples_.first(used), options).value();
  }
  HoldoutReport tested(const DesignResult& result) const {
    return testOnHoldout(network_, result.design, unseen_).value();
  }

  Random random_{2};
  Network network_ = randomNetwork(random_, {{30, 60, 2}, false, 0.08});
  Samples samples_ = spikySamples(random_, 600, 30);
  Samples unseen_ = spikySamples(random_, 300, 30);
};

TEST_F(SparseSamples, ShareARangeOnlyWhileTheyAreFew) {
  const DesignResult own = designed({.scales = Scales::Neuron});
  const DesignResult shared = designed({});
  EXPECT_GT(tested(own).escaped, 10);
  EXPECT_GT(own.escapeEstimate.value().escaped, 0);
  EXPECT_THAT(shared.sharedLayers, testing::ElementsAre(true));
  EXPECT_EQ(tested(shared).escaped, 0);
  expectWithinCertificate(network_, samples_, shared);
  EXPECT_THAT(designed({.scales = Scales::Auto}, 600).sharedLayers, testing::ElementsAre(false));
  EXPECT_THAT(designed({.margin = 1, .scales = Scales::Auto}).sharedLayers,
              testing::ElementsAre(false));
}

TEST_F(SparseSamples, CountOnceHoweverOftenTheyOccur) {
  const EscapeEstimate once = designed({}).escapeEstimate.value();
  std::vector<std::size_t> twice(80);
  for (std::size_t i = 0; i < twice.size(); ++i) twice[i] = i % 40;
  samples_ = samples_.select(twice);
  const EscapeEstimate doubled = designed({}, 80).escapeEstimate.value();
  EXPECT_EQ(doubled.count, 40);
  EXPECT_EQ(doubled.escaped, once.escaped);
}

TEST_F(SparseSamples, ThatTheCoverageLeavesOutStillCount) {
  const DesignResult result = designed({.coverage = 0.25});
  const std::size_t uncovered =
      testOnHoldout(network_, result.design, samples_.first(40)).value().escaped;
  EXPECT_GT(uncovered, 0);
  EXPECT_EQ(result.escapeEstimate.value().count, 40);
  EXPECT_GE(result.escapeEstimate.value().escaped, uncovered);
}

TEST_F(SparseSamples, KeepTheirOwnRangesWhereSharedOnesWouldFail) {
  const double least = designed({.outputTolerance = 1e-15}).smallestTolerance.value();
  EXPECT_FALSE(designed({.outputTolerance = least, .scales = Scales::Layer}).verdict.holds);
  const DesignResult result = designed({.outputTolerance = least, .scales = Scales::Auto});
  EXPECT_TRUE(result.verdict.holds);
  EXPECT_TRUE(escapeWarning(result, nullptr));
}

TEST_F(SparseSamples, GetOnlyRemediesThatWork) {
  const DesignOptions options{.scales = Scales::Neuron};
  const DesignResult result = designed(options);
  const HoldoutReport report = tested(result);
  std::vector<Remedy> offered;
  const auto check = [&](const WorkingRemedy& found) {
    offered.push_back(found.remedy);
    const DesignResult changed =
        designed(found.options, found.remedy == Remedy::MoreSamples ? 600 : 40);
    EXPECT_EQ(designCost(network_, changed.design).depth, found.depth);
    EXPECT_FALSE(holdoutFailure(changed, tested(changed)));
  };
  tryRemedies({network_, samples_, 40, options, result, &unseen_, &report}, check, {});
  EXPECT_THAT(offered, testing::Contains(Remedy::SharedScales));
  EXPECT_THAT(describe(escapeWarning(result, nullptr).value()),
              testing::HasSubstr("of 40 samples would"));
}

}  // namespace
}  // namespace ligar::test
