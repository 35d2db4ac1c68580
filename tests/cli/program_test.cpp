// `export --format program`, its steps, and `ligar encrypt`.
#include <fmt/format.h>
#include <sys/resource.h>

#include "core/encryption/admission.h"
#include "core/export/npy_writer.h"
#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/support/digest.h"
#include "tests/cli/program_runner.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

using encryption::largestDifference;
using nlohmann::json;
using testing::HasSubstr;

class ProgramTest : public EngineCliTest {
 protected:
  /// Designs the network for the box from −1 to 1, and returns the arguments that export it.
  Arguments prepareExport(const std::string& network, const std::string& tolerance = "0.5") const {
    const json design =
        runForJson({"design", network, "--box=-1:1", "--delta-eps=1", "--delta-y", tolerance});
    return {"export", write("design.json", design.dump()), network, "--format=program", "--out",
            program_};
  }

  std::string writeCsv() const {
    std::string table = "\xEF\xBB\xBFx,y,z\r\n";
    for (std::size_t row = 0; row < samples_.size(); ++row)
      table += fmt::format("{}\r\n", fmt::join(samples_.values.row(row), ", "));
    return write("x.csv", table + ",,\r\n");
  }

  /// A network of tanh layers, whose design has the same depth for any `seed`.
  std::string writeSmoothNetwork(std::uint64_t seed, double density) const {
    Random random(seed);
    return write(fmt::format("smooth-{}.onnx", seed),
                 toOnnx(randomNetwork(random, {{3, 16, 2}, false, density, hyperbolicTangent()})));
  }

  std::filesystem::path program_ = folder_ / "program";
  ProgramRunner runner_ = ProgramRunner::forExport(program_);
};

TEST_F(ProgramTest, KeepsTheSecretKeyFromTheServer) {
  EXPECT_EQ(runForJson(prepareExport(networkFile_)).at("certified"), true);
  for (const auto& source : std::filesystem::directory_iterator(projectFile("app/ckks"))) {
    if (source.path().filename() == "CMakeLists.txt") continue;
    for (const char* half : {"client", "server"})
      EXPECT_EQ(fileText(program_ / half / source.path().filename()), fileText(source.path()));
  }
  EXPECT_THAT(fileText(program_ / "README.md"), HasSubstr("no output differs"));

  ASSERT_EQ(runner_.runStep({"keygen"}), "");
  EXPECT_THAT(readTree(runner_.keyDirectory),
              testing::ElementsAre(testing::Key("public"), testing::Key("public/evaluation.key"),
                                   testing::Key("public/public.key"), testing::Key("secret.key")));
  ProgramRunner server{program_ / "server", program_ / "server", program_ / "server/keys"};
  EXPECT_THAT(server.runStep({"keygen"}), HasSubstr("goes to the server"));
  create_directory(program_ / "server/nested");
  create_directory_symlink(program_ / "server/nested", folder_ / "link");
  EXPECT_THAT(server.runStep({"-keys", folder_ / "link/keys", "keygen"}),
              HasSubstr("goes to the server"));
  copy(runner_.keyDirectory / "public", server.keyDirectory);
  ASSERT_EQ(runner_.runStep({"encrypt", writeCsv(), folder_ / "in"}), "");
  ASSERT_EQ(server.runStep({"evaluate", folder_ / "in", folder_ / "out"}), "");
  EXPECT_THAT(server.runStep({"decrypt", folder_ / "out", folder_ / "y.csv"}),
              HasSubstr("secret.key"));
  ASSERT_EQ(runner_.runStep({"decrypt", folder_ / "out", folder_ / "y.csv"}), "");
  EXPECT_LT(
      largestDifference(readSamples(folder_ / "y.csv").values, evaluate(network_, samples_.values)),
      0.5);

  EXPECT_THAT(runner_.runStep({"keygen"}), HasSubstr("exists"));
  EXPECT_THAT(runner_.runStep({"encrypt", write("far.csv", "0,2,0\n"), folder_ / "in"}),
              HasSubstr("certificate covers only -1 to 1"));
  EXPECT_THAT(runner_.runStep({"decrypt", folder_ / "out", runner_.keyDirectory / "secret.key"}),
              HasSubstr("would replace"));
  runner_.keyDirectory = folder_ / "other";
  ASSERT_EQ(runner_.runStep({"keygen"}), "");
  EXPECT_THAT(runner_.runStep({"decrypt", folder_ / "out", folder_ / "y.csv"}),
              HasSubstr("other keys"));
}

