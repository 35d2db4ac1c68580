#include <limits>

#include "core/export/npy_writer.h"
#include "core/export/onnx/onnx_builder.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class PolynomialCliTest : public CliTest {
 protected:
  PolynomialCliTest() {
    OnnxBuilder model;
    model.input("x", {OnnxBuilder::kBatch, 3});
    const std::string square = model.node("Mul", {"x", "x"}, {}, "cube/Mul");
    model.output(model.node("Mul", {square, "x"}, {}, "cube/Mul_1"), {OnnxBuilder::kBatch, 3});
    modelFile_ = write("cube.onnx", model.bytes());
  }

  void expectOutputs(const Arguments& arguments, const std::vector<double>& wanted,
                     const std::string& remark = {}, int status = 0) {
    const Outcome outcome =
        runLigar(Arguments{"eval", modelFile_, "--out", folder_ / "y.npy"} + arguments);
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.err, HasSubstr(remark));
    Matrix rows(wanted.size() / 3, 3);
    std::ranges::copy(wanted, rows.data());
    EXPECT_EQ(fileText(folder_ / "y.npy"), toNpy(rows));
  }

  std::string modelFile_;
};

TEST_F(PolynomialCliTest, InfoCountsTheOperators) {
  const json report = runForJson({"info", modelFile_});
  EXPECT_EQ(report.at("polynomial"), true);
  EXPECT_EQ(report.at("depth"), 2);
  EXPECT_EQ(report.at("multiplications"), 6);
  EXPECT_EQ(report.at("operators"),
            json::parse(R"([{"name":"cube","depth":2,"multiplications":6}])"));
  EXPECT_THAT(runLigar({"info", modelFile_}).out, HasSubstr("already polynomial, depth 2"));
  EXPECT_EQ(runForJson({"info", networkFile_}).at("polynomial"), false);
}

TEST_F(PolynomialCliTest, EvalTakesTheFlagsOfSamples) {
  const std::string table = write("t.csv", "a,b,c,label\n1,2,3,2\n5,-1,0,1\n");
  expectOutputs({table}, {1, 8, 27, 125, -1, 0});
  expectOutputs({table, "--limit", "1", "--mean", "1", "--std", "0.5"}, {0, 8, 64});
  expectOutputs({"--box", "1:3"}, {8, 8, 8});
  EXPECT_EQ(runForJson({"eval", modelFile_, table}).at("accuracy"), 0.5);
}

TEST_F(PolynomialCliTest, OverflowsAreWrittenAndCounted) {
  expectOutputs({write("t.csv", "1,2,3\n-1e200,0,1\n")},
                {1, 8, 27, -std::numeric_limits<double>::infinity(), 0, 1}, "overflow on 1 sample",
                1);
}

TEST_F(PolynomialCliTest, ThereIsNothingToApproximate) {
  for (const char* command : {"allocate", "bounds"})
    expectRefusal({command, modelFile_, samplesFile_},
                  {"cube.onnx", "already polynomial", "'cube/Mul'"});
  const std::string design = folder_ / "d.json";
  ASSERT_EQ(runLigar({"design", networkFile_, samplesFile_, "--json", design}).status, 0);
  expectRefusal({"eval", modelFile_, samplesFile_, "--design", design},
                {"already polynomial", "leave out --design"});
}

}  // namespace
}  // namespace ligar::test
