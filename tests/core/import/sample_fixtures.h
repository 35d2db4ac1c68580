#pragma once

#include <zlib.h>

#include "core/import/sample_file.h"
#include "core/network/network.h"
#include "core/support/files.h"
#include "tests/support/shared_data.h"

namespace ligar::test {

using namespace std::string_literals;

inline std::string npy(const std::string& type, const std::string& shape, const std::string& data,
                       bool fortran = false, char version = 1) {
  const std::string header = "{'descr': '" + type +
                             "', 'fortran_order': " + (fortran ? "True" : "False") +
                             ", 'shape': " + shape + ", }\n";
  return "\x93NUMPY"s + version + '\0' + static_cast<char>(header.size()) +
         std::string(version == 1 ? 1 : 3, '\0') + header + data;
}

inline std::string gzip(std::string bytes) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

inline std::vector<double> valuesOf(const Samples& samples) {
  return {samples.values.values().begin(), samples.values.values().end()};
}

inline std::vector<double> parsed(const std::string& bytes) {
  return valuesOf(parseSamples(bytes, "x"));
}

inline std::string littleEndian(std::size_t value, int size) {
  std::string bytes;
  for (int at = 0; at < size; ++at) bytes += static_cast<char>(value >> 8 * at);
  return bytes;
}

/// A deflated ZIP archive, whose entries may claim a size that they do not have.
inline std::string zip(const std::vector<std::pair<std::string, std::string>>& files,
                       std::optional<std::size_t> claimedSize = {}) {
  std::string body;
  std::string directory;
  for (const auto& [name, bytes] : files) {
    const std::string gzipped = gzip(bytes);
    const std::string packed = gzipped.substr(10, gzipped.size() - 18);
    const std::string fields =
        "\x14\0\0\0\x08\0\0\0\x21\0"s + gzipped.substr(gzipped.size() - 8, 4) +
        littleEndian(packed.size(), 4) + littleEndian(claimedSize.value_or(bytes.size()), 4) +
        littleEndian(name.size(), 4);
    directory.append("PK\1\2\x14\0"s).append(fields).append(10, '\0');
    directory.append(littleEndian(body.size(), 4)).append(name);
    body.append("PK\3\4").append(fields).append(name).append(packed);
  }
  return body + directory + "PK\5\6\0\0\0\0"s + littleEndian(files.size() * 0x10001, 4) +
         littleEndian(directory.size(), 4) + littleEndian(body.size(), 6);
}

/// Reading samples looks at no more of a network than this.
inline Network networkTaking(std::vector<std::size_t> shape, std::size_t outputs = 3) {
  return {.inputShape = std::move(shape), .output = {.bias = std::vector<double>(outputs)}};
}

inline Samples readFor(const Network& network, const std::string& bytes,
                       const SampleOptions& options = {}) {
  const ScratchFolder folder;
  writeFile(folder / "DATA.CSV", bytes);
  return readSamplesFor(network, folder / "DATA.CSV", options);
}

}  // namespace ligar::test
