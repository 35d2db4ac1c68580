#include "core/support/files.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

using EveryInputCli = CliTest;

TEST_F(EveryInputCli, CertifiesThePixelRangeAndTestsOnTheSamples) {
  const std::string file = folder_ / "design.json";
  const Outcome outcome = runLigar(
      {"design", "--example", "fashion", "--every-input", "--form", "best", "--json", file});
  EXPECT_THAT(outcome.out, HasSubstr("Certified: for every input from 0 to 1,"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("Other inputs")));
  const json design = json::parse(readBytes(file));
  EXPECT_EQ(design["version"], 2);
  EXPECT_EQ(design["parameters"]["box"], "0:1");
  EXPECT_EQ(design["parameters"]["margin"], 1);
  EXPECT_EQ(design["holdout"]["escaped"], 0);
  EXPECT_GT(design["worst_found_error"], 0);
  EXPECT_LE(design["worst_found_error"], design["certified_error"]);
  EXPECT_EQ(runForJson({"verify", file, "--example", "fashion"})["certified"], true);

  const json onSamples = runForJson({"design", "--example", "fashion", "--form", "best"});
  EXPECT_GE(onSamples["every_input"]["depth"], design["depth"]);
  EXPECT_LE(onSamples["every_input"]["depth"], design["depth"].get<int>() + 2);
  EXPECT_EQ(onSamples["escape_estimate"]["count"], 200);
}

TEST_F(EveryInputCli, FallsBackToTheExtremesWithANote) {
  const std::string file = folder_ / "design.json";
  const Outcome outcome = runLigar(
      {"design", networkFile_, samplesFile_, "--scale", "2", "--every-input", "--json", file});
  EXPECT_THAT(outcome.err, HasSubstr("each column's extremes"));
  EXPECT_THAT(outcome.out, HasSubstr("Certified: for every input within the samples' extremes"));
  const json design = json::parse(readBytes(file));
  EXPECT_EQ(design["parameters"]["every_input"], false);
  EXPECT_EQ(design["parameters"]["box_origin"], "extremes");
  EXPECT_THAT(outcome.out, HasSubstr("On the 12 samples, the largest error is"));
  EXPECT_TRUE(design["holdout"].is_null());
  EXPECT_EQ(runLigar({"verify", file, networkFile_}).status, 0);
  EXPECT_EQ(runLigar({"verify", file, networkFile_, samplesFile_}).status, 0);
  EXPECT_EQ(runForJson({"eval", networkFile_, samplesFile_, "--design", file})["escaped"], 0);
  const Arguments exporting{"export",         "--format", "lattigo",   "--out",
                            folder_ / "d.go", file,       networkFile_};
  EXPECT_EQ(runForJson(exporting)["certified"], true);
  EXPECT_EQ(runForJson(exporting + Arguments{samplesFile_})["certified"], true);
  for (const char* command : {"bounds", "allocate"}) {
    EXPECT_EQ(runForJson({command, networkFile_, samplesFile_, "--scale", "2",
                          "--every-input"})["parameters"]["box"],
              design["parameters"]["box"]);
  }
}

TEST_F(EveryInputCli, TakesTheClipLimitsAsTheBox) {
  EXPECT_THAT(runLigar({"design", networkFile_, "--every-input", "--clip=-2:2"}).out,
              HasSubstr("Certified: for every input from -2 to 2,"));
}

TEST_F(EveryInputCli, ClipLimitsThatLimitNothingNeedNoBox) {
  EXPECT_EQ(
      runForJson({"allocate", networkFile_, samplesFile_, "--clip=-1e308:1e308"})["certified"],
      true);
}

TEST_F(EveryInputCli, AnUncertifiedExportClaimsToCoverNothing) {
  const std::string file = folder_ / "design.json";
  EXPECT_EQ(
      runLigar({"design", networkFile_, "--box=0:1", "--delta-y=1e-15", "--json", file}).status, 1);
  runLigar({"export", file, networkFile_, "--format=lattigo", "--allow-uncertified", "--out",
            folder_ / "d.go"});
  EXPECT_THAT(readBytes(folder_ / "d.go"),
              AllOf(HasSubstr("NOT CERTIFIED"), Not(HasSubstr("covered"))));
}

TEST_F(EveryInputCli, SaysWhatIsMissing) {
  expectRefusal({"design", networkFile_, "--every-input"},
                {"no limits", "first layer", "Give samples"});
  expectRefusal({"design", networkFile_, "--every-input", "--box", "0:1"}, {"not both"});
  const std::string huge = write("huge.csv", "1e308,0,0\n-1e308,0,0\n");
  expectRefusal({"bounds", networkFile_, huge, "--every-input"}, {"too large for layer 1"});
  EXPECT_EQ(runLigar({"design", networkFile_, huge}).status, 1);
}

