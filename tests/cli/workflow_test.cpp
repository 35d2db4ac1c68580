#include <nlohmann/json.hpp>

#include "core/support/files.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using Workflow = CliTest;

TEST_F(Workflow, ALabelColumnDoesNotReachHeldOutSamplesThatHaveNone) {
  const std::string table = write("table.csv", "a,b,c,cls\n0.1,0.2,0.3,1\n-0.5,0.4,0.9,0\n");
  for (const std::string column : {"last", "cls"}) {
    const json design = runForJson(
        {"design", networkFile_, table, "--label-column", column, "--holdout", samplesFile_});
    EXPECT_EQ(design["holdout"]["count"], 12);
  }
}

TEST_F(Workflow, TheHeaderOfAnUnnamedPandasColumnIsNoLabel) {
  const std::string labels = "1\n0\n1\n1\n0\n1\n0\n0\n1\n1\n1\n0\n";
  const auto accuracyWith = [&](const std::string& text) {
    return runForJson(
        {"eval", networkFile_, samplesFile_, "--labels", write("labels.csv", text)})["accuracy"];
  };
  EXPECT_EQ(accuracyWith("0\n" + labels), accuracyWith(labels));
}

TEST_F(Workflow, AFailedDesignKeepsTheLastOne) {
  const std::string file =
      write("design.json", runForJson({"design", networkFile_, samplesFile_}).dump());
  const std::string before = readBytes(file);
  EXPECT_EQ(
      runLigar({"design", networkFile_, samplesFile_, "--delta-y=1e-30", "--json", file}).status,
      1);
  EXPECT_EQ(readBytes(file), before);
}

TEST_F(Workflow, AChangedCoefficientIsNotExportedAsCertified) {
  json design = runForJson({"design", networkFile_, samplesFile_});
  json& coefficient = design["layers"][0]["closing"]["series"][0];
  coefficient = 1.05 * coefficient.get<double>();
  const std::string out = folder_ / "out.h";
  EXPECT_EQ(runLigar({"export", write("design.json", design.dump()), networkFile_,
                      "--format=openfhe", "--out", out})
                .status,
            1);
  EXPECT_FALSE(std::filesystem::exists(out));
}

TEST_F(Workflow, VerifyTakesOnlyTheRecordedParameters) {
  const std::string file =
      write("design.json", runForJson({"design", networkFile_, samplesFile_}).dump());
  EXPECT_EQ(runLigar({"verify", file, networkFile_, samplesFile_, "--delta-y=0.01"}).status, 0);
  expectRefusal({"verify", file, networkFile_, samplesFile_, "--delta-y=0.02"}, {"records"});
}

TEST_F(Workflow, ABoxNeedsOnlyToOverlapTheClipLimits) {
  const json report = runForJson({"allocate", networkFile_, "--box=0:1", "--clip=0:0.4"});
  EXPECT_LE(report["worst_found_error"].get<double>(), report["certified_error"].get<double>());
  expectRefusal({"allocate", networkFile_, "--box=0.5:1", "--clip=0:0.4"}, {"clip limits"});
}

}  // namespace
}  // namespace ligar::test
