// IDX, the format of MNIST: two zero bytes, a type, a rank, the lengths and the data, big-endian.
#include <map>

#include "core/import/samples/stored_array.h"
#include "core/support/refusal.h"

namespace ligar {

std::optional<StoredArray> parseIdx(std::string_view bytes) {
  using enum ElementType::Kind;
  static const std::map<char, ElementType> kTypes = {{0x08, {Unsigned, 1}}, {0x09, {Signed, 1}},
                                                     {0x0b, {Signed, 2}},   {0x0c, {Signed, 4}},
                                                     {0x0d, {Float, 4}},    {0x0e, {Float, 8}}};
  if (bytes.size() < 4 || bytes[0] != 0 || bytes[1] != 0 || !kTypes.contains(bytes[2])) {
    return std::nullopt;
  }
  const std::size_t headerSize = 4 + 4 * static_cast<unsigned char>(bytes[3]);
  if (bytes.size() < headerSize) refuse("the IDX header is truncated");
  StoredArray array{.type = kTypes.at(bytes[2]), .data = bytes.substr(headerSize)};
  array.type.order = std::endian::big;
  for (std::size_t at = 4; at < headerSize; at += 4) {
    array.shape.push_back(readUnsigned(bytes.substr(at, 4), std::endian::big));
  }
  return array;
}

}  // namespace ligar
