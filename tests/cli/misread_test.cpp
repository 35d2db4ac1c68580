// Small inputs that are easy to misread, from the folder that tests/README.md describes.

#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "core/support/files.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MisreadTest : public SharedDataTest {
 protected:
  static Arguments on(const std::string& command, const std::string& model,
                      const std::string& samples = {}) {
    return {command, sharedCase(model + ".onnx"),
            sharedCase(samples.empty() ? model + ".npy" : samples)};
  }

  /// Keeps what the command says in `said_`.
  std::vector<double> outputsOf(const Arguments& arguments) {
    const std::string out = folder_ / "out.npy";
    const Outcome outcome = runLigar(arguments + Arguments{"--out", out});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    said_ = outcome.err + outcome.out;
    const Samples outputs = readSamples(out);
    return {outputs.values.values().begin(), outputs.values.values().end()};
  }

  ScratchFolder folder_;
  std::string said_;
};

TEST_F(MisreadTest, AMaskLeavesTheMaximumOfTheRest) {
  EXPECT_THAT(outputsOf(on("eval", "masked_max")), testing::ElementsAre(2.5));
  EXPECT_EQ(runForJson(on("design", "masked_max")).at("certified"), true);
}

TEST_F(MisreadTest, TimeMajorSamplesAreTransposed) {
  const Matrix stored = readSamples(sharedCase("conv1d_time_major.npy")).values;
  Matrix swapped = stored;
  for (std::size_t row = 0; row < stored.rows(); ++row) {
    for (std::size_t at = 0; at < 30; ++at) swapped(row, at % 3 * 10 + at / 3) = stored(row, at);
  }
  const Matrix expected = evaluate(readNetwork(sharedCase("conv1d_time_major.onnx")), swapped);
  EXPECT_THAT(outputsOf(on("eval", "conv1d_time_major")),
              testing::ElementsAreArray(expected.values()));
  EXPECT_THAT(said_, HasSubstr("from [10, 3] to [3, 10]"));
}

TEST_F(MisreadTest, TheInputsElementTypeCounts) {
  expectRefusal(on("eval", "int_div"), {"Div", "integers", "not linear"});
  EXPECT_THAT(outputsOf(on("eval", "uint8_input")),
              testing::Pointwise(testing::DoubleNear(1e-15), {0.0, 0.2, 0.4, 1.0}));
}

TEST_F(MisreadTest, SixteenBitPixelsKeepTheirLowByte) {
  const std::vector<double> pixels = outputsOf(on("eval", "grey32", "sixteen_bit.png"));
  EXPECT_EQ(pixels.at(1), 8 / 65535.0);
  EXPECT_EQ(pixels.at(9), 72 / 65535.0);
}

TEST_F(MisreadTest, TheModelsClassListNumbersTheLabels) {
  outputsOf(on("eval", "skl_classes_from_1", "skl_classes_from_1.npz"));
  EXPECT_THAT(said_, HasSubstr("Accuracy: 98.00%"));
}

TEST_F(MisreadTest, TablesLoseNoRowAndNameEachGuess) {
  EXPECT_EQ(outputsOf(on("eval", "iris", "hash-rows.csv")).size(), 60 * 3);
  EXPECT_THAT(said_, HasSubstr("Warning: hash-rows.csv: Lines that start with #"));
  outputsOf(on("eval", "iris", "target-as-input.csv"));
  EXPECT_THAT(said_, HasSubstr("Warning: target-as-input.csv: Column 4, 'target'"));
  EXPECT_EQ(outputsOf(on("eval", "iris", "remarks.tsv")).size(), 12 * 3);
  EXPECT_THAT(said_, HasSubstr("Column 6 holds text"));
}

