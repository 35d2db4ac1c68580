#include <fmt/format.h>

#include "core/export/design_file.h"
#include "core/export/npy_writer.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "tests/cli/cli_test.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class DesignCliTest : public CliTest {
 protected:
  Arguments design(const Arguments& flags = {}) const {
    return Arguments{"design", networkFile_, samplesFile_} + flags;
  }

  Arguments verify(const std::string& text) const {
    return {"verify", write("design.json", text), networkFile_, samplesFile_};
  }

  /// The samples, thirty times as far from the origin.
  std::string farSamples() const {
    Matrix far = samples_.values;
    for (double& value : far.values()) value *= 30;
    return write("far.npy", toNpy(far));
  }
};

std::string edited(json design, const std::string& pointer, const json& value) {
  design.at(json::json_pointer(pointer)) = value;
  return design.dump();
}

TEST(CompositeCommand, ReportsStagesThatProveItsError) {
  for (const Backend backend : {Backend::Lattigo, Backend::OpenFhe}) {
    const json report = runForJson({"composite", "--depth=9", "--max-degree=15", "--form=classic",
                                    "--backend", optionName(backend)});
    const auto stages = report.at("stages").get<Stages>();
    EXPECT_EQ(stages, bestComposite(9, {backend, 15, Form::Classic}).stages);
    EXPECT_EQ(report.at("error_upper"), proveComposite(stages, {}));
    EXPECT_LE(report.at("depth"), 9);
    EXPECT_EQ(report.at("multiplications"), compositeMultiplications(stages, {}, backend));
  }
  expectRefusal({"composite"}, {"--depth"});
  expectRefusal({"composite", "--depth=36"}, {"--depth", "35"});
}

TEST_F(DesignCliTest, VerifyTakesEveryParameterFromTheDesign) {
  const json made = runForJson(
      design({"--limit=10", "--scale=0.5", "--delta-x=0.01", "--clip=-9:9", "--coverage=0.8",
              "--noise=1e-7", "--backend=openfhe", "--delta-y=0.02", "--levels-between=10"}));
  EXPECT_LE(made.at("certified_error"), 0.02);
  EXPECT_EQ(made.at("covered"), 8);
  EXPECT_EQ(made.at("depth_with_linear"), made.at("depth").get<int>() + 3);
  EXPECT_GE(made.at("bootstraps"), made.at("depth").get<int>() / 10);
  const json proof = runForJson(verify(made.dump()));
  EXPECT_NEAR(proof.at("certified_error"), made.at("certified_error"), 1e-11);
  EXPECT_EQ(proof.at("depth"), made.at("depth"));
  for (const char* key : {"delta_x", "clip", "noise", "backend", "scale", "samples"})
    EXPECT_EQ(proof.at("parameters").at(key), made.at("parameters").at(key)) << key;
  expectRefusal(verify(made.dump()) + Arguments{"--limit=3"}, {"--limit"});
}

TEST_F(DesignCliTest, VerifyFailsOnABrokenBoundOrAFalseClaim) {
  const json made = runForJson(design({"--levels-between=6", "--form=classic", "--scales=neuron"}));
  const auto oneLess = [&made](const std::string& pointer) {
    return std::pair{pointer, json(made.at(json::json_pointer(pointer)).get<int>() - 1)};
  };
  const std::vector<std::pair<std::string, json>> edits{
      oneLess("/depth_with_linear"),
      oneLess("/multiplications"),
      oneLess("/bootstraps"),
      oneLess("/layers/1/multiplications"),
      {"/layers/1/error_upper", 0.999 * made["layers"][1]["error_upper"].get<double>()},
      {"/layers/1/activation", "gelu"},
      {"/layers/1/negative_slope", 0.1},
      {"/parameters/levels_between", 2},
      {"/parameters/levels_between", nullptr},
      {"/layers/0/stages/0/1", 3},
      {"/layers/1/stages/0/0", 0.1},
      {"/layers/0/stages", json::array()},
      {"/layers/0/scales", std::vector(6, 1e-3)},
      {"/layers/0/scales", std::vector(6, 1e6)},
      {"/layers/0/scales", std::vector(6, -1)},
      {"/layers/0/roles", std::vector<std::string>(6, "upper_piece")},
      {"/parameters/delta_y", 1e-9},
      {"/parameters/samples/divided_by", 255},
      {"/certified_error", 1e-9},
      {"/depth", 1},
      {"/layers/0/depth", 0},
      {"/covered_samples", json::array({0})}};
  for (const auto& [pointer, value] : edits) {
    SCOPED_TRACE(pointer);
    const json proof = runForJson(verify(edited(made, pointer, value)), 1);
    EXPECT_EQ(proof.at("certified"), false);
    EXPECT_TRUE(proof.at("certified_error").is_null());
  }
}

