#include "core/ligar/budget.h"
#include "tests/support/paper_network.h"

namespace ligar::test {
namespace {

struct PaperRow {
  double inputRadius;
  std::vector<std::size_t> stable;
};

void PrintTo(const PaperRow& row, std::ostream* stream) {
  *stream << row.inputRadius;
}

class PaperResults : public SharedDataTest, public testing::WithParamInterface<PaperRow> {};

// The errors of a whole run end up too small to matter, so one pass with almost none gives the row.
TEST_P(PaperResults, StableNeuronsAreThoseOfTable1) {
  const Network network = paperNetwork();
  const BoundsOptions options{
      {GetParam().inputRadius}, RangeMethod::Forward, LipschitzMethod::Interval};
  const auto estimate =
      estimateBounds(network, paperSamples(1000), layerValues(network, 1e-12), options);
  EXPECT_EQ(stableCounts(network, estimate.value()), GetParam().stable);
}

INSTANTIATE_TEST_SUITE_P(DeltaX, PaperResults,
                         testing::Values(PaperRow{0, {23, 11, 53, 81, 238, 162}},
                                         PaperRow{0.001, {23, 11, 53, 76, 161, 0}},
                                         PaperRow{0.01, {17, 7, 0, 0, 0, 0}},
                                         PaperRow{0.1, {0, 0, 0, 0, 0, 0}}));

using PaperTotals = SharedDataTest;

// Runs at a larger δx take minutes, so the benchmarks report those.
TEST_F(PaperTotals, AreThoseOfAnIndependentImplementation) {
  for (const auto& [radius, total] : {std::pair{0.0, 1.02e7}, {0.001, 7.99e7}}) {
    const Budget budget = allocateBudget(paperNetwork(), paperSamples(100),
                                         {.method = Method::Paper, .region = {radius}});
    ASSERT_TRUE(budget.certified());
    EXPECT_EQ(budget.stopReason, StopReason::Converged);
    EXPECT_NEAR(budget.bestIteration().totalDegree.value() / total, 1, 0.02);
  }
}

}  // namespace
}  // namespace ligar::test
