#include <array>
#include <csignal>
#include <filesystem>
#include <unistd.h>

#include "core/study/study_file.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {
namespace {

class LostWork : public CliTest {
 protected:
  std::string writeStudy() const {
    Study study;
    study.sources.parts[InputRole::Network].path = networkFile_;
    study.sources.setFile(InputRole::Samples, table_, {});
    study.sources = readInputs({study.sources}).sources;
    study.current.sampleCount = 2;
    return write("s.ligar", studyText(study, folder_ / "s.ligar"));
  }

  /// An empty standard output also shows that the refusal came before the results.
  static void expectKept(const std::string& file, const Arguments& command,
                         const std::vector<std::string>& phrases) {
    const std::string before = fileText(file);
    ASSERT_FALSE(before.empty());
    expectRefusal(command, phrases);
    EXPECT_EQ(fileText(file), before);
  }

  std::string table_ = write("table.csv", "0.1,0.2,0.3\n0.4,0.5,0.6\n");
};

TEST_F(LostWork, NoOutputReplacesAStudyOrItsInputs) {
  const std::string study = writeStudy();
  const Arguments plot{"plot", "4a", "--study", study};
  const Arguments table{"table", "budget", "--study", study};
  expectKept(table_, plot + Arguments{"--out", table_}, {"table.csv", "input", "--out"});
  expectKept(table_, table + Arguments{"--out", table_}, {"table.csv", "input", "--out"});
  const Arguments harmless = table + Arguments{"--out", folder_ / "t.csv"};
  expectKept(networkFile_, harmless + Arguments{"--json", networkFile_}, {"net.onnx", "--json"});
  expectKept(study, harmless + Arguments{"--json", study}, {"--study", "--json"});
  EXPECT_FALSE(exists(folder_ / "t.csv"));
  EXPECT_EQ(runLigar(harmless).status, 0);
}

TEST_F(LostWork, NoOutputReplacesAnInputThroughALink) {
  std::filesystem::create_symlink(table_, folder_ / "soft.csv");
  std::filesystem::create_hard_link(table_, folder_ / "hard.csv");
  create_directory_symlink(folder_ / ".", folder_ / "here");
  const std::string study = writeStudy();
  for (const char* name : {"soft.csv", "hard.csv", "here/table.csv"}) {
    const std::string link = folder_ / name;
    expectKept(table_, {"table", "budget", "--study", study, "--out", link}, {"input", "--out"});
    expectKept(table_, {"eval", networkFile_, link, "--json", table_}, {"SAMPLES", "--json"});
  }
}

TEST_F(LostWork, NoOutputReplacesAnImageOfAFolder) {
  create_directory(folder_ / "images");
  write("images/1.pgm", "P5\n3 1\n255\nabc");
  const std::string image = write("images/2.pgm", "P5\n3 1\n255\ndef");
  const Arguments eval{"eval", networkFile_, folder_ / "images", "--limit", "1"};
  expectKept(image, eval + Arguments{"--out", image}, {"2.pgm", "input", "--out"});
  EXPECT_EQ(runLigar(eval + Arguments{"--out", folder_ / "images/y.npy"}).status, 0);
}

TEST_F(LostWork, NoOutputReplacesAFileThatIsNamedButNotRead) {
  expectKept(table_,
             {"plot", "3a", networkFile_, samplesFile_, "--labels", table_, "--out", table_},
             {"--labels", "--out"});
}

TEST_F(LostWork, TwoOutputsCannotShareAFileButMayShareADevice) {
  const Arguments eval{"eval", networkFile_, samplesFile_};
  create_directory_symlink(folder_ / ".", folder_ / "here");
  for (const char* name : {"y", "./y", "here/y"}) {
    expectRefusal(eval + Arguments{"--out", folder_ / "y", "--json", folder_ / name},
                  {"--out", "--json"});
  }
  EXPECT_FALSE(exists(folder_ / "y"));
  EXPECT_EQ(runLigar(eval + Arguments{"--out", "/dev/null", "--json", "/dev/null"}).status, 0);
}

TEST_F(LostWork, AnOutputMayBeAPipeWithoutAName) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const auto pathOf = [](int end) { return "/dev/fd/" + std::to_string(end); };
  EXPECT_EQ(runLigar({"info", networkFile_, "--json", pathOf(ends[1])}).status, 0);
  close(ends[1]);
  char first = 0;
  EXPECT_EQ(read(ends[0], &first, 1), 1);
  EXPECT_EQ(first, '{');
  close(ends[0]);
}

