#pragma once

#include <filesystem>
#include <string_view>

namespace ligar {

enum class FileKind { Network, Samples, Labels };

/// Tells by content, so that files can be given in any order: a single column of class numbers is
/// labels, and any other array or table, a folder, an image or VNN-LIB is samples. The extension
/// tells .nnet files and checkpoints, as networks. Throws InputError for anything else.
FileKind classifyFile(const std::filesystem::path& path);

bool isFolder(const std::filesystem::path& path);

/// ONNX has no signature, but its first field is always a small version number.
bool startsLikeOnnx(std::string_view bytes);

/// Whether a value can be a label.
bool isClassNumber(double value);

}  // namespace ligar
