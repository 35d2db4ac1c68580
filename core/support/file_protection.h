#pragma once

#include <filesystem>
#include <string>

// Keeps outputs off inputs. files.h reports every read and write here. Links count as the file that
// they lead to, and refusals are InputErrors.
namespace ligar {

/// A study or a checkpoint that was read may be replaced by another. Nothing else that was read
/// may.
enum class FileRole { Plain, Study, Checkpoint };

/// The functions below act only while this exists, so a program that uses the library is free to
/// write what it has read. There may be one at a time, for all threads.
class FileProtection {
 public:
  FileProtection();
  ~FileProtection();
  FileProtection(const FileProtection&) = delete;
  FileProtection& operator=(const FileProtection&) = delete;

  bool expectsOutputs() const;
};

/// Refuses a file that an expected output would replace. `name` is the user's for it, if any.
void noteInput(const std::filesystem::path& path, FileRole role, const std::string& name = {});
/// Announces an output, so that a clash shows when the input is read and not after the work.
/// Refuses the path of another output.
void expectOutput(const std::filesystem::path& path, FileRole role, const std::string& name);
void requireNoInput(const std::filesystem::path& output, FileRole role);

}  // namespace ligar
