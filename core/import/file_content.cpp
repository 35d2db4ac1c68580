#include "core/import/file_content.h"

#define ZLIB_CONST
#include <algorithm>
#include <memory>
#include <vector>
#include <zlib.h>

#include "core/import/element_type.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr std::string_view kGzipMagic = "\x1f\x8b";

/// A gzip file ends with its unpacked size. Holding it to that stops a bomb early, and the
/// allowance lets a truncated file, or one of several members, be told from a bomb.
std::size_t unpackingBudget(std::string_view packed) {
  constexpr std::size_t kAllowance = 64 * limits::kMebibyte;
  if (packed.size() < 4) return kAllowance;
  const std::size_t declared = readUnsigned(packed.substr(packed.size() - 4), std::endian::little);
  return declared > limits::kUnpackedBytes ? kAllowance : std::max(declared, kAllowance);
}

std::string gunzip(std::string_view packed) {
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());

  const std::size_t budget = unpackingBudget(packed);
  std::string unpacked;
  unpacked.reserve(budget);
  std::vector<char> chunk(limits::kMebibyte / 4);
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) refuse("the gzip data is truncated");
    if (status != Z_OK && status != Z_STREAM_END) refuse("the gzip data is damaged");
    const std::size_t produced = chunk.size() - stream.avail_out;
    if (unpacked.size() + produced > budget) {
      refuse(
          "the gzip data unpacks past the size at its end (is it truncated?) or the limit of {} "
          "MiB",
          limits::kUnpackedBytes / limits::kMebibyte);
    }
    unpacked.append(chunk.data(), produced);
    if (status != Z_STREAM_END) continue;
    if (!packed.substr(packed.size() - stream.avail_in).starts_with(kGzipMagic)) return unpacked;
    inflateReset(&stream);
  }
}

}  // namespace

FileContent::FileContent(std::string_view stored) : stored_(stored) {
  requireWithinFileLimit(stored.size());
  const bool gzipped = stored.starts_with(kGzipMagic);
  if (gzipped) unpacked_ = gunzip(stored);
  if (gzipped ? unpacked_.empty() : stored.empty()) refuse("the file is empty");
}

Provenance FileContent::provenance(const std::string& name) const {
  return {.name = name, .sha256 = digest(stored_)};
}

}  // namespace ligar
