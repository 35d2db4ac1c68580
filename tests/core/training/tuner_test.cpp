#include "core/training/tuning/tuner.h"

#include <gmock/gmock.h>

#include "core/encryption/find_design.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "core/numeric/parallel.h"
#include "core/study/examples.h"
#include "core/training/tuning/syllabus.h"
#include "tests/core/training/staged_models.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::training {
namespace {

class Tuner : public testing::Test {
 protected:
  TuningResult run(const Checkpoint& start, const JobControl& control = {},
                   const TrainingObserver& observer = {}) const {
    return tune({file_.network, file_.staged, box_, example_.samples, example_.holdout}, start,
                control, observer);
  }

  static Checkpoint settings(TuningOptions tuning) {
    return {.options = {.epochs = 3, .batchSize = 128, .learningRate = 0.01, .weightDecay = 0},
            .tuning = tuning};
  }

  /// By an evaluation of its own, on inputs from all over the box.
  void expectTrueCertificate(const TuningResult& result) const {
    const TuningOptions options = result.training.checkpoint.tuning.value();
    const Network tuned = parseNetwork(result.training.model.onnx, "tuned.onnx");
    const DesignResult found = findDesign(tuned, box_, options.design()).value();
    ASSERT_TRUE(found.verdict.holds);
    EXPECT_EQ(result.after.cost.depth, designCost(tuned, found.design).depth);
    EXPECT_LE(result.after.cost.error.value(), options.outputTolerance);
    test::Random random(1);
    const Matrix inputs = test::randomSamples(random, 2000, tuned.inputSize()).values;
    EXPECT_THAT(runPolynomials(tuned, found.design, inputs).outputs.values(),
                testing::Pointwise(testing::DoubleNear(result.after.cost.error.value()),
                                   evaluate(tuned, inputs).values()));
  }

  Example example_ = loadExample("spirals");
  test::StagedModelFile file_{std::string(exampleModel("spirals"))};
  Samples box_ = boxSamples(file_.network, "-1.5:1.5");
};

TEST_F(Tuner, ReachesTheLevelsWithEveryKindOfActivation) {
  for (const auto& [swap, levels] : {std::pair{ActivationSwap::Gelu, 12},
                                     {ActivationSwap::Silu, 12},
                                     {ActivationSwap::Keep, 22}}) {
    SCOPED_TRACE(levels);
    const TuningResult result = run(settings({.levels = levels, .activation = swap}));
    EXPECT_TRUE(result.fits());
    EXPECT_GT(result.before.cost.depth, levels + 2);
    EXPECT_GT(result.after.accuracy, 0.9);
    EXPECT_GT(result.agreement.sameClass, 0.9);
    EXPECT_EQ(result.testSamplesOutsideBox, 0U);
    expectTrueCertificate(result);
  }
}

TEST_F(Tuner, LearnsTheOriginalsOutputsWithoutLabels) {
  example_.samples.labels = example_.holdout.labels = {};
  const TuningResult result = run(settings({.levels = 14}));
  EXPECT_EQ(result.goal, Goal::Outputs);
  EXPECT_TRUE(result.fits());
  EXPECT_EQ(result.agreement.sameClass, std::nullopt);
  EXPECT_THAT(result.agreement.rSquared, testing::Each(testing::Gt(0.96)));
  expectTrueCertificate(result);
}

TEST_F(Tuner, KeepsItsBestAttemptAtLevelsOutOfReach) {
  const TuningResult result = run(settings({.levels = 1}));
  ASSERT_EQ(result.training.outcome, Outcome::Finished);
  EXPECT_FALSE(result.fits());
  EXPECT_LT(result.after.cost.depth, result.before.cost.depth);
  EXPECT_TRUE(result.isMuchWorse());
  expectTrueCertificate(result);
}

TEST_F(Tuner, TriesAgainWhileARoundMisses) {
  Checkpoint start = settings({.levels = 10});
  start.options.epochs = 1;
  start.options.learningRate = 1e-5;
  const TuningResult result = run(start);
  const std::vector<Epoch>& epochs = result.training.checkpoint.epochs;
  EXPECT_FALSE(result.fits());
  ASSERT_EQ(epochs.size(), 3U);
  EXPECT_EQ(result.after.cost.depth, std::ranges::min(epochs, {}, &Epoch::levels).levels);
}

TEST_F(Tuner, GivesOneModelWhateverTheThreadsAndStops) {
  const Checkpoint start = settings({.levels = 12});
  const TuningResult unbroken = run(start);
  std::stop_source stop;
  const auto stopMidway = [&](const Step& step) {
    if (step.epochs > 1.5) stop.request_stop();
  };
  setThreadCount(1);
  const TuningResult stopped = run(start, {stop.get_token()}, {.step = stopMidway});
  ASSERT_EQ(stopped.training.outcome, Outcome::Stopped);
  const TuningResult resumed = run(stopped.training.checkpoint);
  setThreadCount(0);
  EXPECT_TRUE(resumed.training.model.onnx == unbroken.training.model.onnx);
  EXPECT_EQ(resumed.training.checkpoint.epochs, unbroken.training.checkpoint.epochs);

  box_ = boxSamples(file_.network, "-2:2");
  EXPECT_THAT([&] { run(stopped.training.checkpoint); }, test::refuses("checkpoint", "another"));
  EXPECT_THAT([&] { resume(example_.samples, example_.holdout, stopped.training.checkpoint); },
              test::refuses("checkpoint", "of tuning"));
}

TEST_F(Tuner, MoreEpochsReplaceAnAttemptThatFittedWithRoom) {
  Checkpoint start = settings({.levels = 20});
  start.options.epochs = 1;
  const TuningResult first = run(start);
  start = first.training.checkpoint;
  start.options.epochs = 3;
  const TuningResult longer = run(start);
  EXPECT_EQ(longer.training.checkpoint.epochs.size(), 3U);
  EXPECT_NE(longer.modelSha256, first.modelSha256);
}

TEST_F(Tuner, WarnsIfARareClassIsLost) {
  std::vector<std::size_t> mostlyOne;
  for (std::size_t row = 0; row < example_.holdout.size(); ++row) {
    if (example_.holdout.labels[row] == 0 || row < 16) mostlyOne.push_back(row);
  }
  example_.holdout = example_.holdout.select(mostlyOne);
  // Enough samples to need no blends, and all of them teach the common class.
  example_.samples = example_.samples.select(std::vector<std::size_t>(Syllabus::kLeastSamples));
  std::ranges::fill(example_.samples.labels, 0);
  test::Random random(2);
  example_.samples.values = test::randomSamples(random, example_.samples.size(), 2).values;
  const TuningResult result = run(settings({.levels = 12, .goal = Goal::Labels}));
  EXPECT_GT(result.after.accuracy, result.before.accuracy.value() - 0.05);
  EXPECT_TRUE(result.isMuchWorse());
}

TEST_F(Tuner, GoesOnFromAStoredCheckpoint) {
  const TuningResult result =
      run(readCheckpoint(test::projectFile("tests/fixtures/checkpoint-2/tuning.checkpoint")));
  EXPECT_TRUE(result.fits());
  EXPECT_GT(result.after.accuracy, 0.9);
}

TEST_F(Tuner, RefusesLabelsThatTheNetworkCannotGive) {
  example_.samples.labels[7] = 2;
  EXPECT_THAT([&] { run(settings({.levels = 12})); }, test::refuses("sample 7", "from 0 to 1"));
}

}  // namespace
}  // namespace ligar::training