TEST_F(LostWork, AReadOnlyFileStays) {
  const std::string file = write("final.json", "the published report");
  permissions(std::filesystem::path(file), std::filesystem::perms::owner_read);
  create_symlink(file, folder_ / "link.json");
  expectKept(file, {"info", networkFile_, "--json", file}, {"final.json", "read-only"});
  expectKept(file, {"info", networkFile_, "--json", folder_ / "link.json"}, {"read-only"});
}

TEST_F(LostWork, CheckingAnOutputLeavesNothingBehind) {
  create_directory(folder_ / "results");
  expectRefusal({"info", folder_ / "absent.onnx", "--json", folder_ / "results/r.json"},
                {"absent"});
  EXPECT_TRUE(is_empty(folder_ / "results"));
}

TEST_F(LostWork, AnUnusableStreamCostsNoFile) {
  const Arguments eval{"eval", networkFile_, table_, "--scale", "2"};
  const std::string out = folder_ / "y.npy";
  const Outcome usual = runLigar(eval + Arguments{"--out", out});
  ASSERT_FALSE(usual.out.empty() || usual.err.empty());
  const std::string expected = fileText(out);
  for (const Stream bad : {Stream::Closed, Stream::Full, Stream::BrokenPipe}) {
    for (const Surroundings& around :
         {Surroundings{.out = bad}, Surroundings{.err = bad}, Surroundings{bad, bad}}) {
      std::filesystem::remove(out);
      EXPECT_EQ(runLigar(eval + Arguments{"--out", out}, around).status, 0);
      EXPECT_EQ(fileText(out), expected);
      EXPECT_EQ(runLigar({"info", folder_ / "absent.onnx"}, around).status, 2);
      EXPECT_EQ(runLigar({"--help"}, around).status, 0);
    }
  }
}

TEST_F(LostWork, ResultsThatWentNowhereAreAFailure) {
  const Arguments info{"info", networkFile_};
  for (const Stream bad : {Stream::Closed, Stream::Full, Stream::BrokenPipe}) {
    const Outcome report = runLigar(info + Arguments{"--json", "-"}, {.out = bad});
    EXPECT_EQ(report.status, 2);
    EXPECT_THAT(report.err, testing::HasSubstr("Cannot write to standard output"));
    EXPECT_EQ(runLigar(info, {.out = bad}).status, bad == Stream::BrokenPipe ? 0 : 2);
  }
}

TEST_F(LostWork, AKilledWindowLeavesARecoveryCopy) {
  const std::string study = writeStudy();
  const std::string home = folder_ / "home";
  LigarProcess window(
      {study, "--delta-x", "0.004"},
      {.environment = {"QT_QPA_PLATFORM=offscreen", "HOME=" + home, "XDG_DATA_HOME=" + home,
                       "XDG_CONFIG_HOME=" + home, "XDG_CACHE_HOME=" + home}});
  std::filesystem::path copy;
  ASSERT_TRUE(window.runsUntil([&] {
    std::error_code absent;
    for (const auto& entry :
         std::filesystem::directory_iterator(home + "/ligar/ligar/recovery", absent))
      if (entry.path().extension() == ".ligar") copy = entry.path();
    return !copy.empty();
  }));
  window.send(SIGKILL);
  EXPECT_EQ(window.wait().status, -SIGKILL);
  const Study recovered = readRecoveryCopy(copy);
  EXPECT_EQ(recovered.parameters.budget.region.radius, 0.004);
  EXPECT_EQ(recovered.origin.file, study);
}

using LostWeights = SharedDataTest;

TEST_F(LostWeights, NoOutputReplacesExternalWeights) {
  const ScratchFolder folder;
  const std::string model = "gen_torch_relu_extdata.onnx";
  const std::string weights = model + ".data";
  for (const std::string& name : {model, weights}) {
    copy_file(sharedData("networks/" + name), folder / name);
    permissions(folder / name, std::filesystem::perms::owner_all);
  }
  expectRefusal({"info", folder / model, "--json", folder / weights}, {weights, "input", "--json"});
  EXPECT_EQ(fileText(folder / weights), fileText(sharedData("networks/" + weights)));
}

}  // namespace
}  // namespace ligar::test
