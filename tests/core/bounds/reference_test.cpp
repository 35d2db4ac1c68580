#include <fstream>
#include <nlohmann/json.hpp>

#include "core/bounds/estimate.h"
#include "tests/support/paper_network.h"

namespace ligar::test {
namespace {

void expectClose(const LayerValues& actual, const LayerValues& expected, const std::string& what) {
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t layer = 0; layer < expected.size(); ++layer) {
    double largest = 0;
    double difference = 0;
    for (std::size_t i = 0; i < expected[layer].size(); ++i) {
      largest = std::max(largest, std::abs(expected[layer][i]));
      difference = std::max(difference, std::abs(actual[layer][i] - expected[layer][i]));
    }
    EXPECT_LE(difference, 1e-7 * largest) << what << ", layer " << layer;
  }
}

class ReferenceBounds : public SharedDataTest, public testing::WithParamInterface<const char*> {};

TEST_P(ReferenceBounds, AgreeWithAnIndependentImplementation) {
  const auto reference = nlohmann::json::parse(
      std::ifstream(sharedData(std::string("reference/bounds-dx") + GetParam() + ".json")));
  const Network network = paperNetwork();
  const Samples samples = paperSamples(100);
  const LayerValues domain = layerValues(network, reference["delta_eps"]);
  for (const auto& [name, method] : {std::pair{"forward", RangeMethod::Forward},
                                     {"fastlin", RangeMethod::FastLin},
                                     {"crown", RangeMethod::Crown}}) {
    BoundsOptions options{{reference["delta_x"]}, method, LipschitzMethod::Interval};
    const auto& expected = reference[name];
    const Estimate cheap = estimateBounds(network, samples, domain, options).value();
    expectClose(cheap.lower, expected["lower"], name + std::string(" lower"));
    expectClose(cheap.upper, expected["upper"], name + std::string(" upper"));
    expectClose(cheap.lipschitz, expected["lipschitz_interval"], name + std::string(" interval"));
    options.lipschitz = LipschitzMethod::Linear;
    expectClose(estimateBounds(network, samples, domain, options).value().lipschitz,
                expected["lipschitz_linear"], name + std::string(" linear"));
  }
}

INSTANTIATE_TEST_SUITE_P(DeltaX, ReferenceBounds, testing::Values("0", "0.001", "0.01"));

}  // namespace
}  // namespace ligar::test
