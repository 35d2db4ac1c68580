#include "core/export/design_file.h"

#include <set>

#include "core/design/design_advice.h"
#include "core/encryption/find_design.h"
#include "core/network/weights_digest.h"
#include "core/support/files.h"
#include "tests/support/random_network.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

class DesignFile : public testing::Test {
 protected:
  Network networkOf(const ActivationPtr& activation) const {
    Random same = random_;
    return randomNetwork(same, {.widths = {3, 5, 4, 2}, .activation = activation});
  }

  StoredDesign stored(const Network& network, const DesignResult& result) const {
    writeFile(folder_ / "design.json", designText({network, samples_}, result, nullptr));
    return readDesign(folder_ / "design.json");
  }

  Random random_{1};
  Samples samples_ = randomSamples(random_, 6, 3);
  ScratchFolder folder_;
};

TEST_F(DesignFile, RoundTripsAndVerifiesForEveryActivation) {
  for (const ActivationPtr& activation : everyActivation()) {
    SCOPED_TRACE(activation->name());
    const Network network = networkOf(activation);
    const DesignResult result = findDesign(network, samples_, {}).value();
    const StoredDesign read = stored(network, result);
    EXPECT_EQ(read.design.layers, result.design.layers);
    EXPECT_TRUE(verifyStored(network, samples_, read).value().holds);
    EXPECT_THAT(designText({network, samples_}, result, nullptr),
                testing::HasSubstr('"' + std::string(activation->name()) + '"'));
  }
}

TEST_F(DesignFile, AnAlteredSeriesDoesNotPass) {
  const Network network = networkOf(gelu());
  DesignResult result = findDesign(network, samples_, {}).value();
  LayerDesign& layer = result.design.layers[1];
  layer.series[0] += 0.5;
  EXPECT_FALSE(verifyStored(network, samples_, stored(network, result)).value().holds);
  layer.stages = {{0, 1}};
  EXPECT_THAT([&] { stored(network, result); }, refuses("layers[1].stages", "series"));
  layer.series.resize(kMaxSeriesDegree + 2);
  EXPECT_THAT([&] { stored(network, result); }, refuses("layers[1].series", "1024"));
}

TEST_F(DesignFile, TheDigestTellsActivationsAndInputLimitsApart) {
  std::set<std::string> digests;
  for (const ActivationPtr& activation : everyActivation()) {
    Network network = networkOf(activation);
    digests.insert(weightsDigest(network));
    for (const double limit : {1.0, 2.0}) {
      network.inputLimits.assign(3, {0, limit});
      digests.insert(weightsDigest(network));
    }
  }
  EXPECT_EQ(digests.size(), 3 * everyActivation().size());
}

TEST_F(DesignFile, TheSuggestedMarginJustSufficesForASmoothLayer) {
  const Network network =
      randomNetwork(random_, {.widths = {3, 8, 2}, .activation = hyperbolicTangent()});
  Samples far = samples_;
  for (double& value : far.values.values()) value *= 10;
  const auto escapesWith = [&](double margin) {
    const Design design = findDesign(network, samples_, {.margin = margin}).value().design;
    return testOnHoldout(network, design, far).value().escaped;
  };
  const DesignResult result = findDesign(network, samples_, {}).value();
  const double margin =
      sufficientMargin(result, testOnHoldout(network, result.design, far).value()).value();
  EXPECT_EQ(escapesWith(margin), 0);
  EXPECT_GT(escapesWith(0.9 * margin), 0);
}

}  // namespace
}  // namespace ligar::test
