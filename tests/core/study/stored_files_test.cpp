#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/import/file_content.h"
#include "core/study/study_file.h"
#include "core/support/files.h"
#include "core/training/fitting/checkpoint.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

using nlohmann::json;

std::vector<std::filesystem::path> fixtures(const std::string& folder,
                                            const std::string& extension) {
  std::vector<std::filesystem::path> found;
  for (const auto& entry :
       std::filesystem::directory_iterator(projectFile("tests/fixtures/" + folder)))
    if (entry.path().extension() == extension) found.push_back(entry.path());
  EXPECT_GE(found.size(), folder.ends_with("-1") ? 5 : 1);
  return found;
}

TEST(StoredFiles, AStudyIsSavedAgainWithEveryValue) {
  auto files = fixtures("study-1", ".ligar");
  for (const char* version : {"study-2", "study-4", "study-5"})
    std::ranges::copy(fixtures(version, ".ligar"), std::back_inserter(files));
  for (const auto& file : files) {
    json stored = json::parse(readBytes(file));
    const json saved =
        json::parse(stored.contains("copy_of") ? recoveryText(readRecoveryCopy(file), file)
                                               : studyText(readStudy(file), file))
            .flatten();
    EXPECT_EQ(saved.at("/version"), 5);
    stored.erase("version");
    stored.erase("checksum");  // It also covers keys that an older file leaves out.
    stored = stored.flatten();
    for (const auto& [place, value] : stored.items())
      EXPECT_EQ(saved.value(place, json()), value) << file << place;
  }
}

TEST(StoredFiles, AStudyOnEveryInputOpensWithItsResults) {
  const auto [study, inputs] = openStudy(projectFile("tests/fixtures/study-2/every-input.ligar"));
  EXPECT_TRUE(sameRequest(study.current, study.parameters.request(inputs)));
  EXPECT_TRUE(study.current.box && study.current.certifiedIteration() && study.current.pass);
  EXPECT_TRUE(!study.pins.at(0).box && study.pins.at(0).certifiedIteration());
  EXPECT_EQ(study.design.form, Form::Best);
  EXPECT_EQ(study.design.scales, Scales::Layer);
}

TEST(StoredFiles, ResultsOnAFileThatIsNowReadOtherwiseAreDropped) {
  const ScratchFolder folder;
  writeFile(folder / "rows.csv", "label,x,y\n#1,.5,.1\nb,.2,.3\n");
  Study study;
  study.sources = InputSources::ofExample("spirals");
  study.sources.setFile(InputRole::Samples, folder / "rows.csv", {});
  const Inputs inputs = readInputs({study.sources});
  study.sources = inputs.sources;
  study.current = {.sampleCount = 2,
                   .budget = std::make_shared<const Budget>(
                       allocateBudget(*inputs.network, *inputs.samples, {}))};
  const auto reopened = [&] {
    writeFile(folder / "s.ligar", studyText(study, folder / "s.ligar"));
    Study opened = readStudy(folder / "s.ligar");
    loadStudyInputs(opened);
    return opened.current.budget;
  };
  EXPECT_NE(reopened(), nullptr);
  study.sources.parts.at(InputRole::Samples).readingRevision = 0;
  EXPECT_EQ(reopened(), nullptr);
}

TEST(StoredFiles, TheDefaultDesignChoicesAreKept) {
  const ScratchFolder folder;
  Study study = readStudy(projectFile("tests/fixtures/study-1/example.ligar"));
  study.design = {};
  writeFile(folder / "s.ligar", studyText(study, folder / "s.ligar"));
  EXPECT_EQ(readStudy(folder / "s.ligar").design, DesignChoices());
}

