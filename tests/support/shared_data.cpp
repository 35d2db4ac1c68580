#include "tests/support/shared_data.h"

#include <cstdlib>

namespace ligar::test {

std::filesystem::path projectFile(const std::filesystem::path& relative) {
  return LIGAR_SOURCE_DIR / relative;
}

std::filesystem::path sharedData(const std::filesystem::path& relative) {
  const char* chosen = std::getenv("LIGAR_TEST_DATA");
  return (chosen != nullptr ? chosen : projectFile("../shared/data")) / relative;
}

std::string sharedCase(const std::string& name) {
  return sharedData("../cases").lexically_normal() / name;
}

void skipOutsideCi(const std::string& reason) {
  const char* ci = std::getenv("CI");
  if (ci != nullptr && std::string_view(ci) == "true") FAIL() << reason;
  GTEST_SKIP() << reason;
}

void SharedDataTest::SetUp() {
  if (std::filesystem::exists(sharedData("manifest.tsv"))) return;
  skipOutsideCi("no test data in " + sharedData().string() +
                "; tests/README.md says where to get it, and LIGAR_TEST_DATA names another folder");
}

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "ligar-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot create " + pattern);
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace ligar::test
