#include "core/study/run_cache.h"

#include <gtest/gtest.h>

#include "core/study/inputs.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

class RunCacheTest : public testing::Test {
 protected:
  RunCacheTest() { completeRun(known_, {true, true, true}, inputs_); }

  ligar::Run requestAt(double radius) const {
    ligar::Run run = known_.request();
    run.options.region.radius = radius;
    return run;
  }

  Random random_{1};
  Inputs inputs_{.network = std::make_shared<Network>(randomNetwork(random_, {{3, 5, 2}})),
                 .samples = std::make_shared<Samples>(randomSamples(random_, 6, 3))};
  ligar::Run known_{.sampleCount = 6};
  RunCache cache_;
};

TEST_F(RunCacheTest, AnswersOnlyTheSameRequestButSharesAPass) {
  cache_.add(known_);
  EXPECT_EQ(cache_.filled(known_.request()).budget, known_.budget);
  ligar::Run other = known_.request();
  other.options.outputTolerance *= 2;
  other = cache_.filled(other);
  EXPECT_TRUE(other.pass == known_.pass && !other.budget && !other.onSamples);
  for (const ligar::Run& request : {requestAt(0.1), ligar::Run{.sampleCount = 5}})
    EXPECT_FALSE(cache_.filled(request).pass || cache_.filled(request).budget);
}

TEST_F(RunCacheTest, KeepsNoBudgetThatWasStopped) {
  Budget stopped = *known_.budget;
  stopped.stopReason = StopReason::Stopped;
  known_.budget = std::make_shared<const Budget>(stopped);
  cache_.add(known_);
  const ligar::Run run = cache_.filled(known_.request());
  EXPECT_TRUE(run.pass && !run.budget && !run.onSamples);
}

TEST_F(RunCacheTest, TellsWhatIsMissing) {
  cache_.add(known_);
  EXPECT_TRUE(cache_.want({known_.request(), requestAt(0.1)}, {.trials = true}));
  EXPECT_FALSE(cache_.want({known_.request(), requestAt(0.1)}, {.trials = true}));
  EXPECT_EQ(cache_.missing(false).size(), 1);
  EXPECT_EQ(cache_.missing(true).size(), 2);
  cache_.dropTrials(false, true);
  EXPECT_EQ(cache_.missing(false).size(), 1);
  cache_.dropTrials(true, false);
  EXPECT_EQ(cache_.missing(false).size(), 2);
  EXPECT_EQ(cache_.missing(false).front().budget, known_.budget);
}

TEST_F(RunCacheTest, ForgetsTheOldestRunsUnlessTheyAreWanted) {
  cache_.want({requestAt(2)}, {.pass = true});
  for (std::size_t radius = 1; radius <= 2 * RunCache::kMostRuns; ++radius) {
    ligar::Run run = requestAt(radius);
    run.pass = known_.pass;
    cache_.add(run);
  }
  EXPECT_EQ(cache_.size(), RunCache::kMostRuns + 1);
  EXPECT_TRUE(cache_.filled(requestAt(2 * RunCache::kMostRuns)).pass);
  EXPECT_TRUE(cache_.filled(requestAt(2)).pass);
  EXPECT_FALSE(cache_.filled(requestAt(1)).pass);
}

}  // namespace
}  // namespace ligar::test