TEST_F(DesignCliTest, AnEarlierVersionsCountOfBootstrapsIsCorrectedNotRefused) {
  json made = runForJson(design({"--levels-between=5", "--form=classic"}));
  const int needed = made.at("bootstraps");
  const int least = (made.at("depth_with_linear").get<int>() - 1) / 5;
  ASSERT_LT(least, needed);
  made.erase("record_sha256");
  made["parameters"]["samples"].erase("divided_by");
  const Outcome outcome = runLigar(verify(edited(made, "/bootstraps", least)));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("The exported code needs " + std::to_string(needed)));
  EXPECT_EQ(runLigar(verify(edited(made, "/bootstraps", least - 1))).status, 1);
}

TEST_F(DesignCliTest, UnreadableDesignsAndOtherInputsAreRefused) {
  const json made = runForJson(design());
  const std::string text = made.dump();
  expectRefusal(verify(text.substr(0, 500)), {"design.json", "JSON"});
  expectRefusal(verify("[1]"), {"not a design"});
  expectRefusal(verify(edited(made, "/version", 3)), {"newer"});
  expectRefusal(verify(edited(made, "/layers/1/scales/2", "x")), {"layers[1].scales[2]"});
  expectRefusal(verify(edited(made, "/layers/1/scales", json::array())), {"layer 2"});
  expectRefusal(verify(edited(made, "/parameters/network/weights_sha256", "0")), {"weights"});

  Random random(2);
  const std::string other = write("other.onnx", toOnnx(randomNetwork(random, {{3, 6, 5, 2}})));
  const std::string file = write("made.json", text);
  expectRefusal({"verify", file, other, samplesFile_}, {"another network", "other.onnx"});
  expectRefusal({"eval", other, samplesFile_, "--design", file}, {"another network"});
  expectRefusal({"verify", file, networkFile_, farSamples()}, {"other samples", "far.npy"});
  expectRefusal(design({"--margin=0.5"}), {"margin"});
  expectRefusal(design({"--depth=9", "--delta-y=1"}), {"--depth", "--delta-y"});
}

TEST_F(DesignCliTest, AVersion1DesignVerifiesAlsoAsWindowsSavesIt) {
  const std::string text = fileText(projectFile("tests/fixtures/design-1/small.json"));
  std::string windows = "\xef\xbb\xbf";
  for (const char letter : text) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  for (const std::string& saved : {text, windows}) {
    const json proof = runForJson({"verify", write("design.json", saved),
                                   projectFile("tests/fixtures/study-1/small.onnx"),
                                   projectFile("tests/fixtures/study-1/small.npy")});
    EXPECT_EQ(proof.at("certified"), true);
  }
}

TEST_F(DesignCliTest, EvalStaysWithinTheCertificateAndFailsOnEscapes) {
  const json made = runForJson(design());
  const Arguments flags{"--design", write("design.json", made.dump()), "--out", folder_ / "y.npy"};
  EXPECT_EQ(runForJson(Arguments{"eval", networkFile_, samplesFile_} + flags).at("escaped"), 0);
  const Matrix exact = evaluate(network_, samples_.values);
  const Matrix outputs = readSamples(folder_ / "y.npy").values;
  double error = 0;
  for (std::size_t i = 0; i < exact.values().size(); ++i)
    error = std::max(error, std::abs(outputs.values()[i] - exact.values()[i]));
  EXPECT_GT(error, 0);
  EXPECT_LE(error, made.at("certified_error").get<double>());

  const Outcome far = runLigar(Arguments{"eval", networkFile_, farSamples()} + flags);
  EXPECT_EQ(far.status, 1);
  EXPECT_THAT(far.err, HasSubstr("left a polynomial's interval"));
  EXPECT_THAT(far.out, testing::Not(HasSubstr("nan")));
}

