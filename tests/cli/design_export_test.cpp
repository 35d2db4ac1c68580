#include "core/design/polynomial_network.h"
#include "core/export/design_file.h"
#include "core/export/npy_writer.h"
#include "core/export/onnx/onnx_builder.h"
#include "tests/cli/cli_test.h"
#include "tests/support/onnx_interpreter.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

using testing::HasSubstr;

class ExportDesign : public CliTest {
 protected:
  Arguments exporting(const std::string& format) const {
    return {"export", designFile_, networkFile_, "--format", format, "--out", out_};
  }

  nlohmann::json design_ = runForJson({"design", networkFile_, samplesFile_});
  std::string designFile_ = write("design.json", design_.dump());
  std::string out_ = write("exported", "earlier");
};

TEST_F(ExportDesign, OnnxIsThePolynomialNetwork) {
  const nlohmann::json report = runForJson(exporting("onnx"));
  EXPECT_EQ(report["certified"], true);
  EXPECT_EQ(report["depth"], design_["depth"]);
  const OnnxTensor result = interpretOnnx(fileText(out_), samples_.values);
  EXPECT_EQ(result.depth, design_["depth"]);
  const Matrix expected =
      runPolynomials(network_, readDesign(designFile_).design, samples_.values).outputs;
  for (std::size_t i = 0; i < expected.values().size(); ++i) {
    EXPECT_NEAR(result.values.at(i), expected.data()[i], 1e-9);
  }
}

TEST_F(ExportDesign, OnnxStillDecidesAtOneHalfAfterAClosingSigmoid) {
  OnnxBuilder classifier;
  classifier.output(classifier.node("Sigmoid", {classifier.input("x", {OnnxBuilder::kBatch, 1})}),
                    {OnnxBuilder::kBatch, 1});
  networkFile_ = write("classifier.onnx", classifier.bytes());
  std::string rows = "x,label\n";
  for (int pair = 0; pair < 6; ++pair) rows += "-2,0\n2,1\n";
  const std::string table = write("table.csv", rows);
  write("design.json", runForJson({"design", networkFile_, table}).dump());
  runForJson(exporting("onnx"));
  EXPECT_EQ(runForJson({"eval", out_, table})["accuracy"], 1);
  const Outcome shown = runLigar({"eval", out_, table});
  EXPECT_THAT(shown.out, HasSubstr("Accuracy: 100.00%"));
  EXPECT_THAT(shown.err, Not(HasSubstr("guessing")));

  // A straight line has no product, so its file reads back as a plain network.
  const nlohmann::json line =
      runForJson({"design", networkFile_, table, "--delta-y", "0.45", "--delta-eps", "0.45"});
  ASSERT_EQ(line["multiplications"], 0);
  write("design.json", line.dump());
  runForJson(exporting("onnx"));
  EXPECT_EQ(runForJson({"eval", out_, table})["accuracy"], 1);
}

TEST_F(ExportDesign, SourcesStateTheCertificateAndTheirOwnLevels) {
  EXPECT_EQ(runForJson(exporting("lattigo"))["depth"], design_["depth"]);
  EXPECT_THAT(fileText(out_), AllOf(HasSubstr("package ligardesign"), HasSubstr("12 samples")));
  const Outcome other = runLigar(exporting("openfhe"));
  EXPECT_EQ(other.status, 0);
  EXPECT_THAT(other.err, HasSubstr("design --backend openfhe"));
  EXPECT_THAT(fileText(out_), AllOf(HasSubstr("openfhe.h"), HasSubstr("12 samples")));
}

TEST_F(ExportDesign, AnUncertifiedDesignNeedsConsentAndIsMarked) {
  design_["certified"] = false;
  write("design.json", design_.dump());
  const Outcome refused = runLigar(exporting("lattigo"));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("--allow-uncertified"));
  EXPECT_EQ(fileText(out_), "earlier");
  for (const std::string format : {"onnx", "openfhe", "lattigo"}) {
    EXPECT_EQ(runForJson(exporting(format) + Arguments{"--allow-uncertified"})["certified"], false);
    EXPECT_THAT(fileText(out_), HasSubstr("NOT CERTIFIED"));
  }
}

TEST_F(ExportDesign, AnEditedDesignMustBeProvenAgain) {
  const nlohmann::json original = design_;
  for (auto& scale : design_["layers"][0]["scales"]) scale = scale.get<double>() / 100;
  write("design.json", design_.dump());
  const Outcome refused = runLigar(exporting("onnx"));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("changed since it was proven"));
  EXPECT_EQ(runLigar(exporting("onnx") + Arguments{samplesFile_}).status, 1);
  EXPECT_EQ(fileText(out_), "earlier");

  design_ = original;
  design_.erase("proof_sha256");
  write("design.json", design_.dump());
  EXPECT_EQ(runLigar(exporting("onnx")).status, 1);
  EXPECT_EQ(runForJson(exporting("onnx") + Arguments{samplesFile_})["certified"], true);
}

