#include "core/export/npy_writer.h"
#include "core/export/onnx/onnx_builder.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {
namespace {

using testing::HasSubstr;

TEST(Usage, HelpListsEveryCommandAndEachHasItsOwn) {
  const Outcome overview = runLigar({"--help"});
  EXPECT_EQ(overview.status, 0);
  for (const std::string command :
       {"info", "eval", "bounds", "allocate", "remez", "composite", "design", "verify"}) {
    EXPECT_THAT(overview.out, HasSubstr("\n  " + command));
    const Outcome help = runLigar({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Example: ligar " + command));
  }
  EXPECT_THAT(runLigar({"--version"}).out, testing::MatchesRegex("ligar [0-9.]+\n"));
}

TEST(Usage, AMistypedCommandGetsAHint) {
  expectRefusal({"alocate", "--threshold", "1"}, {"alocate", "Did you mean `ligar allocate`?"});
  expectRefusal({"xyzzy"}, {"xyzzy", "--help"});
  expectRefusal({"--threads", "1", "info"}, {"Put the command first"});
}

TEST(Usage, BadFlagValuesNameTheFlag) {
  for (const std::string flag :
       {"--delta-y=0", "--delta-y=-1", "--delta-y=nan", "--delta-y=inf", "--delta-y=0,01",
        "--delta-x=-1e-9", "--delta-x=1e999", "--delta-eps=0", "--threshold=x", "--clip=1:0",
        "--clip=1", "--limit=0", "--limit=-1", "--limit=1.5", "--threads=99999", "--method=best",
        "--example=none", "--unknown=1"})
    expectRefusal({"allocate", "--example", "spirals", flag}, {flag.substr(0, flag.find('='))});
}

TEST(Usage, MissingAndConflictingArgumentsAreNamed) {
  expectRefusal({"info"}, {"NETWORK"});
  expectRefusal({"bounds", "net.onnx"}, {"SAMPLES"});
  expectRefusal({"info", "net.onnx", "--example", "spirals"}, {"--example"});
  expectRefusal({"remez", "--lower=-1", "--upper=1"}, {"--degree"});
  expectRefusal({"remez", "--lower=1", "--upper=1", "--degree=3"}, {"--lower", "--upper"});
  expectRefusal({"remez", "--lower=-1", "--upper=1", "--degree=100000"}, {"--degree", "at most"});
}

TEST_F(CliTest, BadFilesAreNamedAndOutputsStayUntouched) {
  const std::string out = write("y.npy", "earlier outputs");
  const std::string report = write("report.json", "earlier report");
  const auto refuse = [&](const std::string& network, const std::string& samples,
                          const std::vector<std::string>& phrases) {
    expectRefusal({"eval", network, samples, "--out", out, "--json", report}, phrases);
    expectRefusal({"allocate", network, samples, "--json", report}, phrases);
  };
  const auto firstHalf = [](const std::string& path) {
    return fileText(path).substr(0, std::filesystem::file_size(path) / 2);
  };
  OnnxBuilder sine;
  sine.output(sine.node("Sin", {sine.input("x", {1, 3})}, {}, "wave"), {1, 3});

  refuse(folder_ / "absent.onnx", samplesFile_, {"absent.onnx"});
  refuse(write("cut.onnx", firstHalf(networkFile_)), samplesFile_, {"cut.onnx"});
  refuse(write("odd.onnx", sine.bytes()), samplesFile_, {"odd.onnx", "Sin"});
  refuse(networkFile_, write("cut.npy", firstHalf(samplesFile_)), {"cut.npy"});
  refuse(networkFile_, write("wide.npy", toNpy(Matrix(2, 7))), {"wide.npy", "7", "3"});
  refuse(networkFile_, write("hole.npy", toNpy(Matrix(2, 3, std::nan("")))), {"hole.npy", "NaN"});
  EXPECT_EQ(fileText(out), "earlier outputs");
  EXPECT_EQ(fileText(report), "earlier report");
}

TEST_F(CliTest, AnOutputCannotReplaceAnInputOrLackAFolder) {
  const Arguments eval{"eval", networkFile_, samplesFile_};
  expectRefusal(eval + Arguments{"--out", folder_ / "./samples.npy"}, {"--out", "SAMPLES"});
  expectRefusal(eval + Arguments{"--json", folder_ / "absent/report.json"}, {"--json", "folder"});
  EXPECT_EQ(fileText(samplesFile_), toNpy(samples_.values));
}

}  // namespace
}  // namespace ligar::test