TEST_F(EveryInputCli, AClosingIsProvenFromItsCoefficientsAndNeedsVersionTwo) {
  const json made = runForJson({"design", networkFile_, samplesFile_, "--form", "best"});
  const auto verify = [&](const json& design) {
    return Arguments{"verify", write("edited.json", design.dump()), networkFile_, samplesFile_};
  };
  EXPECT_EQ(runLigar(verify(made)).status, 0);
  json edited = made;
  json& first = edited["layers"][0]["closing"]["series"][0];
  first = first.get<double>() + 0.01;
  EXPECT_EQ(runLigar(verify(edited)).status, 1);
  EXPECT_EQ(runLigar({"export", write("e.json", edited.dump()), networkFile_, "--format", "onnx",
                      "--out", folder_ / "e.onnx"})
                .status,
            1);
  edited = made;
  edited["version"] = 1;
  expectRefusal(verify(edited), {"closing", "version 1"});
  edited = made;
  edited["layers"][0]["closing"]["lower_end"] = 0.5;
  expectRefusal(verify(edited), {"layers[0].closing"});
}

TEST(StoredDesigns, OfVersionTwoVerifyAndExport) {
  const ScratchFolder folder;
  const std::string network = projectFile("tests/fixtures/study-1/small.onnx");
  for (const std::string name : {"refitted.json", "single.json"}) {
    const std::string design = projectFile("tests/fixtures/design-2/" + name);
    EXPECT_EQ(runLigar({"verify", design, network, projectFile("tests/fixtures/study-1/small.npy")})
                  .status,
              0);
    EXPECT_EQ(
        runLigar({"export", design, network, "--format", "onnx", "--out", folder / "out.onnx"})
            .status,
        0);
  }
}

TEST(CompositeCommand, ReportsAClosingUnlessTheFormIsClassic) {
  const json classic = runForJson({"composite", "--depth", "14", "--form", "classic"});
  const json best = runForJson({"composite", "--depth", "14"});
  EXPECT_EQ(classic["version"], 2);
  EXPECT_TRUE(classic["closing"].is_null());
  EXPECT_EQ(best["version"], 2);
  EXPECT_EQ(best["closing"]["series"].size(), 32);
  EXPECT_LT(4 * best["error_upper"].get<double>(), classic["error_upper"]);
}

class EveryInputOnPublicData : public SharedDataTest {
 protected:
  static std::string benchmark(const std::string& name) {
    return sharedData("../benchmarks/" + name);
  }
  static json onMnist(const std::string& network, Arguments flags) {
    flags.insert(flags.begin(), {"design", network, sharedData("mnist/train-1000-images.npy"),
                                 "--holdout", sharedData("mnist/t10k-images-idx3-ubyte.gz")});
    return runForJson(flags);
  }
};

TEST_F(EveryInputOnPublicData, OneReluTakesEightLevels) {
  EXPECT_EQ(runForJson({"design", sharedCase("one_relu.onnx"), "--box=-1:1", "--margin", "1",
                        "--delta-y", "0.001", "--form", "best"})["depth"],
            8);
}

TEST_F(EveryInputOnPublicData, WholeBoxesMeetTheirTargets) {
  struct Target {
    std::string network;
    const char* box;
    const char* depth;
    double error;
  };
  for (const Target& target : {Target{benchmark("heloc.onnx"), "0:1", "16", 0.22},
                               {benchmark("har_1e4.onnx"), "-1:1", "8", 0.18},
                               {benchmark("mnist_256x4_1e4.onnx"), "0:1", "32", 1.25},
                               {benchmark("mnist_256x6_2e5.onnx"), "0:1", "48", 12.5},
                               {sharedData("networks/mnist-net_256x6.onnx"), "0:1", "48", 1.8e5}}) {
    const json design =
        runForJson({"design", target.network, std::string("--box=") + target.box, "--margin", "1",
                    "--delta-eps", "1e12", "--depth", target.depth, "--form", "best"});
    EXPECT_LE(design["certified_error"], target.error) << target.network;
    EXPECT_LE(design["worst_found_error"], design["certified_error"]) << target.network;
  }
}

TEST_F(EveryInputOnPublicData, ThePapersNetworkTakesAtMost118Levels) {
  const json design = onMnist(sharedData("networks/mnist-net_256x6.onnx"), {"--form", "best"});
  EXPECT_LE(design["depth"], 118);
  EXPECT_EQ(design["holdout"]["escaped"], 0);
}

TEST_F(EveryInputOnPublicData, FewTestImagesEscapeConvolutionsDesignedOnAHundred) {
  EXPECT_LE(onMnist(benchmark("lenet.onnx"),
                    {"--limit", "100", "--mean=0.1307", "--std=0.3081"})["holdout"]["escaped"],
            20);
  EXPECT_LE(onMnist(sharedData("networks/Convnet_avgpool.onnx"),
                    {"--limit", "100"})["holdout"]["escaped"],
            20);
}

TEST_F(EveryInputOnPublicData, ANnetFileNeedsNoSamples) {
  const json budget = runForJson(
      {"allocate", sharedData("networks/ACASXU_experimental_v2a_1_1.nnet"), "--every-input"});
  EXPECT_THAT(budget["parameters"]["box"].get<std::string>(), testing::StartsWith("0:60760,"));
}

}  // namespace
}  // namespace ligar::test
