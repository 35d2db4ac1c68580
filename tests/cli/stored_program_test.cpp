// Schedules, keys and ciphertexts of every version, intact and damaged.
#include "core/encryption/admission.h"
#include "core/encryption/schedule_file.h"
#include "core/support/files.h"
#include "tests/cli/program_runner.h"
#include "tests/core/encryption/boxed_design.h"

namespace ligar::test {
namespace {

using testing::HasSubstr;

class StoredProgramTest : public EngineCliTest {
 protected:
  StoredProgramTest() {
    copy(projectFile("tests/fixtures"), folder_ / "", std::filesystem::copy_options::recursive);
  }

  /// The schedule that this version's stored keys and ciphertexts are for.
  ProgramRunner makeRunner(int version) const {
    const std::filesystem::path model =
        folder_ / (version == 1 ? "schedule-1/closing" : "schedule-2");
    return {model, model, folder_ / ("key-" + std::to_string(version)), {"-allow-insecure"}};
  }

  static double measureError(const Matrix& results, const std::filesystem::path& model) {
    return encryption::largestDifference(results, readSamples(model / "outputs.csv").values);
  }
};

TEST_F(StoredProgramTest, RunsEverySchedule) {
  for (const std::string name : {"", "bootstrap", "closing", "product", "modulus-431"}) {
    SCOPED_TRACE(name);
    const std::filesystem::path model = folder_ / "schedule-1" / name;
    ProgramRunner runner{model, model, model / "keys"};
    if (name == "bootstrap" || name == "closing") runner.flags = {"-allow-insecure"};
    EXPECT_LT(measureError(runner.runAllSteps(model / "samples.csv", folder_), model), 1e-3);
  }
}

TEST_F(StoredProgramTest, ReadsKeysAndCiphertextsOfEveryVersion) {
  for (const int version : {1, 2}) {
    SCOPED_TRACE(version);
    const ProgramRunner runner = makeRunner(version);
    const std::filesystem::path model = runner.serverDirectory;
    const std::filesystem::path stored = folder_ / ("ciphertext-" + std::to_string(version));
    EXPECT_EQ(runner.runStep({"decrypt", stored / "outputs.bin", folder_ / "y.csv"}), "");
    EXPECT_LT(measureError(readSamples(folder_ / "y.csv").values, model), 1e-9);
    write("in", fileText(stored / "inputs.bin"));
    EXPECT_LT(measureError(runner.computeResults(folder_), model), 1e-9);
    EXPECT_LT(measureError(runner.runAllSteps(model / "samples.csv", folder_), model), 1e-9);
  }
}

TEST_F(StoredProgramTest, OnlyTheCallerAllowsInsecureParameters) {
  for (const int version : {1, 2}) {
    ProgramRunner runner = makeRunner(version);
    runner.flags.clear();
    runner.keyDirectory = folder_ / "new";
    EXPECT_THAT(runner.runStep({"keygen"}), HasSubstr("not secure"));
  }
  // 431 bits are within the limit that version 1 was planned for, and above today's.
  Random random(1);
  encryption::Schedule schedule =
      BoxedDesign(randomNetwork(random, {{3, 4, 2}}), {.outputTolerance = 0.3})
          .plan({encryption::secureRings().at(2)}, 1);
  EXPECT_LE(schedule.parameters.logModulus(), 430);
  schedule.parameters.firstBits += 432 - schedule.parameters.logModulus();
  write("manifest.json", formatManifest(schedule, {}));
  EXPECT_THAT((ProgramRunner{folder_ / "", {}, folder_ / "new"}.runStep({"keygen"})),
              HasSubstr("limit of 430 bits"));
}

TEST_F(StoredProgramTest, DetectsAFlippedBitInEveryFile) {
  const ProgramRunner runner = makeRunner(2);
  const Arguments encrypting{"encrypt", folder_ / "schedule-2/samples.csv", folder_ / "result"};
  const Arguments evaluating{"evaluate", folder_ / "ciphertext-2/inputs.bin", folder_ / "result"};
  const Arguments decrypting{"decrypt", folder_ / "ciphertext-2/outputs.bin", folder_ / "result"};
  const std::vector<std::pair<std::string, Arguments>> readers{
      {"schedule-2/manifest.json", encrypting},
      {"key-2/public/public.key", encrypting},
      {"schedule-2/schedule.json", evaluating},
      {"schedule-2/weights.bin", evaluating},
      {"key-2/public/evaluation.key", evaluating},
      {"ciphertext-2/inputs.bin", evaluating},
      {"key-2/secret.key", decrypting},
      {"ciphertext-2/outputs.bin", decrypting}};
  Random random(1);
  for (const auto& [name, step] : readers) {
    const std::string intact = fileText(folder_ / name);
    for (int trial = 0; trial < 12; ++trial) {
      std::string damaged = intact;
      // Half of the flips hit the header and the first lengths. The last byte of JSON is a line
      // end.
      const std::size_t index =
          random() % std::min<std::size_t>(intact.size() - 1, trial % 2 == 0 ? 500 : SIZE_MAX);
      damaged[index] = static_cast<char>(damaged[index] ^ (1 << random() % 8));
      write(name, trial == 0 ? intact.substr(0, intact.size() / 2) : damaged);
      EXPECT_THAT(runner.runStep(step), HasSubstr("is damaged")) << name << " at " << index;
    }
    write(name, intact);
  }
  EXPECT_FALSE(exists(folder_ / "result"));
}

TEST_F(StoredProgramTest, ValidatesVersion1FilesThatHaveNoChecksum) {
  const ProgramRunner runner = makeRunner(1);
  const Arguments evaluating{"evaluate", folder_ / "ciphertext-1/inputs.bin", folder_ / "result"};
  const Arguments decrypting{"decrypt", folder_ / "ciphertext-1/outputs.bin", folder_ / "result"};
  const std::vector<std::pair<std::string, Arguments>> readers{
      {"key-1/evaluation.key", evaluating},
      {"ciphertext-1/inputs.bin", evaluating},
      {"key-1/secret.key", decrypting},
      {"ciphertext-1/outputs.bin", decrypting}};
  for (const auto& [name, step] : readers) {
    const std::string intact = fileText(folder_ / name);
    // Each run of five zero bytes is the upper part of a length.
    std::size_t index = 0;
    for (int count = 0; count < 4; ++count) {
      index = intact.find(std::string(5, '\0'), index + 6);
      write(name, std::string(intact).replace(index + 3, 1, "\x17"));
      EXPECT_THAT(runner.runStep(step), HasSubstr("is damaged")) << name << " at " << index;
    }
    write(name, intact);
  }
  std::string outputs = fileText(decrypting[1]);
  outputs[outputs.size() - 8] ^= 1;
  writeFile(decrypting[1], outputs);
  EXPECT_THAT(runner.runStep(decrypting), HasSubstr("is damaged"));

  const std::filesystem::path path = runner.serverDirectory / "schedule.json";
  const nlohmann::json schedule = nlohmann::json::parse(fileText(path));
  for (const char* key : {"/batch", "/weight_count", "/parameters/log_ring", "/steps/0/size",
                          "/steps/1/blocks", "/steps/1/length", "/steps/1/diagonals/0/count",
                          "/steps/2/operands/0/step", "/rotations/0/level"}) {
    nlohmann::json damaged = schedule;
    damaged.at(nlohmann::json::json_pointer(key)) = std::int64_t{1} << 42;
    writeFile(path, damaged.dump());
    EXPECT_THAT(runner.runStep(evaluating), HasSubstr("is damaged")) << key;
  }
}

TEST_F(StoredProgramTest, BootstrapsWithKeysFromAFile) {
  Random random(1);
  const BoxedDesign boxed(randomNetwork(random, {{3, 6, 6, 6, 6, 6, 2}}),
                          {.outputTolerance = 0.002, .composite = {.form = Form::Classic}});
  const encryption::Schedule schedule = boxed.plan(toyRing(7), 1);
  ASSERT_GT(schedule.bootstraps(), 0U);
  const encryption::ScheduleFiles files = scheduleFiles(schedule);
  write("schedule-2/manifest.json", formatManifest(schedule, {}));
  write("schedule-2/schedule.json", files.json);
  write("schedule-2/weights.bin", files.weights);
  ProgramRunner runner = makeRunner(2);
  runner.keyDirectory = folder_ / "new";
  Matrix inputs(2, 3);
  std::ranges::copy(std::array{1.0, -1.0, 0.5, 0.0, 0.25, -1.0}, inputs.data());
  const Matrix results = runner.runAllSteps(write("x.csv", "1;-1;0.5\r0;0.25;-1;\r"), folder_);
  EXPECT_LT(encryption::largestDifference(results, boxed.outputs(inputs)),
            schedule.noise + schedule.outputPrecision() / 2);
}

}  // namespace
}  // namespace ligar::test
