#include "core/export/npy_writer.h"

#include <bit>
#include <fmt/core.h>

namespace ligar {

std::string toNpy(const Matrix& matrix) {
  // Version 1.0, with a header of 0x76 bytes so that the data is aligned as NumPy aligns it.
  std::string bytes("\x93NUMPY\x01\x00\x76\x00", 10);
  const std::string header = fmt::format(
      "{{'descr': '{}f8', 'fortran_order': False, 'shape': ({}, {}), }}",
      std::endian::native == std::endian::little ? '<' : '>', matrix.rows(), matrix.columns());
  bytes += fmt::format("{:<117}\n", header);
  bytes.append(reinterpret_cast<const char*>(matrix.data()), matrix.values().size_bytes());
  return bytes;
}

}  // namespace ligar
