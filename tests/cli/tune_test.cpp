#include <csignal>

#include "core/export/npy_writer.h"
#include "core/export/onnx/onnx_builder.h"
#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "core/study/examples.h"
#include "core/training/fitting/checkpoint.h"
#include "tests/cli/cli_test.h"
#include "tests/support/image_networks.h"

namespace ligar::test {
namespace {

using testing::HasSubstr;

class TuneCommand : public CliTest {
 protected:
  Arguments onSpirals(int levels) const {
    return {"tune",     "--example=spirals",    "--box=-1.5:1.5", "--learning-rate=0.01",
            "--levels", std::to_string(levels), "--out",          model_};
  }

  std::string model_ = write("tuned.onnx", "an earlier model");
};

TEST_F(TuneCommand, WritesANetworkThatDesignCertifiesAsReported) {
  const nlohmann::json report = runForJson(onSpirals(12) + Arguments{"--epochs=3"});
  const nlohmann::json design = runForJson({"design", model_, "--box=-1.5:1.5", "--margin=1"});
  EXPECT_LE(report["depth"], 12);
  EXPECT_EQ(report["depth"], design["depth"]);
  // A design file claims a little more, so that other processors can prove it too.
  EXPECT_NEAR(report["certified_error"].get<double>() / design["certified_error"].get<double>(), 1,
              0.01);
  EXPECT_EQ(report["before"]["depth"],
            runForJson({"design", "--example=spirals", "--box=-1.5:1.5", "--margin=1"})["depth"]);
  const Network tuned = readNetwork(model_);
  const Samples test = loadExample("spirals").holdout;
  EXPECT_EQ(report["test_accuracy"], accuracy(evaluate(tuned, test.values), test.labels));
  EXPECT_EQ(report["network"]["sha256"], tuned.source.sha256);
  EXPECT_EQ(tuned.layers[0].activation->name(), "gelu");
  EXPECT_EQ(report["epochs"].size(), 3U);
}

TEST_F(TuneCommand, SaysWhatItReachedAndExitsWithOneIfThatIsTooLittle) {
  const std::string report = write("report.json", "an earlier report");
  const std::string checkpoint = write("tuned.onnx.checkpoint", "an earlier checkpoint");
  const Outcome outcome = runLigar(onSpirals(1) + Arguments{"--epochs=2", "--json", report});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("The aim of 1 level is not reached"));
  EXPECT_THAT(outcome.out, HasSubstr("tuned.best-attempt.onnx is a new network"));
  EXPECT_EQ(readNetwork(folder_ / "tuned.best-attempt.onnx").layers.size(), 2U);
  EXPECT_EQ(nlohmann::json::parse(fileText(folder_ / "report.best-attempt.json"))["fits"], false);
  EXPECT_EQ(fileText(model_), "an earlier model");
  EXPECT_EQ(fileText(report), "an earlier report");
  EXPECT_EQ(fileText(checkpoint), "an earlier checkpoint");

  EXPECT_EQ(runLigar(onSpirals(1) + Arguments{"--epochs=1"}).status, 1);
  EXPECT_TRUE(std::filesystem::exists(folder_ / "tuned.best-attempt-2.onnx"));
}

TEST_F(TuneCommand, KeepsAnotherRunsCheckpointIfItDiverges) {
  const std::string checkpoint = write("tuned.onnx.checkpoint", "an earlier checkpoint");
  const std::string first = folder_ / "first.checkpoint";
  const Arguments command{"tune", "--example=spirals", "--box=-1.5:1.5", "--levels=12", "--out",
                          model_};
  runLigar(command + Arguments{"--epochs=1", "--checkpoint", first});
  const Outcome outcome =
      runLigar(command + Arguments{"--epochs=9", "--learning-rate=1e30", "--resume", first});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err,
              testing::AllOf(HasSubstr("diverged"), HasSubstr("tuned.onnx.new.checkpoint")));
  EXPECT_EQ(fileText(checkpoint), "an earlier checkpoint");
}

