#include "core/import/element_type.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace ligar {
namespace {

/// IEEE 754 binary16, for which C++20 has no type.
double halfToDouble(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 0x1f);
  const auto fraction = static_cast<double>(bits & 0x3ff);
  double size = std::ldexp(fraction + 1024, exponent - 25);
  if (exponent == 0) size = std::ldexp(fraction, -24);
  if (exponent == 0x1f) size = fraction == 0 ? std::numeric_limits<double>::infinity() : NAN;
  return (bits & 0x8000) != 0 ? -size : size;
}

template <typename Number>
double load(std::string_view data, std::size_t position) {
  Number number{};
  std::memcpy(&number, data.data() + position * sizeof number, sizeof number);
  return number;
}

}  // namespace

double ElementType::decode(std::uint64_t bits) const {
  if (kind == Kind::Signed) {
    const std::size_t unused = 64 - 8 * size;
    return static_cast<double>(static_cast<std::int64_t>(bits << unused) >> unused);
  }
  if (isInteger()) return static_cast<double>(bits);
  if (kind == Kind::BrainFloat) return std::bit_cast<float>(static_cast<std::uint32_t>(bits << 16));
  if (size == 2) return halfToDouble(bits);
  if (size == 4) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  return std::bit_cast<double>(bits);
}

double ElementType::read(std::string_view data, std::size_t position) const {
  if (kind == Kind::Float && order == std::endian::native) {
    if (size == sizeof(float)) return load<float>(data, position);
    if (size == sizeof(double)) return load<double>(data, position);
  }
  return decode(readUnsigned({data.data() + position * size, size}, order));
}

}  // namespace ligar
