#include "core/support/files.h"

#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <unistd.h>
#include <vector>

#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwLastError() {
  throw std::system_error(errno, std::generic_category());
}

/// With `durable`, the bytes are on the disk when it returns.
void writeInPlace(const fs::path& path, std::string_view bytes, bool durable = false) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wb"), std::fclose);
  if (!file || (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) ||
      std::fflush(file.get()) != 0 || (durable && fsync(fileno(file.get())) != 0) ||
      std::fclose(file.release()) != 0)
    throwLastError();
}

fs::path draftBeside(const fs::path& target) {
  return target.parent_path() / fmt::format(".ligar-{:08x}", std::random_device{}());
}

/// Temporary files and new directories, which are removed unless commit() succeeds.
class FileTransaction {
 public:
  FileTransaction() = default;
  FileTransaction(const FileTransaction&) = delete;
  FileTransaction& operator=(const FileTransaction&) = delete;
  ~FileTransaction() {
    std::error_code ignored;
    for (const auto& [draft, target] : renames_) fs::remove(draft, ignored);
    for (auto path = newDirectories_.rbegin(); path != newDirectories_.rend(); ++path)
      fs::remove(*path, ignored);
  }

  void createDirectories(const fs::path& path) {
    if (fs::exists(path)) return;
    createDirectories(path.parent_path());
    fs::create_directory(path);
    newDirectories_.push_back(path);
  }

  void write(const fs::path& target, std::string_view bytes, bool durable) {
    const fs::path& draft = renames_.emplace_back(draftBeside(target), target).first;
    writeInPlace(draft, bytes, durable);
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
  }

  void commit() {
    for (const auto& [draft, target] : renames_) fs::rename(draft, target);
    renames_.clear();
    newDirectories_.clear();
  }

 private:
  std::vector<std::pair<fs::path, fs::path>> renames_;
  std::vector<fs::path> newDirectories_;
};

/// Renaming asks only for the folder's permission, and root has every one, so this looks itself.
void requireReplaceable(const fs::path& path, FileRole role) {
  requireNoInput(path, role);
  const fs::file_status status = fs::status(path);
  if (!fs::exists(status)) return;
  if (fs::is_directory(status)) refuse("{}: cannot be written: it is a folder", path.string());
  if ((status.permissions() & fs::perms::owner_write) == fs::perms::none)
    refuse("{}: cannot be written: it is read-only", path.string());
  if (access(path.c_str(), W_OK) != 0) throwLastError();
}

[[noreturn]] void refuseWriting(const fs::path& path, const std::system_error& error) {
  refuse("{}: cannot be written: {}", path.string(), error.code().message());
}

std::string readPart(const fs::path& path, std::size_t offset, std::size_t length, FileRole role) {
  noteInput(path, role);
  return withContext(path.string(), [&] {
    requireWithinFileLimit(length);
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse("cannot be read: {}", std::generic_category().message(errno));
    std::string bytes(length, '\0');
    file.seekg(static_cast<std::streamoff>(offset));
    if (!file.read(bytes.data(), std::ssize(bytes))) refuse("the file is truncated");
    return bytes;
  });
}

}  // namespace

void requireWithinFileLimit(std::size_t size) {
  if (size > limits::kFileBytes) {
    refuse("the file has {} bytes; the limit is {} MiB", size,
           limits::kFileBytes / limits::kMebibyte);
  }
}

std::size_t fileSize(const fs::path& path) {
  std::error_code error;
  const std::size_t size = fs::file_size(path, error);
  if (error) refuse("{}: cannot be read: {}", path.string(), error.message());
  return size;
}

std::string readBytes(const fs::path& path, FileRole role) {
  return readPart(path, 0, fileSize(path), role);
}

std::string readBytes(const fs::path& path, std::size_t offset, std::size_t length) {
  return readPart(path, offset, length, FileRole::Plain);
}

fs::path findUnusedPath(const fs::path& path, std::string_view tag) {
  fs::path candidate = path;
  std::error_code error;
  for (int number = 1; fs::file_size(candidate, error) > 0 && !error; ++number) {
    candidate.replace_filename(fmt::format("{}.{}{}{}", path.stem().string(), tag,
                                           number > 1 ? fmt::format("-{}", number) : "",
                                           path.extension().string()));
  }
  return candidate;
}

void requireWritable(const fs::path& path, FileRole role) {
  try {
    requireReplaceable(path, role);
    if (fs::is_other(path)) return;
    if (path.has_parent_path() && !fs::is_directory(path.parent_path()))
      refuse("{}: cannot be written: its folder does not exist", path.string());
    // Only trying tells whether the folder takes a new file. One byte finds a full disk too.
    FileTransaction().write(fs::weakly_canonical(path), "?", false);
  } catch (const std::system_error& error) {
    refuseWriting(path, error);
  }
}

void writeFile(const fs::path& path, std::string_view bytes, FileRole role) {
  try {
    requireReplaceable(path, role);
    if (fs::is_other(path)) {
      writeInPlace(path, bytes);  // A pipe or a device, which must stay what it is.
    } else {
      // Studies and checkpoints are what a power cut must leave.
      FileTransaction transaction;
      transaction.write(fs::weakly_canonical(path), bytes, role != FileRole::Plain);
      transaction.commit();
    }
  } catch (const std::system_error& error) {
    refuseWriting(path, error);
  }
}

void writeFiles(std::span<const PendingFile> files) {
  FileTransaction transaction;
  fs::path current;
  try {
    for (const PendingFile& file : files) {
      current = file.path;
      requireReplaceable(file.path, FileRole::Plain);
      const fs::path target = fs::weakly_canonical(fs::absolute(file.path));
      transaction.createDirectories(target.parent_path());
      transaction.write(target, file.bytes, false);
    }
    transaction.commit();
  } catch (const std::system_error& error) {
    refuseWriting(current, error);
  }
}

}  // namespace ligar
