#include "core/training/fitting/trainer.h"

#include <cmath>
#include <gmock/gmock.h>
#include <random>

#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/numeric/input_error.h"
#include "core/numeric/parallel.h"
#include "core/study/examples.h"
#include "core/support/files.h"
#include "tests/support/shared_data.h"

namespace ligar::training {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// No line separates the classes, and the columns have wildly different units; one is constant.
Samples quadrants(std::size_t count, std::uint64_t seed, const std::string& name) {
  std::mt19937_64 random(seed);
  std::uniform_real_distribution<double> draw(-1, 1);
  Samples samples{Matrix(count, 3), {3}, {}, {name}};
  for (std::size_t i = 0; i < count; ++i) {
    const double x = draw(random);
    const double y = draw(random);
    samples.values(i, 0) = 5e6 + 1e3 * x;
    samples.values(i, 1) = 1e-4 * y;
    samples.values(i, 2) = 0.1;
    samples.labels.push_back(x * y > 0 ? 1 : 0);
  }
  return samples;
}

class TrainerTest : public testing::Test {
 protected:
  TrainingResult run(const JobControl& control = {}) { return train(data, test, options, control); }
  TrainingResult runFor(std::size_t batches) {
    std::stop_source source;
    return run({source.get_token(), [&](std::size_t, std::size_t) {
                  if (--batches == 0) source.request_stop();
                }});
  }
  void expectRefusal(const std::string& message) {
    EXPECT_THAT([this] { run(); }, ThrowsMessage<InputError>(HasSubstr(message)));
  }