TEST_F(TuneCommand, KeepsEachEpochInACheckpointByDefault) {
  const std::string checkpoint = model_ + ".checkpoint";
  LigarProcess process(onSpirals(12) + Arguments{"--epochs=100000"});
  ASSERT_TRUE(process.runsUntil([&] { return std::filesystem::exists(checkpoint); }));
  process.send(SIGKILL);
  process.wait();
  EXPECT_GT(training::readCheckpoint(checkpoint).epochs.size(), 0U);

  runForJson(onSpirals(12) + Arguments{"--epochs=3"});
  EXPECT_EQ(training::readCheckpoint(checkpoint).options.epochs, 3U);
  EXPECT_FALSE(std::filesystem::exists(model_ + ".new.checkpoint"));
}

TEST_F(TuneCommand, ResumesAStoredRegressionWithItsFormAndUnits) {
  const std::filesystem::path fixtures = projectFile("tests/fixtures");
  const std::string samples = fixtures / "study-1/small.npy";
  std::filesystem::remove(model_);
  const nlohmann::json report =
      runForJson({"tune", fixtures / "study-1/small.onnx", "--images", samples, "--test-images",
                  samples, "--box=0:1", "--levels=8", "--learn-from=outputs", "--out", model_,
                  "--resume", fixtures / "checkpoint-2/regression.checkpoint"});
  EXPECT_EQ(report["parameters"]["form"], "classic");
  const Matrix inputs = readSamples(samples).values;
  EXPECT_THAT(
      evaluate(readNetwork(model_), inputs).values(),
      testing::Pointwise(testing::DoubleNear(1e-5),
                         evaluate(readNetwork(fixtures / "inputs/tuned.onnx"), inputs).values()));
}

TEST_F(TuneCommand, KeepsTheInputClamp) {
  const std::string nnet = write("clamped.nnet",
                                 "2,2,1,2,\n2,2,1,\n0,\n-1,-1,\n1,0.5,\n0,0,0,\n1,1,1,\n"
                                 "1,1,\n1,-1,\n0,\n0,\n1,0.5,\n0,\n");
  OnnxBuilder clipped;
  Random random(1);
  const auto makeWeights = [&](std::int64_t rowCount, std::int64_t columnCount) {
    const Matrix weights = randomSamples(random, rowCount, columnCount).values;
    return clipped.constant({rowCount, columnCount},
                            std::vector(weights.values().begin(), weights.values().end()));
  };
  const std::string limited = clipped.node(
      "Clip", {clipped.input("x", {OnnxBuilder::kBatch, 2}),
               clipped.constant({}, std::vector{-1.0}), clipped.constant({}, std::vector{0.5})});
  const std::string hidden =
      clipped.node("Relu", {clipped.node("MatMul", {limited, makeWeights(2, 16)})});
  clipped.output(clipped.node("MatMul", {hidden, makeWeights(16, 1)}), {OnnxBuilder::kBatch, 1});
  Matrix values = randomSamples(random, 200, 2).values;
  for (double& value : values.values()) value *= 2;
  const std::string samples = write("x.npy", toNpy(values));
  Matrix inputs(2, 2);
  std::ranges::copy(std::array{-1.0, 0.5, -40.0, 40.0}, inputs.data());
  for (const std::string& original : {nnet, write("clipped.onnx", clipped.bytes())}) {
    SCOPED_TRACE(original);
    runForJson({"tune", original, "--images", samples, "--test-images", samples, "--box=-0.9:0.4",
                "--levels=14", "--epochs=30", "--learning-rate=0.01", "--out", model_});
    const Network tuned = readNetwork(model_);
    const Matrix outputs = evaluate(tuned, inputs);
    EXPECT_NEAR(outputs(0, 0), outputs(1, 0), 1e-9);
    EXPECT_EQ(tuned.inputLimits, readNetwork(original).inputLimits);
  }
}