TEST_F(ProgramTest, TheClientAndItsKeysDoNotDependOnTheWeights) {
  const auto exportAtFixedDepth = [&](const std::string& network) {
    const json design = runForJson({"design", network, "--box=-1:1", "--depth=5"});
    runForJson({"export", write("design.json", design.dump()), network, "--format=program",
                "--delta-y=0.5", "--out", program_});
  };
  exportAtFixedDepth(writeSmoothNetwork(1, 1));
  ASSERT_EQ(runner_.runStep({"keygen"}), "");
  const auto client = readTree(program_ / "client");
  const std::string weights = fileText(program_ / "server/weights.bin");

  const std::string retrained = writeSmoothNetwork(2, 0.15);
  exportAtFixedDepth(retrained);
  EXPECT_TRUE(readTree(program_ / "client") == client);
  EXPECT_LT(fileText(program_ / "server/weights.bin").size(), weights.size() / 2);
  EXPECT_LT(largestDifference(runner_.runAllSteps(writeCsv(), folder_),
                              evaluate(readNetwork(retrained), samples_.values)),
            0.05);

  const auto before = readTree(program_);
  expectRefusal(prepareExport(networkFile_, "0.01"), {"holds keys"});
  EXPECT_TRUE(readTree(program_) == before);
}

TEST_F(ProgramTest, DecryptRoundsToThePrecisionThatTheNoiseLeaves) {
  const double noise =
      runForJson(prepareExport(networkFile_)).at("encryption").at("estimated_noise");
  const double precision = json::parse(fileText(program_ / "server/schedule.json")).at("precision");
  EXPECT_THAT(precision / noise, testing::AllOf(testing::Gt(0.8), testing::Le(2)));
  const Matrix rounded = runner_.runAllSteps(writeCsv(), folder_);
  for (const double value : rounded.values())
    EXPECT_NEAR(std::remainder(value / precision, 1), 0, 1e-3);
  runner_.flags = {"-no-rounding"};
  const double difference = largestDifference(runner_.computeResults(folder_), rounded);
  EXPECT_THAT(difference / precision, testing::AllOf(testing::Gt(0.1), testing::Le(0.5001)));
}

TEST_F(ProgramTest, ADesignOnSamplesNeedsTheFlagAndItsSamples) {
  const json design = runForJson({"design", networkFile_, samplesFile_, "--delta-y=0.5"});
  const Arguments exporting{
      "export",    "--format=program", "--out", program_, write("design.json", design.dump()),
      networkFile_};
  expectRefusal(exporting, {"no box", "--allow-samples"});
  expectRefusal(exporting + Arguments{samplesFile_}, {"--allow-samples"});
  expectRefusal(exporting + Arguments{"--allow-samples"}, {"samples"});
  EXPECT_FALSE(exists(program_));
  runForJson(exporting + Arguments{samplesFile_, "--allow-samples"});
  EXPECT_THAT(fileText(program_ / "client/README.md"), HasSubstr("CANNOT CHECK"));
}

