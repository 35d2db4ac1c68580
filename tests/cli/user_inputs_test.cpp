#include <fmt/format.h>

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

class UserInputsTest : public CliTest {
 protected:
  /// The samples, after a column of classes with a name that does not give it away.
  std::string table() const {
    std::string text = "kind,a,b,c\n";
    for (std::size_t row = 0; row < samples_.size(); ++row)
      text += fmt::format("{},{}\n", row % 2, fmt::join(samples_.values.row(row), ","));
    return write("table.csv", text);
  }

  Matrix outputsOf(const Arguments& arguments) const {
    const std::string out = folder_ / "out.npy";
    const Outcome outcome = runLigar(arguments + Arguments{"--out", out});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return readSamples(out).values;
  }
};

void expectNear(const Matrix& found, const Matrix& expected, double tolerance) {
  ASSERT_EQ(found.values().size(), expected.values().size());
  for (std::size_t at = 0; at < found.values().size(); ++at)
    EXPECT_NEAR(found.values()[at], expected.values()[at], tolerance);
}

TEST_F(UserInputsTest, NormalisesHoweverTheListsAreTyped) {
  const std::vector mean{-0.5, 0.25, 1.0};
  Matrix normalised = samples_.values;
  for (std::size_t at = 0; at < normalised.values().size(); ++at)
    normalised.values()[at] = (normalised.values()[at] - mean[at % 3]) / 2;
  for (const Arguments& flags :
       std::vector<Arguments>{{"--std", "2", "--mean", "-0.5", "0.25", "1"},
                              {"--mean", "-.5,0.25,1", "--std=2"},
                              {"--mean=-0.5,", "0.25,", "1", "--std", "2"}}) {
    expectNear(outputsOf(Arguments{"eval"} + flags + Arguments{networkFile_, samplesFile_}),
               evaluate(network_, normalised), 1e-12);
  }
  expectRefusal({"info", networkFile_, "--std", "0"}, {"--std", "positive"});
  expectRefusal({"info", networkFile_, "--mean", "1 2"}, {"--mean", "1 2"});
  expectRefusal({"info", networkFile_, "--mean", "1", "2"}, {"mean", "2 values"});
}

TEST_F(UserInputsTest, ADesignRemembersHowItsInputsWereRead) {
  const json made = runForJson({"design", networkFile_, table(), "--label-column=kind",
                                "--mean=0.5", "--std=2", "--scale=0.5", "--holdout", table()});
  EXPECT_EQ(made["parameters"]["mean"], json::array({0.5}));
  EXPECT_EQ(made["parameters"]["label_column"], "kind");
  EXPECT_EQ(made["holdout"]["escaped"], 0);
  const std::string design = write("design.json", made.dump());
  EXPECT_EQ(runForJson({"verify", design, networkFile_, table()})["certified"], true);
  expectNear(
      outputsOf({"eval", networkFile_, table(), "--design", design}),
      outputsOf({"eval", networkFile_, samplesFile_, "--mean=0.5", "--std=2", "--scale=0.5"}),
      0.01);
  EXPECT_EQ(runLigar({"export", design, networkFile_, "--format=onnx", "--out", folder_ / "p.onnx"})
                .status,
            0);
  expectRefusal({"verify", design, networkFile_, table(), "--mean=1"}, {"leave out --mean"});
}

TEST_F(UserInputsTest, CertifiesAndVerifiesABox) {
  EXPECT_THAT(runLigar({"allocate", networkFile_, "--box", "-1:1"}).out,
              HasSubstr("for every input in the box,"));
  const json made = runForJson({"design", networkFile_, "--box", "-1:1"});
  EXPECT_EQ(made["parameters"]["box"], "-1:1");
  const std::string design = write("design.json", made.dump());
  EXPECT_THAT(runLigar({"verify", design, networkFile_}).out,
              HasSubstr("for every input in the box,"));
  expectNear(outputsOf({"eval", networkFile_, samplesFile_, "--design", design}),
             evaluate(network_, samples_.values), 0.01);
  const std::string exported = write("design.go", "");
  ASSERT_EQ(
      runLigar({"export", design, networkFile_, "--format=lattigo", "--out", exported}).status, 0);
  EXPECT_THAT(fileText(exported), HasSubstr("for any input in \"the box -1:1\".\n"));
  expectRefusal({"verify", design, networkFile_, "--box=-2:2"}, {"leave out --box"});
  expectRefusal({"bounds", networkFile_, samplesFile_, "--box=0:1"}, {"one or the other"});
  expectRefusal({"bounds", networkFile_, "--box=0:1", "--scale=2"}, {"not to --box"});
}

TEST_F(UserInputsTest, TakesVnnlibAsSamplesButNotAsATestSet) {
  std::string text;
  for (int input = 0; input < 3; ++input)
    text += fmt::format(
        "(declare-const X_{0} Real)\n(assert (>= X_{0} 0))\n(assert (<= X_{0} 1))\n", input);
  const std::string property = write("property.vnnlib", text);
  const json report = runForJson({"bounds", networkFile_, property});
  EXPECT_EQ(report["parameters"]["samples"]["boxes"], true);
  EXPECT_EQ(report["used_cheaper_bounds"], false);
  expectRefusal({"design", networkFile_, samplesFile_, "--holdout", property}, {"holds boxes"});
}

TEST_F(UserInputsTest, WarnsOfUnscaledPixels) {
  Random random(2);
  Matrix pixels(2, 64);
  pixels(0, 0) = 250;
  const Arguments eval{"eval", write("wide.onnx", toOnnx(randomNetwork(random, {{64, 3, 2}}))),
                       write("pixels.npy", toNpy(pixels))};
  EXPECT_THAT(runLigar(eval).err, HasSubstr("Warning: pixels.npy: the values are whole numbers"));
  EXPECT_THAT(runLigar(eval + Arguments{"--scale=0.004"}).err, testing::Not(HasSubstr("Warning")));
}

TEST_F(UserInputsTest, TrainsOnATableWithItsOwnLabels) {
  const json report =
      runForJson({"train", "--images", table(), "--test-images", table(), "--label-column=first",
                  "--epochs=1", "--out", folder_ / "m.onnx"});
  EXPECT_EQ(report["parameters"]["labels"]["name"], "table.csv");
}

TEST(RemezCommand, FitsEveryActivationOrSaysThatItCannot) {
  const Arguments fit{"remez", "--lower=-3", "--upper=2", "--degree=8"};
  for (const ActivationPtr& activation : everyActivation()) {
    const json report =
        runForJson(fit + Arguments{"--activation", std::string(activation->name())});
    EXPECT_EQ(report["parameters"]["activation"], activation->name());
    EXPECT_LT(report["error_upper"].get<double>(), 0.1);
  }
  EXPECT_EQ(
      runForJson(fit + Arguments{"--slope=0.2", "--activation=leaky-relu"})["parameters"]["slope"],
      0.2);
  expectRefusal(fit + Arguments{"--slope=0.2"}, {"leaky-relu"});
  expectRefusal({"remez", "--activation=tanh", "--lower=-1e7", "--upper=1e7", "--degree=3"},
                {"No error bound"});
}

}  // namespace
}  // namespace ligar::test
