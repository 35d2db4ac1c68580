#include "core/study/generated_directory.h"

#include <fstream>
#include <map>
#include <sstream>

#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr const char* kChecksumFileName = "SHA256SUMS";

/// The recorded digests, by file name. Names that lead out of the directory are ignored.
std::map<std::string, std::string> readChecksums(const std::filesystem::path& directory) {
  std::map<std::string, std::string> checksums;
  std::istringstream lines(readIfPresent(directory / kChecksumFileName));
  for (std::string checksum, name; lines >> checksum >> name;) {
    if (!name.starts_with('/') && name.find("..") == std::string::npos) checksums[name] = checksum;
  }
  return checksums;
}

}  // namespace

std::string readIfPresent(const std::filesystem::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(content).str();
}

bool isGeneratedFile(const std::filesystem::path& directory, const std::string& name) {
  return readChecksums(directory).contains(name);
}

std::vector<std::string> writeGeneratedFiles(const std::filesystem::path& directory,
                                             const std::vector<GeneratedFile>& files) {
  std::map<std::string, std::string> recorded = readChecksums(directory);
  std::vector<PendingFile> pending;
  std::vector<std::string> editedNames;
  std::string checksums;
  std::error_code ignored;
  for (const GeneratedFile& file : files) {
    const std::filesystem::path path = directory / file.name;
    const std::string checksum = digest(file.bytes);
    const std::string recordedChecksum = recorded[file.name];
    recorded.erase(file.name);
    checksums += fmt::format("{}  {}\n", checksum, file.name);
    if (file.isEditable && exists(path, ignored)) {
      const std::string currentChecksum = digest(readIfPresent(path));
      if (currentChecksum == checksum) continue;
      if (recordedChecksum == checksum) {
        editedNames.push_back(file.name);
        continue;
      }
      if (currentChecksum != recordedChecksum) {
        refuse(
            "{} was edited, and this export would change it. Move it, or name another directory.",
            path.string());
      }
    }
    pending.push_back({path, file.bytes});
  }
  pending.push_back({directory / kChecksumFileName, checksums});
  writeFiles(pending);
  for (const auto& [name, checksum] : recorded) {
    if (digest(readIfPresent(directory / name)) == checksum) remove(directory / name, ignored);
  }
  return editedNames;
}

}  // namespace ligar
