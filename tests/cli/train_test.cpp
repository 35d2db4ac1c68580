#include <csignal>
#include <sys/stat.h>

#include "core/export/npy_writer.h"
#include "core/import/input_normalisation.h"
#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/study/examples.h"
#include "core/training/fitting/checkpoint.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {
namespace {

class TrainCommand : public CliTest {
 protected:
  std::string writeLabels(const std::string& name, const std::vector<int>& labels) const {
    Matrix column(labels.size(), 1);
    std::ranges::copy(labels, column.data());
    return write(name, toNpy(column));
  }

  Arguments command(const std::vector<int>& labels) const {
    return Arguments{"train", "--model", name_, "--width", "16", "--out", model_} +
           Arguments{"--images", write("x.npy", toNpy(spirals_.samples.values))} +
           Arguments{"--labels", writeLabels("y.npy", labels)} +
           Arguments{"--test-images", write("test-x.npy", toNpy(spirals_.holdout.values))} +
           Arguments{"--test-labels", writeLabels("test-y.npy", spirals_.holdout.labels)};
  }
  Arguments command() const { return command(spirals_.samples.labels); }

  std::string name_ = "relu-mlp";
  Example spirals_ = loadExample("spirals");
  std::string model_ = write("model.onnx", "an earlier model");
};

TEST_F(TrainCommand, WritesAModelWithTheReportedAccuracy) {
  const nlohmann::json report =
      runForJson(command() + Arguments{"--depth", "2", "--epochs", "100", "--batch-size", "32",
                                       "--learning-rate", "0.02", "--seed", "5"});
  const Network network = readNetwork(model_);
  EXPECT_EQ(network.neuronCount(), 32U);
  EXPECT_EQ(report["test_accuracy"],
            accuracy(evaluate(network, spirals_.holdout.values), spirals_.holdout.labels));
  EXPECT_GT(report["test_accuracy"], 0.95);
  EXPECT_EQ(report["epochs"].size(), 100U);
  EXPECT_EQ(report["depth"], 0);
  EXPECT_EQ(report["parameters"]["seed"], 5);
  EXPECT_EQ(report["network"]["sha256"], network.source.sha256);
}

TEST_F(TrainCommand, WritesPolynomialModelsThatInfoAndEvalReadBack) {
  for (const char* name : {"uld-mlp", "uld-cnn", "uld-vit"}) {
    const nlohmann::json report = runForJson(
        {"train", "--model", name, "--example", "fashion", "--width=8", "--degree=3", "--k=3.5",
         "--factors", "1,1,0.2,0.02", "--epochs=2", "--batch-size=20", "--out", model_});
    EXPECT_EQ(report["parameters"]["factors"][2], 0.2);
    const nlohmann::json info = runForJson({"info", model_});
    EXPECT_GT(report["depth"], 3);
    EXPECT_EQ(info["depth"], report["depth"]);
    EXPECT_EQ(info["operators"], report["operators"]);
    const Samples test = loadExample("fashion").holdout;
    const Arguments files{write("i.npy", toNpy(test.values)), "--labels",
                          writeLabels("l.npy", test.labels)};
    EXPECT_EQ(runForJson(Arguments{"eval", model_} + files)["accuracy"], report["test_accuracy"]);
    expectRefusal(Arguments{"allocate", model_} + files, {"nothing to approximate"});
  }
}

TEST_F(TrainCommand, ResumesWithTheCheckpointsSettings) {
  name_ = "uld-mlp";
  const std::string saved = write("saved.checkpoint", "");
  runForJson(command() + Arguments{"--epochs=2", "--k=3", "--seed=4", "--checkpoint", saved});
  const Arguments again = command() + Arguments{"--resume", saved};
  const nlohmann::json report = runForJson(again + Arguments{"--epochs=3"});
  EXPECT_EQ(report["epochs"].size(), 3U);
  EXPECT_EQ(report["parameters"]["k"], 3);
  EXPECT_EQ(report["parameters"]["seed"], 4);
  expectRefusal(again + Arguments{"--k=4"}, {"--k differs"});

  const Arguments wild{"--epochs=9", "--learning-rate=1e5", "--weight-decay=0"};
  expectRefusal(again + wild, {"diverged in epoch", "layer norm", "v = ", "--resume"});
  EXPECT_TRUE(std::filesystem::exists(model_ + ".checkpoint"));
}

TEST_F(TrainCommand, PutsTheGivenNormalisationIntoTheModel) {
  const std::string saved = folder_ / "saved.checkpoint";
  const Arguments barely{"--epochs=1", "--learning-rate=1e-12", "--checkpoint", saved};
  runForJson(command() + barely + Arguments{"--mean=0", "--std=1"});
  const Network plain = readNetwork(model_);
  const nlohmann::json report =
      runForJson(command() + barely + Arguments{"--mean", "0.5", "-1", "--std", "2", "4"});
  EXPECT_EQ(report["parameters"]["std"], nlohmann::json({2, 4}));
  const Network expected =
      withNormalisedInput(plain, std::vector{0.5, -1.0}, std::vector{2.0, 4.0});
  EXPECT_THAT(evaluate(readNetwork(model_), spirals_.holdout.values).values(),
              testing::Pointwise(testing::DoubleNear(1e-6),
                                 evaluate(expected, spirals_.holdout.values).values()));
  EXPECT_EQ(runForJson(command() + Arguments{"--resume", saved})["network"], report["network"]);
  expectRefusal(command() + Arguments{"--mean", "1", "2", "3"}, {"mean has 3 values"});
}

TEST_F(TrainCommand, RefusesLabelsThatDoNotMatchTheImages) {
  expectRefusal(command({0, 1, 0}), {"x.npy", "400 samples", "y.npy", "3 labels"});
  EXPECT_EQ(fileText(model_), "an earlier model");
}

TEST_F(TrainCommand, KeepsTheEarlierFileWhenTrainingDiverges) {
  expectRefusal(command() + Arguments{"--learning-rate", "1e30", "--weight-decay", "0"},
                {"diverged in epoch 1", "--learning-rate"});
  EXPECT_EQ(fileText(model_), "an earlier model");
}

TEST_F(TrainCommand, KeepsTheEarlierFileWhenInterrupted) {
  LigarProcess process(command() + Arguments{"--epochs", "100000", "--scale", "2"});
  process.interruptOnceItRemarks();
  EXPECT_EQ(process.wait().status, 130);
  EXPECT_EQ(fileText(model_), "an earlier model");
}

TEST_F(TrainCommand, ChecksEveryOutputBeforeTheFirstEpoch) {
  const std::string locked = write("locked", "kept");
  std::filesystem::permissions(locked, std::filesystem::perms::owner_read);
  const Arguments unwritable{locked, locked + "/below", folder_ / ".",
                             folder_ / std::string(300, 'n'), folder_ / "x.npy"};
  for (const std::string flag : {"--out", "--json", "--checkpoint"})
    for (const std::string& path : unwritable)
      expectRefusal(command() + Arguments{flag, path}, {flag, "cannot be written"});
  expectRefusal(command() + Arguments{"--checkpoint", model_}, {"--checkpoint", "--out"});
  EXPECT_EQ(fileText(locked), "kept");
}

TEST_F(TrainCommand, WarnsAtOnceIfItCouldKeepNoCheckpoint) {
  std::filesystem::create_directory(model_ + ".checkpoint");
  const Outcome outcome = runLigar(command() + Arguments{"--epochs=1"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::HasSubstr("give --checkpoint"));
}

TEST_F(TrainCommand, OnlyACheckpointReplacesTheOneThatItResumes) {
  const std::string saved = folder_ / "saved.checkpoint";
  runForJson(command() + Arguments{"--epochs=1", "--checkpoint", saved});
  const Arguments again = command() + Arguments{"--epochs=2", "--resume", saved};
  expectRefusal(again + Arguments{"--out", saved}, {"saved.checkpoint", "--out"});
  runForJson(again + Arguments{"--checkpoint", saved});
  EXPECT_EQ(training::readCheckpoint(saved).epochs.size(), 2U);
}

TEST_F(TrainCommand, EverySignalToEndLeavesACheckpointThatResumes) {
  const std::string saved = model_ + ".checkpoint";
  Arguments arguments = command() + Arguments{"--epochs", "100000"};
  std::size_t epochs = 0;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    LigarProcess process(arguments);
    ASSERT_TRUE(process.runsUntil([&] { return process.linesPrinted() > 0; }));
    process.send(signal);
    if (signal != SIGINT) process.send(signal);
    const Outcome outcome = process.wait();
    EXPECT_EQ(outcome.status, 130);
    EXPECT_THAT(outcome.err, testing::HasSubstr("--resume " + saved));
    const std::size_t reached = training::readCheckpoint(saved).epochs.size();
    EXPECT_GT(reached, epochs);
    epochs = reached;
    arguments = arguments + Arguments{"--resume", saved};
  }
  EXPECT_EQ(fileText(model_), "an earlier model");
}

TEST_F(TrainCommand, CarriesOnUnderNohup) {
  const LigarProcess process(command() + Arguments{"--epochs", "100000"}, {.ignoresHangup = true});
  ASSERT_TRUE(process.runsUntil([&] { return process.linesPrinted() > 0; }));
  process.send(SIGHUP);
  const std::size_t before = process.linesPrinted();
  EXPECT_TRUE(process.runsUntil([&] { return process.linesPrinted() > before + 50; }));
}

TEST_F(TrainCommand, AClosedPipeLeavesACheckpoint) {
  const Arguments arguments = command() + Arguments{"--epochs=3"};
  const std::string saved = model_ + ".checkpoint";
  for (const Stream err : {Stream::Captured, Stream::BrokenPipe}) {
    std::filesystem::remove(saved);
    EXPECT_EQ(runLigar(arguments, {Stream::BrokenPipe, err}).status, 130);
    EXPECT_EQ(training::readCheckpoint(saved).epochs.size(), 1U);
  }
  EXPECT_EQ(fileText(model_), "an earlier model");
}

TEST_F(TrainCommand, CarriesOnWhenItsTextCannotBeWritten) {
  const Arguments arguments = command() + Arguments{"--epochs=3", "--scale=2"};
  ASSERT_EQ(runLigar(arguments).status, 0);
  const std::string expected = fileText(model_);
  for (const Surroundings& around :
       {Surroundings{Stream::Closed, Stream::Closed}, Surroundings{Stream::Full, Stream::Full},
        Surroundings{.err = Stream::BrokenPipe}}) {
    std::filesystem::remove(model_);
    EXPECT_EQ(runLigar(arguments, around).status, 0);
    EXPECT_EQ(fileText(model_), expected);
  }
}

TEST_F(TrainCommand, AWriteThatFailsLateLosesNoTraining) {
  const Arguments arguments = command() + Arguments{"--epochs=2"};
  // Such a node passes for a device, and fails only when it is opened.
  const std::string failing = folder_ / "failing";
  ASSERT_EQ(mknod(failing.c_str(), S_IFSOCK | S_IRUSR | S_IWUSR, 0), 0);
  const Outcome warned = runLigar(arguments + Arguments{"--checkpoint", failing});
  EXPECT_EQ(warned.status, 0);
  EXPECT_THAT(warned.err, testing::HasSubstr("Warning: " + failing + ": cannot be written"));
  const std::string expected = fileText(model_);

  std::filesystem::rename(failing, model_);
  EXPECT_EQ(runLigar(arguments).status, 2);
  std::filesystem::remove(model_);
  EXPECT_EQ(runLigar(arguments + Arguments{"--resume", model_ + ".checkpoint"}).status, 0);
  EXPECT_EQ(fileText(model_), expected);
}

}  // namespace
}  // namespace ligar::test