TEST_F(TuneCommand, AnExportNamesTheRetrainingAndTheTrainingSamples) {
  const std::string samples = projectFile("resources/examples/spirals-samples.npy");
  const std::string unseen = projectFile("resources/examples/spirals-holdout.npy");
  const std::string original = projectFile("resources/examples/spirals.onnx");
  runForJson({"tune", original, "--images", samples, "--test-images", unseen, "--box=-1.5:1.5",
              "--levels=14", "--epochs=3", "--learning-rate=0.01", "--learn-from=classes", "--out",
              model_});
  const auto exportDesignOf = [&](const Arguments& flags) {
    const std::string design =
        write("design.json", runForJson(Arguments{"design", model_} + flags).dump());
    runForJson({"export", design, model_, "--format=openfhe", "--out", folder_ / "design.h"});
    return fileText(folder_ / "design.h");
  };
  const std::string header = exportDesignOf({"--box=-1.5:1.5", "--holdout", unseen});
  EXPECT_THAT(header, HasSubstr("no output differs from the tuned network's"));
  EXPECT_THAT(header, HasSubstr("retrained from"));
  EXPECT_THAT(header, HasSubstr(readNetwork(original).source.sha256));
  EXPECT_THAT(header, HasSubstr("400 held-out samples"));
  EXPECT_THAT(header, testing::Not(HasSubstr("original network")));
  for (const Arguments& flags : {Arguments{"--box=-1.5:1.5", "--holdout", samples},
                                 Arguments{samples, "--every-input", "--clip=-1.5:1.5"}}) {
    EXPECT_THAT(exportDesignOf(flags), testing::AllOf(HasSubstr("may have been trained on"),
                                                      testing::Not(HasSubstr("held-out"))));
  }
}

TEST_F(TuneCommand, DistilsAConvolutionalNetworkWithItsNormalisationInside) {
  Random random(1);
  const std::string samples = write("x.npy", toNpy(randomSamples(random, 60, 72).values));
  const Arguments original{write("resnet.onnx", smallResNetBytes(1)), "--mean", "1", "-2",
                           "--std=2"};
  const nlohmann::json report =
      runForJson(Arguments{"tune"} + original +
                 Arguments{"--images", samples, "--test-images", samples, "--box=-1:0.99",
                           "--levels=24", "--epochs=1", "--out", model_});
  EXPECT_EQ(report["learnt_from"], "outputs");
  EXPECT_TRUE(report["test_accuracy"].is_null());
  EXPECT_GT(report["test_samples_outside_box"], 0);
  runForJson(Arguments{"eval", original[0], samples, "--out", folder_ / "a.npy"} +
             Arguments(original.begin() + 1, original.end()));
  runForJson({"eval", model_, samples, "--out", folder_ / "b.npy"});
  EXPECT_THAT(
      readSamples(folder_ / "a.npy").values.values(),
      testing::Pointwise(testing::DoubleNear(report["largest_difference"].get<double>() + 1e-9),
                         readSamples(folder_ / "b.npy").values.values()));
}

TEST_F(TuneCommand, LeavesACheckpointThatOnlyTheSameCommandResumes) {
  LigarProcess process(onSpirals(12) + Arguments{"--epochs=100000"});
  ASSERT_TRUE(process.runsUntil([&] { return process.linesPrinted() > 4; }));
  process.send(SIGINT);
  EXPECT_EQ(process.wait().status, 130);
  EXPECT_EQ(fileText(model_), "an earlier model");
  const std::string saved = model_ + ".checkpoint";
  expectRefusal(onSpirals(14) + Arguments{"--resume", saved}, {"differ from the checkpoint"});
  const std::size_t done = training::readCheckpoint(saved).epochs.size();
  const nlohmann::json report = runForJson(
      onSpirals(12) + Arguments{"--resume", saved, "--epochs", std::to_string(4 * done + 4)});
  EXPECT_EQ(report["fits"], true);
}

TEST_F(TuneCommand, NamesWhatIsMissing) {
  const Arguments start{"tune", networkFile_, "--levels=9", "--out", model_};
  expectRefusal(start + Arguments{"--images", samplesFile_}, {"--every-input", "--box"});
  expectRefusal(start + Arguments{"--every-input"}, {"--images is missing"});
  const Arguments withImages = start + Arguments{"--every-input", "--images", samplesFile_};
  expectRefusal(withImages, {"--test-images is missing"});
  expectRefusal(withImages + Arguments{"--test-images", samplesFile_, "--learn-from=labels"},
                {"no labels"});
  EXPECT_EQ(fileText(model_), "an earlier model");
}

}  // namespace
}  // namespace ligar::test
