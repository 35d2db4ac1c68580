// The inputs of cases/faults, each with its right result.
#include <fmt/format.h>

#include "core/encryption/admission.h"
#include "core/export/npy_writer.h"
#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/support/files.h"
#include "tests/cli/program_runner.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class FaultCaseTest : public SharedDataTest {
 protected:
  void SetUp() override {
    SharedDataTest::SetUp();
    if (!encryption::hasEngine()) skipOutsideCi("ligar-ckks is not built.");
  }

  static std::string getCase(const std::string& name) { return sharedCase("faults/" + name); }

  static Matrix evaluateCase(const std::string& model, const std::string& samples) {
    const Network network = readNetwork(model);
    return evaluate(network, readSamplesFor(network, samples).values);
  }

  /// Writes the design, and returns its path.
  std::string runDesign(const Arguments& arguments) const {
    writeFile(scratch_ / "design.json", runForJson(Arguments{"design"} + arguments).dump());
    return scratch_ / "design.json";
  }

  Arguments makeTuneArguments(const std::string& name, const std::string& levels) const {
    return {"tune",          getCase(name + ".onnx"),
            "--images",      getCase(name + "-train.csv"),
            "--test-images", getCase(name + "-test.csv"),
            "--every-input", "--levels",
            levels,          "--out",
            tunedFile_};
  }

  ScratchFolder scratch_;
  std::string tunedFile_ = scratch_ / "tuned.onnx";
  ProgramRunner runner_ = ProgramRunner::forExport(scratch_ / "program");
};

TEST_F(FaultCaseTest, ALayerThatNothingReadsGetsADesign) {
  for (const char* command : {"design", "allocate"})
    EXPECT_EQ(runForJson({command, getCase("pruned_block.onnx"), "--box=-1:1"})["certified"], true);
}

TEST_F(FaultCaseTest, AProgramIsPreciseOnInputsFarFromZero) {
  const std::string model = getCase("hour.onnx");
  const Arguments exporting{"export",
                            "--format=program",
                            "--out",
                            scratch_ / "program",
                            runDesign({model, getCase("hour.npy")}),
                            model};
  expectRefusal(exporting, {"no box"});
  runForJson(exporting + Arguments{getCase("hour.npy"), "--allow-samples"});
  EXPECT_LT(encryption::largestDifference(runner_.runAllSteps(getCase("hour.csv"), scratch_),
                                          evaluateCase(model, getCase("hour.csv"))),
            0.01);
}

TEST_F(FaultCaseTest, TheNoiseEstimateCoversEveryRowInAnyOrder) {
  for (const auto& [model, samples, tolerance] :
       {std::tuple{"uld.onnx", "uld-large-last.csv", "0.001"},
        {"rare_amount.onnx", "rare_amount.npy", "1e-4"}}) {
    const Samples rows = readSamples(getCase(samples));
    std::vector<std::size_t> order = everySample(rows);
    std::ranges::reverse(order);
    writeFile(scratch_ / "reversed.npy", toNpy(rows.select(order).values));
    std::vector<double> estimates;
    for (const std::string& file : {getCase(samples), std::string(scratch_ / "reversed.npy")}) {
      const json run = runForJson(
          {"eval", getCase(model), file, "--encrypted", "--delta-y", tolerance})["encryption"];
      EXPECT_LT(run["error"], run["estimated_noise"]) << file;
      EXPECT_LT(run["error"], std::stod(tolerance)) << file;
      estimates.push_back(run["estimated_noise"]);
    }
    EXPECT_EQ(estimates[0], estimates[1]);
  }
}

TEST_F(FaultCaseTest, ASampleBeyondAStableKinkIsOutOfRange) {
  const std::string model = getCase("stable.onnx");
  const Arguments evaluating{"eval", model, getCase("stable-test.csv"), "--design",
                             runDesign({model, getCase("stable-train.csv"), "--delta-y=0.05"})};
  EXPECT_EQ(runForJson(evaluating, 1)["escaped_samples"], json{1});
  EXPECT_EQ(runForJson(evaluating + Arguments{"--encrypted"}, 1)["escaped_samples"], json{1});
  const json design = runForJson({"design", model, getCase("stable-train.csv"), "--delta-y=0.05",
                                  "--holdout", getCase("stable-test.csv")});
  EXPECT_EQ(design["holdout"]["escaped"], 1);
}

