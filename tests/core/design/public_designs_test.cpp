#include "core/encryption/find_design.h"
#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/ligar/budget.h"
#include "tests/support/design_check.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

// Too large to be promised a design.
constexpr std::string_view kLeftOut = "dronet";
// Its potentials reach 1e10 where its gradient is 1e10 or more, and the best composite errs by
// 2e-10.
constexpr std::string_view kBeyondComposites = "nn4sys";

std::vector<std::string> publicNetworks() {
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(sharedData("networks"), absent)) {
    const std::string name = entry.path().filename();
    const bool isNetwork =
        name.ends_with(".onnx") || name.ends_with(".onnx.gz") || name.ends_with(".nnet");
    if (isNetwork && !name.starts_with(kLeftOut)) names.push_back(name);
  }
  std::ranges::sort(names);
  // One case is left, to report that the data is absent.
  if (names.empty()) names.emplace_back("absent");
  return names;
}

class PublicDesigns : public SharedDataTest, public testing::WithParamInterface<std::string> {};

TEST_P(PublicDesigns, AreCertifiedAndHold) {
  const Network network = readNetwork(sharedData("networks") / GetParam());
  const Samples samples = readSamples(sharedData("networks") /
                                      (GetParam().substr(0, GetParam().find('.')) + ".inputs.npy"));

  const Budget budget = allocateBudget(network, samples, {});
  ASSERT_TRUE(budget.certified());
  const Iteration& best = budget.bestIteration();

  EXPECT_LE(budget.worstFoundError.value(), best.certifiedError.value());

  const DesignResult result = findDesign(network, samples, {}).value();
  if (GetParam().starts_with(kBeyondComposites)) {
    EXPECT_FALSE(result.verdict.holds);
    EXPECT_GT(result.smallestTolerance.value(), 1);
    const DesignOptions advised{.errorLimit = result.smallestErrorLimit.value(),
                                .outputTolerance = *result.smallestTolerance};
    EXPECT_TRUE(findDesign(network, samples, advised).value().verdict.holds);
    return;
  }
  ASSERT_TRUE(result.verdict.holds) << result.verdict.failure;
  expectWithinCertificate(network, samples, result);
}

INSTANTIATE_TEST_SUITE_P(Manifest, PublicDesigns, testing::ValuesIn(publicNetworks()));

}  // namespace
}  // namespace ligar::test
