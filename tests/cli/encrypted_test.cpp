#include <csignal>
#include <fmt/core.h>

#include "core/encryption/admission.h"
#include "core/export/npy_writer.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "tests/cli/program_runner.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class EncryptedCliTest : public EngineCliTest {
 protected:
  std::string designFile(const std::string& tolerance = "0.5") const {
    return write("design.json", runForJson({"design", networkFile_, "--box=-1:1", "--delta-eps=1",
                                            "--delta-y", tolerance})
                                    .dump());
  }
  Arguments evalOn(const std::string& samples, const std::string& design) const {
    return {"eval", networkFile_, samples, "--design", design, "--encrypted"};
  }
};

TEST_F(EncryptedCliTest, ReportsTheNoiseBesideTheCertifiedError) {
  const json report =
      runForJson(evalOn(samplesFile_, designFile()) + Arguments{"--out", folder_ / "y.npy"});
  const json& run = report.at("encryption");
  const std::map<int, int> secureBits{{13, 214}, {14, 430}, {15, 868}};
  EXPECT_LE(run.at("log_modulus"), secureBits.at(run.at("log_ring")));
  EXPECT_EQ(run.at("bootstraps"), 0);
  EXPECT_GT(run.at("seconds"), 0);
  EXPECT_GT(run.at("noise"), 0);
  EXPECT_LT(run.at("noise"), run.at("estimated_noise"));
  const double error = encryption::largestDifference(readSamples(folder_ / "y.npy").values,
                                                     evaluate(network_, samples_.values));
  EXPECT_DOUBLE_EQ(run.at("error"), error);
  EXPECT_LE(error, run.at("certified_error").get<double>() + run.at("noise").get<double>());
}

TEST_F(EncryptedCliTest, RefusesWhatWouldGiveGarbage) {
  const std::string design = designFile();
  Matrix values = samples_.values;
  values(7, 1) = 1.01;
  expectRefusal(evalOn(write("outside.npy", toNpy(values)), design), {"certified box", "sample 7"});
  expectRefusal(evalOn(samplesFile_, design) + Arguments{"--delta-y=1e-12"}, {"cannot carry"});
  expectRefusal({"eval", networkFile_, samplesFile_, "--encrypted"}, {"--design"});

  const json onSamples = runForJson({"design", networkFile_, samplesFile_});
  values(7, 1) = 100;
  expectRefusal(evalOn(write("far.npy", toNpy(values)), write("samples.json", onSamples.dump())),
                {"sample 7", "interval"});
}

TEST_F(EncryptedCliTest, KnowsTheBoxOfAPropertyFile) {
  std::string property;
  for (const char* input : {"X_0", "X_1", "X_2"}) {
    property +=
        fmt::format("(declare-const {0} Real)(assert (<= {0} 0.1))(assert (>= {0} -0.3))\n", input);
  }
  const json design = runForJson({"design", networkFile_, write("box.vnnlib", property)});
  expectRefusal(evalOn(samplesFile_, write("design.json", design.dump())),
                {"certified box", "-0.3 to 0.1"});
}

TEST_F(EncryptedCliTest, CertifiesNoErrorForOtherSamples) {
  const std::string design = write(
      "design.json",
      runForJson({"design", networkFile_, samplesFile_, "--delta-y=1", "--delta-eps=1"}).dump());
  const auto certifiedOn = [&](const std::string& samples) {
    return runForJson(evalOn(samples, design)).at("encryption").at("certified_error");
  };
  EXPECT_TRUE(certifiedOn(samplesFile_).is_number());
  EXPECT_TRUE(certifiedOn(write("other.npy", toNpy(Matrix(1, 3)))).is_null());
}

TEST_F(EncryptedCliTest, ADesignSaysIfCkksCannotCarryIt) {
  const auto designFor = [&](const std::string& tolerance) {
    return runLigar({"design", networkFile_, "--box=-1:1", "--delta-y", tolerance});
  };
  EXPECT_THAT(designFor("0.1").out, HasSubstr("estimated noise"));
  const Outcome strict = designFor("1e-7");
  EXPECT_EQ(strict.status, 0);
  EXPECT_THAT(strict.err, HasSubstr("CKKS cannot carry"));
}

TEST_F(EncryptedCliTest, CtrlCEndsTheRun) {
  const std::filesystem::path outputs = folder_ / "y.npy";
  LigarProcess process(evalOn(samplesFile_, designFile("0.001")) + Arguments{"--out", outputs});
  process.interruptOnceItRemarks();
  EXPECT_EQ(process.wait().status, 130);
  EXPECT_FALSE(std::filesystem::exists(outputs));
}

TEST_F(EncryptedCliTest, RefusesARunWhoseNoiseExceedsTheSlack) {
  const std::string design = designFile();
  const double certified = json::parse(fileText(design)).at("certified_error");
  const Arguments tight{"--delta-y", json(certified * 0.9).dump()};
  expectRefusal(evalOn(samplesFile_, design) + tight, {"leave only", "--delta-y"});
  expectRefusal(
      Arguments{"export", design, networkFile_, "--format=program", "--out", folder_ / "p"} + tight,
      {"leave only"});
  EXPECT_FALSE(std::filesystem::exists(folder_ / "p"));
}

}  // namespace
}  // namespace ligar::test
