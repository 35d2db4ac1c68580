#include "core/ligar/warm_start.h"

#include <gtest/gtest.h>

#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

class WarmStart : public testing::Test {
 protected:
  Budget allocateAfter(const Budget& start, const BudgetOptions& options) {
    return allocateFrom(&start, network_, samples_, options, {}, [this](const Budget& soFar) {
      if (soFar.certified()) totals_.push_back(soFar.bestIteration().totalDegree.value());
    });
  }

  Random random_{1};
  Network network_ = randomNetwork(random_, {{4, 6, 5, 2}});
  Samples samples_ = randomSamples(random_, 12, 4);
  std::vector<double> totals_;
};

TEST_F(WarmStart, NeverReportsAWorseTotalThanItStartedFrom) {
  // Algorithm 1 begins far above its final total.
  const BudgetOptions options{.method = Method::Paper};
  const Budget cold = allocateBudget(network_, samples_, options);
  const double least = cold.bestIteration().totalDegree.value();
  ASSERT_GT(cold.iterations.front().totalDegree.value(), least);
  const Budget warm = allocateAfter(cold, options);
  EXPECT_EQ(totals_, std::vector(cold.iterations.size(), least));
  EXPECT_EQ(warm.iterations.size(), cold.iterations.size() + 1);
  EXPECT_EQ(warm.bestIteration().epsilon, cold.bestIteration().epsilon);
  EXPECT_LE(warm.worstFoundError.value(), warm.bestIteration().certifiedError.value());
}

TEST_F(WarmStart, IgnoresAStartThatCertifiesSomethingElse) {
  const BudgetOptions options{.region = {0.01}};
  const Budget cold = allocateBudget(network_, samples_, options);
  for (const Budget& start : {allocateBudget(network_, samples_, {}),
                              allocateBudget(network_, samples_.first(1), options)}) {
    ASSERT_LT(start.bestIteration().totalDegree, cold.bestIteration().totalDegree);
    EXPECT_EQ(allocateAfter(start, options).bestIteration().epsilon, cold.bestIteration().epsilon);
  }
}

}  // namespace
}  // namespace ligar::test
