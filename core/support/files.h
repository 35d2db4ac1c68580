#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/support/file_protection.h"

namespace ligar {

/// Throws InputError for more bytes than one file may have.
void requireWithinFileLimit(std::size_t size);
/// The size of a regular file. Its errors name the path.
std::size_t fileSize(const std::filesystem::path& path);

/// A whole file, or a part of it, as stored. Their errors name the path.
std::string readBytes(const std::filesystem::path& path, FileRole role = FileRole::Plain);
std::string readBytes(const std::filesystem::path& path, std::size_t offset, std::size_t length);

/// `path`, unless a file with content is there. Otherwise the first unused one of STEM.TAG.EXT,
/// STEM.TAG-2.EXT, and so on.
std::filesystem::path findUnusedPath(const std::filesystem::path& path, std::string_view tag);

/// Throws InputError if writeFile() would fail for a cause that shows beforehand.
void requireWritable(const std::filesystem::path& path, FileRole role = FileRole::Plain);
/// Replaces the file in one step, so a failure leaves an existing one untouched. Throws InputError,
/// also for a file that is read-only or a protected input.
void writeFile(const std::filesystem::path& path, std::string_view bytes,
               FileRole role = FileRole::Plain);

struct PendingFile {
  std::filesystem::path path;
  std::string_view bytes;
};

/// Writes every file beside its target before it renames any, and creates their directories. So a
/// failed write leaves the file system as it was. Throws InputError, as writeFile() does.
void writeFiles(std::span<const PendingFile> files);

}  // namespace ligar
