#include "core/study/run.h"

#include <gtest/gtest.h>

#include "core/study/examples.h"
#include "core/study/inputs.h"
#include "core/study/parameters.h"

namespace ligar::test {
namespace {

TEST(Runs, TrialsStayWithinTheCertificateAndAimingBeatsChance) {
  const Inputs inputs = readInputs({InputSources::ofExample("fashion")});
  ligar::Run run{.options = {.outputTolerance = 2}, .sampleCount = 100};
  ASSERT_TRUE(completeRun(run, {.trials = true}, inputs));
  const AbstractionTrials& trials = run.onSamples.value();
  EXPECT_EQ(trials.sampleCount, 100);
  EXPECT_GT(trials.randomSigns.largestError, 0);
  EXPECT_GT(trials.worstFound.largestError, 2 * trials.randomSigns.largestError);
  EXPECT_LE(trials.worstFound.largestError, run.budget->bestIteration().certifiedError);
  EXPECT_LT(run.onHoldout.value().worstFound.accuracy, run.onHoldout->originalAccuracy);
}

TEST(Runs, KeepTheirFinishedParts) {
  const Inputs inputs = readInputs({InputSources::ofExample("spirals")});
  ligar::Run run{.options = exampleOptions("spirals"), .sampleCount = 50};
  ASSERT_TRUE(completeRun(run, {.budget = true}, inputs));
  const auto budget = run.budget;
  ASSERT_TRUE(completeRun(run, {.budget = true, .pass = true}, inputs));
  EXPECT_EQ(run.budget, budget);
  EXPECT_NE(run.pass, nullptr);
}

TEST(Runs, ASweepChangesOneParameter) {
  const auto runs =
      Sweep::usual(SweptParameter::OutputTolerance).around({.options = {.region = {0.5}}});
  EXPECT_EQ(runs.back().options, (BudgetOptions{.region = {0.5}, .outputTolerance = 0.1}));
}

}  // namespace
}  // namespace ligar::test
