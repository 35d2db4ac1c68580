#include "core/import/file_kind.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/import/file_content.h"
#include "core/import/network_file.h"
#include "core/import/samples/sample_formats.h"
#include "core/import/text/nnet_format.h"
#include "core/import/text/text_content.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

/// A column of floats is how a network with one input gets its samples, whole numbers or not.
bool holdsLabels(const StoredArray& array) {
  if (elementCount(array.rowShape()) != 1) return false;
  if (array.shape.size() > 1 && !array.type.isInteger()) return false;
  const Matrix column = array.allRows();
  return std::ranges::all_of(column.values(), isClassNumber);
}

FileKind classifyContent(std::string_view bytes) {
  if (startsLikeOnnx(bytes) || startsLikeNnet(bytes)) return FileKind::Network;
  if (const auto array = findArray(bytes)) {
    return holdsLabels(*array) ? FileKind::Labels : FileKind::Samples;
  }
  if (isNpz(bytes) || startsLikeImage(bytes)) return FileKind::Samples;
  const TextContent content(bytes);
  if (content.isBinary()) refuse("is not a network, samples or labels in a known format");
  if (startsLikeVnnlib(content.text())) return FileKind::Samples;
  return tableHoldsLabels(content.text()) ? FileKind::Labels : FileKind::Samples;
}

}  // namespace

FileKind classifyFile(const std::filesystem::path& path) {
  if (isFolder(path)) return FileKind::Samples;
  if (isNamedLikeNetwork(path)) return FileKind::Network;
  const std::string stored = readBytes(path);
  return withContext(path.filename().string(),
                     [&] { return classifyContent(FileContent(stored).bytes()); });
}

bool isFolder(const std::filesystem::path& path) {
  std::error_code unreadable;  // Reading it as a file names the cause.
  return is_directory(path, unreadable);
}

bool startsLikeOnnx(std::string_view bytes) {
  return bytes.size() >= 2 && bytes[0] == 0x08 && bytes[1] > 0 && bytes[1] < 0x40;
}

bool isClassNumber(double value) {
  return value >= 0 && value <= std::numeric_limits<int>::max() && value == std::floor(value);
}

}  // namespace ligar
