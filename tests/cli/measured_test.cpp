#include "core/export/npy_writer.h"
#include "tests/cli/cli_test.h"
#include "tests/support/image_networks.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class MeasuredCliTest : public CliTest {
 protected:
  Arguments measure(const Arguments& flags = {}) const {
    return Arguments{"design", networkFile_, samplesFile_, "--measured"} + flags;
  }
  Outcome exportHeader(const json& design) const {
    return runLigar({"export", write("design.json", design.dump()), networkFile_, samplesFile_,
                     "--format=openfhe", "--out", folder_ / "design.h"});
  }
};

TEST_F(MeasuredCliTest, NothingCallsItCertified) {
  const json design = runForJson(measure());
  EXPECT_EQ(design.at("measured"), true);
  EXPECT_EQ(design.at("certified"), false);
  EXPECT_TRUE(design.at("certified_error").is_null());
  EXPECT_EQ(design.at("covered"), 0);
  EXPECT_LE(design.at("measured_error"), 0.005);
  EXPECT_THAT(runLigar(measure()).out,
              testing::AllOf(HasSubstr("Measured, not certified"), Not(HasSubstr("Certified"))));

  const json proof =
      runForJson({"verify", write("d.json", design.dump()), networkFile_, samplesFile_}, 1);
  EXPECT_EQ(proof.at("certified"), false);
  ASSERT_EQ(exportHeader(design).status, 0);
  EXPECT_THAT(fileText(folder_ / "design.h"),
              testing::AllOf(HasSubstr("MEASURED"), Not(HasSubstr("Certified"))));
}

TEST_F(MeasuredCliTest, AnEditedDesignExportsNoMeasurement) {
  const json design = runForJson(measure());
  for (const auto& [pointer, value] : std::vector<std::pair<std::string, json>>{
           {"/measured_error", 1e-9}, {"/layers/0/scales/0", 1e6}}) {
    json edited = design;
    edited.at(json::json_pointer(pointer)) = value;
    EXPECT_NE(exportHeader(edited).status, 0) << pointer;
  }
}

TEST_F(MeasuredCliTest, TakesTheBestFormUnlessAnotherIsGiven) {
  EXPECT_EQ(runForJson(measure()).at("parameters").at("form"), "best");
  EXPECT_EQ(runForJson(measure({"--form=classic"})).at("parameters").value("form", "classic"),
            "classic");
}

TEST_F(MeasuredCliTest, TestsOnHeldOutSamplesAndFailsAboveTheTolerance) {
  Random random(5);
  const std::string others = write("others.npy", toNpy(randomSamples(random, 7, 3).values));
  EXPECT_EQ(runForJson(measure({"--holdout", others})).at("holdout").at("count"), 7);
  EXPECT_NE(exportHeader(runForJson(measure({"--delta-y=1e-16"}), 1)).status, 0);
}

TEST_F(MeasuredCliTest, RefusesWhatOnlyAProofCanGive) {
  expectRefusal(measure({"--every-input"}), {"measured"});
  expectRefusal(measure({"--coverage=0.5"}), {"measured"});
  expectRefusal(measure({"--noise=1e-6"}), {"measured"});
}

TEST_F(MeasuredCliTest, AStoredOneStaysMeasured) {
  const Outcome outcome = runLigar({"export", projectFile("tests/fixtures/design-2/measured.json"),
                                    projectFile("tests/fixtures/study-1/small.onnx"),
                                    projectFile("tests/fixtures/study-1/small.npy"),
                                    "--format=lattigo", "--out", folder_ / "design.go"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("measured, not certified"));
}

TEST_F(CliTest, InfoGivesAConvolutionsKindAndShape) {
  ImageModel model({4, 30, 30}, 1);
  const auto result = model.apply("Relu", model.convolve(model.image(), 8, 3));
  const json layer =
      runForJson({"info", write("conv.onnx", model.bytesWith(result))}).at("layers").at(0);
  EXPECT_EQ(layer.at("origin").at("kind"), "convolution");
  EXPECT_EQ(layer.at("origin").at("shape"), json({8, 28, 28}));
  EXPECT_EQ(layer.at("reads").at(0).at("stored_weights"), 8 * 4 * 3 * 3);
}

}  // namespace
}  // namespace ligar::test