TEST_F(ProgramTest, AFailedExportLeavesTheDirectoryAsItWas) {
  const Arguments exporting = prepareExport(networkFile_);
  const auto runWithSmallFiles = [](const Arguments& arguments) {
    rlimit original{};
    getrlimit(RLIMIT_FSIZE, &original);
    const rlimit small{3000, original.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    LigarProcess process(arguments);
    setrlimit(RLIMIT_FSIZE, &original);
    return process.wait().status;
  };
  EXPECT_EQ(runWithSmallFiles(exporting), 2);
  EXPECT_FALSE(exists(program_));
  runForJson(exporting);
  const auto before = readTree(program_);
  EXPECT_EQ(runWithSmallFiles(prepareExport(networkFile_, "0.01")), 2);
  EXPECT_TRUE(readTree(program_) == before);

  write("program/client/keep.txt", "the user's");
  expectRefusal({"export", folder_ / "design.json", networkFile_, "--format=program", "--out",
                 program_ / "client"},
                {"other files"});
  expectRefusal(
      {"export", folder_ / "design.json", networkFile_, "--format=program", "--out", networkFile_},
      {"needs a directory"});
}

TEST_F(ProgramTest, AnExportNeverOverwritesAnEditedSource) {
  runForJson(prepareExport(networkFile_));
  const std::string edited = write("program/server/main.go", "// edited");
  const std::string outdated = write("program/server/outdated.go", "outdated");
  write("program/SHA256SUMS",
        fileText(program_ / "SHA256SUMS") + digest("outdated") + "  server/outdated.go\n");
  const Outcome outcome = runLigar(prepareExport(networkFile_, "0.01"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("main.go was edited"));
  EXPECT_EQ(fileText(edited), "// edited");
  EXPECT_FALSE(std::filesystem::exists(outdated));

  // The certificate in this file changes with δy.
  write("program/README.md", "edited");
  const auto before = readTree(program_);
  expectRefusal(prepareExport(networkFile_), {"README.md was edited"});
  EXPECT_TRUE(readTree(program_) == before);
}

TEST_F(ProgramTest, LigarEncryptReadsWhatEvalReads) {
  runForJson(prepareExport(networkFile_));
  const Arguments encrypting{"encrypt", "--out", folder_ / "in", program_ / "client"};
  expectRefusal(encrypting + Arguments{samplesFile_}, {"keygen"});
  ASSERT_EQ(runner_.runStep({"keygen"}), "");
  EXPECT_EQ(runForJson(encrypting + Arguments{samplesFile_, "--limit=5"}).at("count"), 5);
  EXPECT_LT(largestDifference(runner_.computeResults(folder_),
                              evaluate(network_, samples_.first(5).values)),
            0.5);
  const std::string ciphertexts = fileText(folder_ / "in");
  expectRefusal(encrypting + Arguments{write("far.npy", toNpy(Matrix(2, 3, 5)))},
                {"far.npy", "certificate covers only"});
  expectRefusal(encrypting + Arguments{write("wide.npy", toNpy(Matrix(2, 7)))}, {"wide.npy", "3"});
  expectRefusal({"encrypt", program_, samplesFile_, "--out", folder_ / "in"}, {"client/"});
  EXPECT_TRUE(fileText(folder_ / "in") == ciphertexts);
}

TEST_F(ProgramTest, TheClientNeverDropsOrInventsARow) {
  runForJson(prepareExport(networkFile_));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"NA,NA,NA\n0.5,0,0\n", "line 1: value 1"},
      {"inf,inf,inf\n0.5,0,0\n", "line 1: value 1"},
      {"0.5,0,0\n,,\n0.5,0,0\n", "line 2: the row is empty"},
      {"#DIV/0!,#DIV/0!,#REF!\n0.5,0,0\n", "line 1: value 1"},
      {"−0.5,−0.25,−1\n0.5,0,0\n", "line 1: value 1"},
      {"1,2,3\n0.5,0,0\n", "line 1: the row could be a header"},
      {"0.0,1.0,2.0\n1,0,0\n", "line 1: the row could be a header"},
      {"2010,2015,2020\n1,0,0\n", "line 1: the row could be a header"},
      {"400,450,600\n0.5,0,0\n", "line 1: the row could be a header"},
      {"0,5;0,25;0,1\n", "line 1: "},
      {"x,y,z\n0x1p-2,0,0\n", "line 2: value 1"},
      {"0.5,0,0\n \n\n0.5,0\n", "line 4: the network takes 3 values, and the row has 2"}};
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(runner_.runStep({"encrypt", write("x.csv", text), folder_ / "in"}),
                testing::AllOf(HasSubstr(cause), HasSubstr("`ligar encrypt`")));
  }
}

TEST_F(ProgramTest, ABlankLineIsAMissingSampleOfOneValue) {
  Random random(1);
  runForJson(prepareExport(write("scalar.onnx", toOnnx(randomNetwork(random, {{1, 4, 1}})))));
  EXPECT_THAT(runner_.runStep({"encrypt", write("x.csv", "x\n0.5\n\n0.25\n"), folder_ / "in"}),
              HasSubstr("line 3: the row is empty"));
}

}  // namespace
}  // namespace ligar::test
