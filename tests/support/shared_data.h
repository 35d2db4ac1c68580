#pragma once

#include <filesystem>
#include <gtest/gtest.h>

namespace ligar::test {

/// A path under $LIGAR_TEST_DATA, or else under ../shared/data beside the checkout.
std::filesystem::path sharedData(const std::filesystem::path& relative = {});

/// A file of the small inputs with known results, in "cases" beside that folder.
std::string sharedCase(const std::string& name);

/// A path under the project's root.
std::filesystem::path projectFile(const std::filesystem::path& relative);

/// Skips the running test for want of something, but fails it under CI. The caller must return.
void skipOutsideCi(const std::string& reason);

/// The fixture of tests that read public data: skips where it is absent, but fails under CI.
class SharedDataTest : public testing::Test {
 protected:
  void SetUp() override;
};

/// A fresh folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace ligar::test