TEST_F(DesignCliTest, TheMarginThatAWarningSuggestsSuffices) {
  const Arguments flags{"--holdout", farSamples(), "--holdout-labels",
                        write("labels.npy", toNpy(Matrix(12, 1)))};
  EXPECT_THAT(runLigar(design(flags)).err, HasSubstr("margin of 2 is too small"));
  const json narrow = runForJson(design(flags)).at("holdout");
  EXPECT_GT(narrow.at("escaped"), 0);
  EXPECT_GT(narrow.at("exceeded"), 0);
  const json wide =
      runForJson(design(flags + Arguments{"--margin", narrow.at("sufficient_margin").dump()}))
          .at("holdout");
  EXPECT_EQ(wide.at("escaped"), 0);
  EXPECT_GT(wide.at("largest_reach"), 0.9);
  EXPECT_NEAR(wide.at("escape_rate_bound"), 1 - std::pow(0.05, 1.0 / 12), 1e-9);
  EXPECT_EQ(wide.at("accuracy_after"), wide.at("accuracy_before").get<double>());
}

TEST_F(DesignCliTest, OnlyUnseenSamplesBoundARate) {
  EXPECT_THAT(runLigar(design({"--holdout", farSamples()})).out, HasSubstr("confidence"));
  EXPECT_THAT(
      runLigar(design({"--holdout", samplesFile_})).out,
      testing::AllOf(HasSubstr("Leave an interval: 0\n"), testing::Not(HasSubstr("confidence"))));
}

TEST_F(DesignCliTest, AnImpossibleToleranceGivesOneThatCanBeMet) {
  EXPECT_THAT(runLigar(design({"--delta-y=1e-15"})).err, HasSubstr("smallest δy"));
  const json failed = runForJson(design({"--delta-y=1e-15"}), 1);
  EXPECT_EQ(failed.at("certified"), false);
  EXPECT_EQ(runLigar(verify(failed.dump())).status, 1);
  EXPECT_EQ(runLigar(design({"--delta-y", failed.at("smallest_delta_y").dump()})).status, 0);
}

TEST_F(DesignCliTest, ADepthLimitGivesTheLeastError) {
  const json shallow = runForJson(design({"--depth=20"}));
  EXPECT_LE(shallow.at("depth"), 20);
  EXPECT_LT(runForJson(design({"--depth=30"})).at("certified_error"),
            shallow.at("certified_error"));
  EXPECT_EQ(runLigar(verify(shallow.dump())).status, 0);
  expectRefusal(verify(runForJson(design({"--depth=0"}), 1).dump()), {"no polynomials"});
}

TEST_F(DesignCliTest, EvalHonoursDeltaYAndRejectsTheOtherParameters) {
  const Arguments plain{"eval", networkFile_, samplesFile_};
  const Arguments withDesign =
      plain + Arguments{"--design", write("design.json", runForJson(design()).dump())};
  const json passed = runForJson(withDesign);
  EXPECT_EQ(passed.at("exceeded"), 0);
  const std::string halfOfError = json(passed.at("largest_error").get<double>() / 2).dump();
  const json missed = runForJson(withDesign + Arguments{"--delta-y", halfOfError}, 1);
  EXPECT_GT(missed.at("exceeded"), 0);
  EXPECT_EQ(missed.at("escaped"), 0);
  expectRefusal(plain + Arguments{"--delta-y=1"}, {"--delta-y", "--design"});
  expectRefusal(withDesign + Arguments{"--delta-x=1"}, {"--delta-x"});
  expectRefusal(withDesign + Arguments{"--delta-eps=1"}, {"--delta-eps"});
  expectRefusal(withDesign + Arguments{"--clip=0:1"}, {"--clip"});
}

TEST_F(DesignCliTest, ExportProvesARecordedBoxAgain) {
  std::string property;
  for (const std::string input : {"X_0", "X_1", "X_2"}) {
    property +=
        fmt::format("(declare-const {0} Real)(assert (<= {0} 0.1))(assert (>= {0} -0.3))\n", input);
  }
  const json made = runForJson({"design", networkFile_, write("box.vnnlib", property)});
  for (const char* format : {"onnx", "openfhe", "lattigo", "program"}) {
    const auto exportEdited = [&](double radius) {
      return runLigar({"export", write("design.json", edited(made, "/box_radii/0", radius)),
                       networkFile_, "--format", format, "--out", folder_ / format});
    };
    EXPECT_EQ(exportEdited(50).status, 1) << format;
    EXPECT_FALSE(std::filesystem::exists(folder_ / format));
    EXPECT_EQ(exportEdited(made["box_radii"][0]).status, 0) << format;
  }
}

}  // namespace
}  // namespace ligar::test