TEST_F(MisreadTest, TwoFilesShareOneNumberingOfClassNames) {
  const Arguments design = on("design", "iris", "names-train.csv");
  EXPECT_THAT(runLigar(design + Arguments{"--holdout", sharedCase("names-test.csv")}).out,
              HasSubstr("Accuracy: 100.00% before"));
  const Arguments train = {"train",
                           "--images",
                           sharedCase("names-train.csv"),
                           "--label-column=last",
                           "--model=uld-mlp",
                           "--epochs=1",
                           "--out",
                           folder_ / "m.onnx"};
  EXPECT_THAT(runLigar(train + Arguments{"--test-images", sharedCase("names-test.csv")}).err,
              HasSubstr("numbered like those of the other samples"));
  const std::string strange = folder_ / "strange.csv";
  writeFile(strange, "a,b,c,d,species\n1,2,3,4,tulip\n2,3,4,5,setosa\n");
  expectRefusal(design + Arguments{"--holdout", strange}, {"strange.csv", "'tulip'"});
  expectRefusal(train + Arguments{"--test-images", strange}, {"strange.csv", "'tulip'"});
}

TEST_F(MisreadTest, ABoxThatIsClampedWarnsBesideTheVerdict) {
  const Arguments design = {"design", sharedData("networks/ACASXU_experimental_v2a_1_1.nnet"),
                            sharedData("specs/acasxu_prop_1.vnnlib")};
  EXPECT_THAT(runLigar(design).out, AllOf(HasSubstr("clamps 2 inputs"), HasSubstr(": 4, 5"),
                                          HasSubstr("--normalised-units")));
  const auto outputsWith = [&](const std::string& network, const Arguments& flags) {
    return outputsOf(Arguments{"eval", sharedData(network), design[2]} + flags);
  };
  // The ONNX form of the same network takes normalised units, and leaves its outputs unscaled.
  std::vector<double> expected = outputsWith("networks/ACASXU_run2a_1_1_batch_2000.onnx", {});
  for (double& output : expected) output = 373.94992 * output + 7.5188840201005975;
  EXPECT_THAT(outputsWith("networks/ACASXU_experimental_v2a_1_1.nnet", {"--normalised-units"}),
              testing::Pointwise(testing::DoubleNear(1e-3), expected));
  EXPECT_THAT(said_, Not(HasSubstr("clamps")));
}

TEST_F(MisreadTest, AFixedBatchTakesAnyNumberOfRows) {
  const std::vector<double> outputs = outputsOf(on("eval", "batch32"));
  ASSERT_EQ(outputs.size(), 100 * 3);
  Matrix batch(1, std::size_t{32} * 4);
  std::ranges::copy(readSamples(sharedCase("batch32.npy")).values.values().first(batch.columns()),
                    batch.data());
  const Matrix whole = evaluate(readNetwork(sharedCase("batch32.onnx")), batch);
  EXPECT_THAT(std::span(outputs).first(whole.columns()),
              testing::Pointwise(testing::DoubleNear(1e-12), whole.values()));
}

TEST_F(MisreadTest, ModelsAreReadOrTheCauseIsNamed) {
  EXPECT_EQ(readNetwork(sharedCase("local_function.onnx")).neuronCount(), 4);
  EXPECT_EQ(readNetwork(sharedCase("resize_nearest.onnx")).outputSize(), 16);
  expectRefusal({"info", sharedCase("weight_as_input.onnx")}, {"lacks the weights 'fc.weight'"});
  EXPECT_EQ(readNetwork(sharedCase("vgg-stem.onnx")).neuronCount(), 2 * 64 * 224 * 224);
  expectRefusal(on("bounds", "difference", "v2.vnnlib"), {"X[0,0]", "no lower limit"});
}

TEST_F(MisreadTest, NoScaleIsSmallerThanTheNoise) {
  const json design = runForJson(on("design", "difference") + Arguments{"--noise=1e-6"});
  EXPECT_GE(std::ranges::min(design.at("layers").at(0).at("scales").get<std::vector<double>>()),
            1e-6);
}

TEST_F(MisreadTest, TheSearchAllowsForItsOwnRounding) {
  EXPECT_THAT(runLigar(on("allocate", "large_potentials")).out,
              AllOf(HasSubstr("by more than 0.01."), HasSubstr("search found is 0.00999")));
}

TEST_F(MisreadTest, AHugeRangeIsCalledTooWide) {
  const Outcome outcome = runLigar({"design", sharedCase("one_sigmoid.onnx"), "--box=-1e5:1e5"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("is too wide"));
}

}  // namespace
}  // namespace ligar::test