TEST_F(FaultCaseTest, LargeOutputsAndLinearModelsRunEncrypted) {
  for (const auto& [name, tolerance] :
       {std::pair<std::string, double>{"large_price", 100}, {"linear_regression", 0.01}}) {
    runForJson({"eval", getCase(name + ".onnx"), getCase(name + ".npy"), "--encrypted", "--delta-y",
                fmt::to_string(tolerance), "--out", scratch_ / "y.npy"});
    EXPECT_LT(encryption::largestDifference(readSamples(scratch_ / "y.npy").values,
                                            readSamples(getCase(name + "-expected.npy")).values),
              tolerance);
  }
}

TEST_F(FaultCaseTest, TablesAreReadByLigarEncryptAndRejectedByTheClient) {
  const std::string model = getCase("identity.onnx");
  runForJson({"export", runDesign({model, "--box=-1e5:1e5"}), model, "--format=program", "--out",
              scratch_ / "program"});
  ASSERT_EQ(runner_.runStep({"keygen"}), "");
  const Arguments encrypting{"encrypt", runner_.clientDirectory, "--out", scratch_ / "in"};
  for (const auto& [name, cause, rowCount] : {std::tuple{"pandas_header.csv", "header", 2U},
                                              {"decimal_comma.csv", "decimal comma", 6U},
                                              {"pandas_index.csv", "index column", 1U}}) {
    EXPECT_THAT(runner_.runStep({"encrypt", getCase(name), scratch_ / "in"}),
                testing::AllOf(HasSubstr(cause), HasSubstr("ligar encrypt")));
    runForJson(encrypting + Arguments{getCase(name)});
    const Matrix results = runner_.computeResults(scratch_);
    ASSERT_EQ(results.rows(), rowCount) << name;
    EXPECT_NEAR(results(0, 1), 3682.45, 0.01) << name;
  }
  EXPECT_THAT(runner_.runStep({"encrypt", getCase("nan_first.csv"), scratch_ / "in"}),
              HasSubstr("line 1"));
  expectRefusal(encrypting + Arguments{getCase("nan_first.csv")}, {"line 1"});
}

TEST_F(FaultCaseTest, AHeaderOfYearsGetsAWarning) {
  EXPECT_THAT(runLigar({"eval", sharedCase("iris.onnx"), getCase("year_header.csv")}).err,
              testing::ContainsRegex("Warning.*line 1"));
}

TEST_F(FaultCaseTest, TuningFitsEachOutputInItsOwnUnits) {
  const json report = runForJson(makeTuneArguments("two", "8") + Arguments{"--delta-y=100"});
  EXPECT_THAT(report["r_squared"].get<std::vector<double>>(),
              testing::ElementsAre(testing::Gt(0.97), testing::Gt(0.97)));
  EXPECT_EQ(report["parameters"]["every_input"], false);
  const Outcome spoiled = runLigar(makeTuneArguments("two", "4") + Arguments{"--epochs=2"});
  EXPECT_EQ(spoiled.status, 1);
  EXPECT_THAT(spoiled.err, HasSubstr("has an R² of"));
}

TEST_F(FaultCaseTest, TuningFailsIfItLosesARareClass) {
  const json report = runForJson(makeTuneArguments("rare", "7"), 1);
  EXPECT_EQ(report["lost_classes"], json{1});
  const Outcome few =
      runLigar(makeTuneArguments("rare", "12") + Arguments{"--limit=20", "--epochs=2"});
  EXPECT_THAT(few.err, HasSubstr("too few to judge class 1"));
}

TEST_F(FaultCaseTest, TuningWithoutLabelsFailsIfItLosesARareClass) {
  const Network network = readNetwork(getCase("rare.onnx"));
  Arguments arguments{"tune",    getCase("rare.onnx"), "--every-input", "--levels=7", "--out",
                      tunedFile_};
  for (const auto& [flag, name] :
       {std::pair{"--images", "rare-train.csv"}, {"--test-images", "rare-test.csv"}}) {
    const std::string file = (scratch_ / name).replace_extension(".npy");
    writeFile(file, toNpy(readSamplesFor(network, getCase(name)).values));
    arguments = arguments + Arguments{flag, file};
  }
  EXPECT_EQ(runForJson(arguments, 1)["lost_classes"], json{1});
}

TEST_F(FaultCaseTest, WholeNumberTargetsAreTunedAsARegression) {
  for (const char* goal : {"outputs", "auto"}) {
    const json report =
        runForJson(makeTuneArguments("rating", "10") + Arguments{"--learn-from", goal});
    EXPECT_EQ(report["learnt_from"], "outputs");
    EXPECT_GT(report["r_squared"][0], 0.95);
    EXPECT_TRUE(report["test_accuracy"].is_null());
  }
}

}  // namespace
}  // namespace ligar::test
