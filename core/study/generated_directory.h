#pragma once

#include <filesystem>
#include <string>
#include <vector>

// A directory of generated files, among which the user may work. Its SHA256SUMS records what was
// generated, so that a later export can tell an edited file from an outdated one.
namespace ligar {

struct GeneratedFile {
  std::string name;  ///< Relative to the directory, with slashes.
  std::string_view bytes;
  bool isEditable = true;  ///< If false, it is data, and replaced whatever it holds.
};

/// The file's content, or nothing if it cannot be read. Unlike readBytes(), this does not protect
/// the file as an input.
std::string readIfPresent(const std::filesystem::path& path);

/// Whether writeGeneratedFiles() wrote a file of this name in `directory`.
bool isGeneratedFile(const std::filesystem::path& directory, const std::string& name);

/// Updates the directory as a whole or not at all, and removes files that are no longer generated.
/// An edited file is kept, and the names of those are returned. Throws InputError if one of them
/// would have to change.
std::vector<std::string> writeGeneratedFiles(const std::filesystem::path& directory,
                                             const std::vector<GeneratedFile>& files);

}  // namespace ligar