TEST_F(ExportDesign, SaysExactlyWhatToFeedIt) {
  const auto exportedAfter = [&](const std::string& samples, const Arguments& flags,
                                 const std::string& format) {
    write("design.json", runForJson(Arguments{"design", networkFile_, samples} + flags).dump());
    runForJson(exporting(format));
    return fileText(out_);
  };
  EXPECT_THAT(exportedAfter(samplesFile_, {}, "onnx"), HasSubstr("as they stand in the samples'"));
  EXPECT_THAT(exportedAfter(samplesFile_, {"--scale=0.01"}, "onnx"),
              HasSubstr("MULTIPLIED BY 0.01,"));
  const std::string bytes = write("bytes.idx", std::string("\0\0\x08\x02\0\0\0\x02\0\0\0\x03"
                                                           "\x01\x80\xff\x40\x20\x10",
                                                           18));
  EXPECT_THAT(exportedAfter(bytes, {}, "lattigo"), HasSubstr("DIVIDED BY 255,"));
  // As a file from before `divided_by` has it.
  nlohmann::json earlier = nlohmann::json::parse(fileText(designFile_));
  earlier.erase("record_sha256");
  earlier["parameters"]["samples"].erase("divided_by");
  write("design.json", earlier.dump());
  runForJson(exporting("onnx"));
  EXPECT_THAT(fileText(out_), HasSubstr("DIVIDED BY 255,"));

  const Arguments normalised{"--mean=0.125", "--std=2"};
  EXPECT_THAT(exportedAfter(samplesFile_, normalised, "onnx"),
              AllOf(HasSubstr("DO NOT NORMALISE"), HasSubstr("mean:\n  0.125\nstd:\n  2\n")));
  EXPECT_THAT(exportedAfter(samplesFile_, normalised, "openfhe"),
              HasSubstr("YOUR LINEAR LAYERS MUST DO THAT"));
}

TEST_F(ExportDesign, NeverRepeatsAnEditedName) {
  const std::string name = design_["parameters"]["samples"]["name"];
  design_["parameters"]["samples"]["name"] = "every-patient.npy";
  write("design.json", design_.dump());
  EXPECT_THAT(runLigar(exporting("onnx")).err, HasSubstr("changed since it was proven"));
  runForJson(exporting("onnx") + Arguments{samplesFile_});
  EXPECT_THAT(fileText(out_), AllOf(HasSubstr(name), Not(HasSubstr("every-patient"))));

  design_.erase("record_sha256");
  write("design.json", design_.dump());
  EXPECT_EQ(runLigar(exporting("onnx")).status, 1);  // `divided_by` never came without the digest.
  design_["parameters"]["samples"].erase("divided_by");
  write("design.json", design_.dump());
  runForJson(exporting("onnx"));
  EXPECT_THAT(fileText(out_),
              AllOf(HasSubstr(design_["parameters"]["samples"]["sha256"].get<std::string>()),
                    Not(HasSubstr("every-patient"))));
}

TEST_F(ExportDesign, KnownEscapesAreStatedAndWarnedOf) {
  EXPECT_THAT(runLigar(exporting("onnx")).err, Not(HasSubstr("Warning")));
  Matrix far = samples_.values;
  for (double& value : far.row(0)) value = 1000;
  design_ =
      runForJson({"design", networkFile_, samplesFile_, "--holdout", write("far.npy", toNpy(far))});
  write("design.json", design_.dump());
  const Outcome outcome = runLigar(exporting("lattigo"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("Warning: 1 of 12 held-out samples left"));
  EXPECT_THAT(fileText(out_), HasSubstr("// WARNING: 1 of 12 held-out samples left"));

  design_["holdout"]["escaped"] = design_["holdout"]["exceeded"] = 0;
  write("design.json", design_.dump());
  EXPECT_EQ(runLigar(exporting("lattigo")).status, 1);
  runForJson(exporting("lattigo") + Arguments{samplesFile_});
  EXPECT_THAT(fileText(out_), HasSubstr("is not recorded"));
}

TEST_F(ExportDesign, BadInputLeavesTheOutputAlone) {
  expectRefusal(exporting("seal"), {"--format", "lattigo"});
  expectRefusal({"export", designFile_, networkFile_, "--out", out_}, {"--format"});
  Random random(99);
  networkFile_ = write("other.onnx", toOnnx(randomNetwork(random, {{3, 6, 5, 2}})));
  expectRefusal(exporting("onnx"), {"design.json", "other.onnx"});
  write("design.json", "{");
  expectRefusal(exporting("onnx"), {"design.json"});
  EXPECT_EQ(fileText(out_), "earlier");
}

}  // namespace
}  // namespace ligar::test