TEST(StoredFiles, APackedStudyOpensWithItsResults) {
  const ScratchFolder folder;
  std::filesystem::copy(projectFile("tests/fixtures/study-3"), folder / "");
  const std::string packed = readBytes(folder / "wide.ligar.gz");
  writeFile(folder / "wide.ligar", FileContent(packed).bytes());
  const auto [study, inputs] = openStudy(folder / "wide.ligar");
  const Iteration* certified = study.current.certifiedIteration();
  ASSERT_NE(certified, nullptr);
  const Estimate fresh =
      estimateBounds(*inputs.network, *inputs.samples, certified->errorDomain, {}).value();
  EXPECT_THAT(certified->estimate.upper.at(0),
              testing::Pointwise(testing::DoubleNear(1e-5), fresh.upper.at(0)));
}

TEST(StoredFiles, AStudyKeepsTheMarginThatItWasSavedWith) {
  for (const char* name : {"study-1/box.ligar", "study-4/a.ligar"}) {
    const Study study = readStudy(projectFile("tests/fixtures") / name);
    EXPECT_EQ(study.design.margin, 2) << name;
    EXPECT_EQ(study.current.design.margin, 2) << name;
  }
  EXPECT_EQ(readStudy(projectFile("tests/fixtures/study-5/box.ligar")).design.margin, std::nullopt);
}

TEST(StoredFiles, ARecoveryCopyOpensWithItsUnsavedChange) {
  Study study = readRecoveryCopy(projectFile("tests/fixtures/study-4/recovery.ligar"));
  EXPECT_EQ(study.origin.file, "a.ligar");
  EXPECT_EQ(study.origin.sha256, storedStudyDigest(projectFile("tests/fixtures/study-4/a.ligar")));
  EXPECT_EQ(study.parameters.budget.outputTolerance, 0.02);
  EXPECT_TRUE(loadStudyInputs(study).complete());
  EXPECT_NE(study.current.certifiedIteration(), nullptr);
}

TEST(StoredFiles, ACheckpointIsSavedAgainWithEveryValue) {
  const auto splitHeader = [](const std::string& bytes) {
    const std::size_t end = bytes.find('\n');
    return std::pair{json::parse(bytes.substr(0, end)).flatten(), bytes.substr(end)};
  };
  for (const char* version : {"checkpoint-1", "checkpoint-2", "checkpoint-3"}) {
    for (const auto& file : fixtures(version, ".checkpoint")) {
      auto [expected, expectedState] = splitHeader(readBytes(file));
      const auto [actual, actualState] =
          splitHeader(checkpointBytes(training::readCheckpoint(file)));
      if (expected.contains("/tuning/levels") && expected["/version"] < 3)
        expected["/tuning/output_units"] = false;
      expected["/version"] = 3;
      EXPECT_EQ(actual, expected) << file;
      EXPECT_TRUE(actualState == expectedState) << file;
    }
  }
}

TEST(StoredFiles, NestingIsLimitedOutsideStringsOnly) {
  const ScratchFolder folder;
  json study = json::parse(readBytes(projectFile("tests/fixtures/study-1/choices.ligar")));
  study["note"] = "\"" + std::string(100, '[') + "\\";
  study["objects"] = std::vector(200'000, json::object());
  writeFile(folder / "a.ligar", study.dump());
  EXPECT_EQ(readStudy(folder / "a.ligar").design.backend, Backend::OpenFhe);
  study["objects"] = json::parse(std::string(32, '[') + std::string(32, ']'));
  writeFile(folder / "a.ligar", study.dump());
  EXPECT_THAT([&] { readStudy(folder / "a.ligar"); }, refuses("a.ligar", "nested too deeply"));
}

TEST(StoredFiles, AMisspeltValueIsRefusedWithItsPlace) {
  const ScratchFolder folder;
  json study = json::parse(readBytes(projectFile("tests/fixtures/study-1/choices.ligar")));
  study["design"]["backend"] = "OpenFHE";
  writeFile(folder / "a.ligar", study.dump());
  EXPECT_THAT([&] { readStudy(folder / "a.ligar"); },
              refuses("a.ligar", "design.backend is not lattigo or openfhe"));
}

}  // namespace
}  // namespace ligar::test
