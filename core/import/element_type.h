#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace ligar {

/// Up to eight bytes as one number.
inline std::uint64_t readUnsigned(std::string_view bytes, std::endian order) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char byte = bytes[order == std::endian::big ? at : bytes.size() - 1 - at];
    bits = bits << 8 | static_cast<unsigned char>(byte);
  }
  return bits;
}

/// How a binary file stores a number.
struct ElementType {
  enum class Kind { Boolean, Unsigned, Signed, Float, BrainFloat };

  Kind kind = Kind::Unsigned;
  std::size_t size = 1;  ///< In bytes.
  std::endian order = std::endian::little;

  bool isInteger() const { return kind != Kind::Float && kind != Kind::BrainFloat; }
  /// The number with these bits.
  double decode(std::uint64_t bits) const;
  /// The element at a position of the data.
  double read(std::string_view data, std::size_t position) const;
};

}  // namespace ligar
