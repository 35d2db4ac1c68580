#include "core/support/file_protection.h"

#include <map>
#include <mutex>
#include <optional>

#include "core/support/refusal.h"

namespace ligar {
namespace {

namespace fs = std::filesystem;

struct FileUse {
  FileRole role = FileRole::Plain;
  std::string name;

  bool clashesWith(FileRole other) const { return role == FileRole::Plain || role != other; }
};

/// By path and not by inode, since an input may be edited, or deleted and its inode used again.
struct UsedFiles {
  std::map<std::string, FileUse> inputs;
  std::map<std::string, FileUse> outputs;
};

std::mutex usedFilesMutex;
std::optional<UsedFiles> usedFiles;

bool isSameFile(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

}  // namespace

FileProtection::FileProtection() {
  const std::scoped_lock lock(usedFilesMutex);
  usedFiles = UsedFiles();
}

FileProtection::~FileProtection() {
  const std::scoped_lock lock(usedFilesMutex);
  usedFiles.reset();
}

bool FileProtection::expectsOutputs() const {
  const std::scoped_lock lock(usedFilesMutex);
  return usedFiles && !usedFiles->outputs.empty();
}

void noteInput(const fs::path& path, FileRole role, const std::string& name) {
  const std::scoped_lock lock(usedFilesMutex);
  if (!usedFiles) return;
  FileUse& input = usedFiles->inputs[path.string()];
  input.role = role;  // The last counts, since a study is named or peeked at before it is read.
  if (!name.empty()) input.name = name;
  for (const auto& [output, use] : usedFiles->outputs) {
    if (use.clashesWith(role) && isSameFile(path, output))
      refuse("{}: is an input, which {} would replace", path.string(), use.name);
  }
}

void expectOutput(const fs::path& path, FileRole role, const std::string& name) {
  const std::scoped_lock lock(usedFilesMutex);
  if (!usedFiles) return;
  // Outputs may share a device or a pipe, and a pipe need not have a real path.
  const bool isStream = fs::is_other(path);
  // Files may not exist yet, and then only their paths tell that they are one.
  const fs::path target = isStream ? path : fs::weakly_canonical(fs::absolute(path));
  for (const auto& [output, use] : usedFiles->outputs) {
    if (!isStream && (target == output || isSameFile(target, output)))
      refuse("{}: cannot be written: {} goes there too", path.string(), use.name);
  }
  usedFiles->outputs[target.string()] = {role, name};
}

void requireNoInput(const fs::path& output, FileRole role) {
  const std::scoped_lock lock(usedFilesMutex);
  std::error_code missing;
  if (!usedFiles || !fs::is_regular_file(output, missing)) return;
  for (const auto& [input, use] : usedFiles->inputs) {
    if (!use.clashesWith(role) || !isSameFile(output, input)) continue;
    refuse("{}: cannot be written: it would replace the input {}", output.string(),
           use.name.empty() ? fs::path(input).filename().string() : use.name);
  }
}

}  // namespace ligar