  Samples data = quadrants(600, 1, "data.npy");
  Samples test = quadrants(200, 2, "test.npy");
  TrainingOptions options{{"relu-mlp", 16, 2}, 20, 32, 0.02};
};

TEST_F(TrainerTest, LearnsANetworkThatTakesSamplesAsGiven) {
  const TrainingResult result = run();
  const std::vector<Epoch>& epochs = result.checkpoint.epochs;
  ASSERT_EQ(result.outcome, Outcome::Finished);
  ASSERT_EQ(epochs.size(), options.epochs);
  EXPECT_GT(epochs.back().test.accuracy, 0.95);
  EXPECT_LT(epochs.back().training.loss, epochs.front().training.loss / 4);
  const Network network = parseNetwork(result.model.onnx, "model.onnx");
  EXPECT_EQ(network.neuronCount(), 32U);
  EXPECT_EQ(accuracy(evaluate(network, test.values), test.labels), epochs.back().test.accuracy);
}

TEST_F(TrainerTest, EveryModelLearnsImages) {
  const Example fashion = loadExample("fashion");
  for (const std::string& name : modelNames()) {
    const TrainingOptions small{{name, name.ends_with("cnn") ? 4 : 32, 1}, 6, 25, 0.01};
    const TrainingResult result = train(fashion.holdout, fashion.samples, small);
    ASSERT_EQ(result.outcome, Outcome::Finished) << name;
    EXPECT_GT(result.checkpoint.epochs.back().test.accuracy, 0.6) << name;
  }
}

TEST_F(TrainerTest, DependsOnTheSeedButNotOnTheThreadCount) {
  data = test = loadExample("fashion").samples;
  for (const char* name : {"relu-mlp", "uld-cnn", "uld-vit"}) {
    options = {{.name = name, .dropout = 0.1}, 1, 90};
    setThreadCount(1);
    const std::string alone = run().model.onnx;
    setThreadCount(3);
    EXPECT_TRUE(run().model.onnx == alone) << name;
    setThreadCount(0);
    options.seed = 1;
    EXPECT_FALSE(run().model.onnx == alone) << name;
  }
}

TEST_F(TrainerTest, ResumesFromAFileAsIfItHadNeverStopped) {
  options = {{"uld-mlp", 16, 2, 0.1, {.meanPenalty = 0.01}}, 3, 32, 0.02};
  const TrainingResult unbroken = run();
  const test::ScratchFolder folder;
  // An epoch has 19 batches, so these stop within one, and before its test.
  for (const std::size_t batches : {5, 19, 21, 57}) {
    const TrainingResult stopped = runFor(batches);
    ASSERT_EQ(stopped.outcome, Outcome::Stopped);
    EXPECT_EQ(stopped.checkpoint.epochs.size() * 19 + stopped.checkpoint.batches, batches);
    writeFile(folder / "c", checkpointBytes(stopped.checkpoint));
    const TrainingResult resumed = resume(data, test, readCheckpoint(folder / "c"));
    EXPECT_TRUE(resumed.checkpoint == unbroken.checkpoint) << batches;
    EXPECT_TRUE(resumed.model.onnx == unbroken.model.onnx) << batches;
  }
}

TEST_F(TrainerTest, RefusesToResumeWhatDoesNotFit) {
  Checkpoint checkpoint = runFor(21).checkpoint;
  const auto expectNoResume = [&](const std::string& message) {
    EXPECT_THAT([&] { resume(data, test, checkpoint); },
                ThrowsMessage<InputError>(HasSubstr(message)));
  };
  checkpoint.options.model.width = 17;
  expectNoResume("another shape");
  checkpoint.options.model.width = 16;
  checkpoint.options.epochs = 1;
  expectNoResume("has reached epoch 2");
  data.labels[0] ^= 1;
  expectNoResume("data.npy: the checkpoint was trained on other samples");
}

TEST_F(TrainerTest, RefusesDamagedAndNewerCheckpoints) {
  const std::string bytes = checkpointBytes(runFor(21).checkpoint);
  const test::ScratchFolder folder;
  const auto expectUnreadable = [&](std::string text, const std::string& from,
                                    const std::string& to, const std::string& message) {
    writeFile(folder / "c", text.replace(text.find(from), from.size(), to));
    EXPECT_THAT([&] { readCheckpoint(folder / "c"); },
                ThrowsMessage<InputError>(HasSubstr(message)));
  };
  expectUnreadable(bytes.substr(0, bytes.size() - 4), "", "",
                   "c: the checkpoint's weights are cut short");
  expectUnreadable(bytes.substr(0, 40), "", "", "not a checkpoint");
  expectUnreadable(bytes, "\"version\":3", "\"version\":4", "from a newer");
  expectUnreadable(bytes, "\"width\"", "\"breadth\"", "damaged: parameters.width is missing");
  expectUnreadable(bytes, "\"sample\"", "\"Batch\"", "parameters.norm_axis is not sample or batch");
  expectUnreadable(bytes, "\"batches\":2", "\"batches\":-2", "batches is not a count");
  expectUnreadable(bytes, "\"k\":4", "\"k\":9", "k must be");
}

TEST_F(TrainerTest, DivergenceNamesALayerAndKeepsTheLastGoodEpoch) {
  options = {{"uld-mlp", 16, 2}, 2, 32, 0.02, 0};
  Checkpoint good = run().checkpoint;
  good.options.epochs = 4;
  good.options.learningRate = 1e4;
  const TrainingResult result = resume(data, test, good);
  ASSERT_EQ(result.outcome, Outcome::Diverged);
  EXPECT_TRUE(result.checkpoint == good);
  EXPECT_TRUE(result.model.onnx.empty());
  const NormReading blamed = result.divergence.norm.value_or(NormReading{});
  EXPECT_THAT(blamed.layer, testing::StartsWith("norm"));
  EXPECT_GT(blamed.largest, 1);
}

TEST_F(TrainerTest, AWildTestSampleIsCountedAndEndsNothing) {
  options.model.name = "uld-mlp";
  test.values(0, 0) = 1e12;
  const TrainingResult result = run();
  ASSERT_EQ(result.outcome, Outcome::Finished);
  const Epoch& last = result.checkpoint.epochs.back();
  EXPECT_TRUE(std::isinf(last.test.loss));
  EXPECT_GT(last.test.accuracy, 0.9);
  EXPECT_GE(last.norms.at(0).unsafeShare, 0.99 / test.size());
}

TEST_F(TrainerTest, RefusesLabelsThatDoNotMatch) {
  test.labels[7] = 2;
  expectRefusal("test.npy: sample 7 has label 2, but the training labels run from 0 to 1");
  data.labels.assign(data.size(), 1);
  expectRefusal("data.npy: every label is 1");
  data.labels[3] = -1;
  expectRefusal("data.npy: sample 3 has label -1");
  data.labels.pop_back();
  expectRefusal("data.npy: there are 600 samples but 599 labels");
}

TEST_F(TrainerTest, RefusesUnusableSamples) {
  test.values = Matrix(test.size(), 4);
  expectRefusal("test.npy: a sample has 4 values, but one of data.npy has 3");
  data.values(5, 1) = std::nan("");
  expectRefusal("data.npy: sample 5 has a value that is not finite");
}

TEST_F(TrainerTest, RefusesUnusableOptions) {
  options.model = {"relu-mlp", 4096, 64};
  expectRefusal("smaller width or depth");
  options.model = {"uld-cnn"};
  expectRefusal("data.npy: uld-cnn needs images");
  options.model = {"uld-vit", 12};
  expectRefusal("multiple of 8");
  options.model = {.polynomial = {.k = 5}};
  expectRefusal("k must be at least 2.438 and below 5");
  options.model = {.dropout = 1};
  expectRefusal("dropout");
  options.model = {};
  options.weightDecay = -1;
  expectRefusal("weight decay");
  options.batchSize = 0;
  expectRefusal("batch size");
  options.model.name = "forest";
  expectRefusal("The models are: relu-mlp");
}

}  // namespace
}  // namespace ligar::training
