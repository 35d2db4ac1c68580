#include "core/import/onnx/constants.h"

#include <algorithm>
#include <cmath>

#include "core/import/text/text_content.h"
#include "core/support/files.h"

namespace ligar::onnx_import {
namespace {

namespace fs = std::filesystem;

fs::path resolveWithin(const fs::path& folder, const std::string& location) {
  try {
    const fs::path root = fs::canonical(folder);
    fs::path file = fs::weakly_canonical(root / location);
    // Resolving leaves the part after a missing folder as written, and ".." there can hide a link.
    file = fs::weakly_canonical(file);
    if (std::ranges::mismatch(root, file).in1 != root.end()) {
      refuse("the external file '{}' is outside the model's folder", location);
    }
    return file;
  } catch (const fs::filesystem_error& error) {
    refuse("the external file '{}' cannot be read: {}", location, error.code().message());
  }
}

std::size_t externalNumber(const StoredTensor& stored, const std::string& key,
                           std::size_t fallback) {
  if (!stored.external.contains(key)) return fallback;
  const std::string& text = stored.external.at(key);
  const auto number = parsePlain<std::size_t>(text);
  if (!number) refuse("the external {} '{}' is not a whole number", key, text);
  return *number;
}

void requireByteCount(std::size_t present, std::size_t needed) {
  if (present != needed) refuse("its shape needs {} bytes, and there are {}", needed, present);
}

std::string readExternal(const StoredTensor& stored, std::size_t needed,
                         const std::optional<fs::path>& folder) {
  const std::string& location = stored.external.at("location");
  if (!folder)
    refuse("the external file '{}' needs the model to be opened from a folder", location);
  const fs::path file = resolveWithin(*folder, location);
  const std::size_t size = fileSize(file);
  const std::size_t offset = externalNumber(stored, "offset", 0);
  requireByteCount(externalNumber(stored, "length", needed), needed);
  if (offset > size || needed > size - offset) {
    refuse("the external file '{}' is truncated", location);
  }
  return readBytes(file, offset, needed);
}

}  // namespace

Tensor decodeConstant(StoredTensor stored, const std::optional<fs::path>& folder) {
  const auto type = elementType(stored.dataType);
  if (!type) refuse("ONNX data type {} is not supported", stored.dataType);
  Shape shape = toShape(stored.shape);
  const std::size_t count = elementCount(shape);
  if (!stored.external.empty()) stored.bytes = readExternal(stored, count * type->size, folder);
  requireByteCount(stored.bytes.size(), count * type->size);
  std::vector<double> values(count);
  for (std::size_t at = 0; at < count; ++at) values[at] = type->read(stored.bytes, at);
  // Infinities, alone or among zeros, are how Clip is told of no bound, and a maximum of a mask.
  const bool isMask =
      std::ranges::all_of(values, [](double value) { return value == 0 || std::isinf(value); });
  const auto broken =
      std::ranges::find_if_not(values, [](double value) { return std::isfinite(value); });
  if (!isMask && broken != values.end()) {
    refuse("element {} is {}", broken - values.begin(), std::isnan(*broken) ? "NaN" : "infinite");
  }
  return {std::move(shape), std::move(values), type->isInteger()};
}

}  // namespace ligar::onnx_import
