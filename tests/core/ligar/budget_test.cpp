#include "core/ligar/budget.h"

#include <gtest/gtest.h>

#include "core/numeric/input_error.h"
#include "core/numeric/parallel.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

class BudgetByMethod : public testing::TestWithParam<Method> {};

TEST_P(BudgetByMethod, NoOutputErrorExceedsAnyCertifiedIteration) {
  Random random(31);
  for (int trial = 0; trial < 60; ++trial) {
    SCOPED_TRACE(trial);
    const Network network = randomNetwork(random, randomShape(random));
    const Samples samples = randomSamples(random, 1 + random() % 8, network.inputSize());
    BudgetOptions options{.method = GetParam(),
                          .outputTolerance = std::pow(10, uniform(random, -3, 0.5))};
    options.region.radius = trial % 3 == 0 ? 0 : std::pow(10, uniform(random, -3, -0.5));
    const Budget budget = allocateBudget(network, samples, options);
    ASSERT_TRUE(budget.certified());
    for (int draw = 0; draw < 30; ++draw) {
      const Iteration& iteration = draw % 2 == 0
                                       ? budget.bestIteration()
                                       : budget.iterations[random() % budget.iterations.size()];
      if (!iteration.certified()) continue;
      ASSERT_GE(iteration.totalDegree, budget.bestIteration().totalDegree);
      ASSERT_LE(iteration.certifiedError.value(), options.outputTolerance);
      const auto input =
          randomInput(random, samples.values.row(draw % samples.size()), options.region);
      ASSERT_LE(largestSampledError(random, network, input, iteration.epsilon),
                iteration.certifiedError.value());
    }
  }
}

TEST_P(BudgetByMethod, ResultsAreIdenticalForAnyNumberOfThreads) {
  Random random(32);
  const Network network = randomNetwork(random, {{6, 20, 20, 20, 20, 3}});
  const Samples samples = randomSamples(random, 300, 6);
  const auto runWith = [&](std::size_t threads) {
    setThreadCount(threads);
    return allocateBudget(network, samples, {.method = GetParam(), .region = {0.03}});
  };
  const Budget single = runWith(1);
  for (const std::size_t threads : {2, 5, 0}) {
    const Budget other = runWith(threads);
    ASSERT_EQ(other.iterations.size(), single.iterations.size());
    EXPECT_EQ(other.bestIteration().epsilon, single.bestIteration().epsilon);
    EXPECT_EQ(other.bestIteration().estimate.upper, single.bestIteration().estimate.upper);
    EXPECT_EQ(other.bestIteration().estimate.lipschitz, single.bestIteration().estimate.lipschitz);
  }
}

TEST_P(BudgetByMethod, StoppingKeepsTheCertifiedIteration) {
  Random random(33);
  const Network network = randomNetwork(random, {{4, 10, 10, 10, 2}});
  std::stop_source stop;
  const Budget budget =
      allocateBudget(network, randomSamples(random, 20, 4), {.method = GetParam()},
                     {stop.get_token()}, [&](const Budget& soFar) {
                       if (soFar.certified()) stop.request_stop();
                     });
  ASSERT_TRUE(budget.certified());
  EXPECT_EQ(budget.best, budget.iterations.size() - 1);
}

TEST_P(BudgetByMethod, OverflowCertifiesNothing) {
  Random random(34);
  const Network network = randomNetwork(random, {{2, 4, 4, 1}});
  const Budget budget = allocateBudget(network, randomSamples(random, 2, 2),
                                       {.method = GetParam(), .region = {1e200}});
  EXPECT_FALSE(budget.certified());
  EXPECT_EQ(budget.iterations.back().estimate.overflowedLayer, 0);
}

TEST_P(BudgetByMethod, ANetworkWithoutActivationsCostsNothing) {
  Random random(35);
  const Budget budget = allocateBudget(randomNetwork(random, {{3, 2}}), randomSamples(random, 2, 3),
                                       {.method = GetParam()});
  ASSERT_TRUE(budget.certified());
  EXPECT_EQ(budget.bestIteration().totalDegree, 0);
}

INSTANTIATE_TEST_SUITE_P(Methods, BudgetByMethod, testing::Values(Method::Paper, Method::Tight));

TEST(BudgetOptions, RefusesUnusableValues) {
  EXPECT_THROW(BudgetOptions{.outputTolerance = 0}.validate(), InputError);
  EXPECT_THROW(BudgetOptions{.errorLimit = std::nan("")}.validate(), InputError);
  EXPECT_THROW(BudgetOptions{.region = {-1}}.validate(), InputError);
}

}  // namespace
}  // namespace ligar::test
