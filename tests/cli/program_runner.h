#pragma once

#include <map>

#include "core/encryption/engine.h"
#include "core/import/sample_file.h"
#include "core/support/child_process.h"
#include "tests/cli/cli_test.h"

namespace ligar::test {

/// Runs the steps of ligar-ckks.
struct ProgramRunner {
  std::filesystem::path clientDirectory;
  std::filesystem::path serverDirectory;
  std::filesystem::path keyDirectory;
  Arguments flags;

  static ProgramRunner forExport(const std::filesystem::path& directory) {
    return {directory / "client", directory / "server", directory / "client/keys"};
  }

  /// Returns the step's error message, which is empty if it succeeds.
  std::string runStep(const Arguments& arguments) const {
    const auto engine =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("ligar-ckks");
    const auto& model = arguments.at(0) == "evaluate" ? serverDirectory : clientDirectory;
    ChildProcess child(
        Arguments{engine, "-model", model, "-keys", keyDirectory} + flags + arguments, {});
    std::string message;
    while (const auto line = child.readLine())
      if (!line->starts_with("Warning")) message += *line;
    EXPECT_EQ(child.wait().succeeded, message.empty()) << message;
    EXPECT_THAT(message, testing::Not(testing::HasSubstr("goroutine")));
    return message;
  }

  /// Evaluates and decrypts `scratch`/in, and leaves `out` and `results.csv` beside it.
  Matrix computeResults(const ScratchFolder& scratch) const {
    EXPECT_EQ(runStep({"evaluate", scratch / "in", scratch / "out"}), "");
    EXPECT_EQ(runStep({"decrypt", scratch / "out", scratch / "results.csv"}), "");
    return readSamples(scratch / "results.csv").values;
  }

  /// Runs every step on a CSV file, but keygen only if there is no secret key.
  Matrix runAllSteps(const std::filesystem::path& samples, const ScratchFolder& scratch) const {
    if (!exists(keyDirectory / "secret.key")) {
      EXPECT_EQ(runStep({"keygen"}), "");
    }
    EXPECT_EQ(runStep({"encrypt", samples, scratch / "in"}), "");
    return computeResults(scratch);
  }
};

/// The content of each file below `directory`, by relative path. A subdirectory has an empty entry.
inline std::map<std::string, std::string> readTree(const std::filesystem::path& directory) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(directory))
    files[entry.path().lexically_relative(directory)] = entry.is_directory() ? "" : fileText(entry);
  return files;
}

/// Skips without ligar-ckks, but fails under CI.
class EngineCliTest : public CliTest {
 protected:
  void SetUp() override {
    if (!encryption::hasEngine()) skipOutsideCi("ligar-ckks is not built.");
  }
};

}  // namespace ligar::test
