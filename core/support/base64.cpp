#include "core/support/base64.h"

#include <openssl/evp.h>

namespace ligar {
namespace {

const unsigned char* asBytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* asWritableBytes(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

}  // namespace

std::string toBase64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4 + 1, 0);
  text.resize(
      EVP_EncodeBlock(asWritableBytes(text), asBytes(bytes), static_cast<int>(bytes.size())));
  return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
  std::string bytes(text.size(), 0);
  const int count =
      EVP_DecodeBlock(asWritableBytes(bytes), asBytes(text), static_cast<int>(text.size()));
  // OpenSSL decodes the padding as zeros.
  const int padding = text.ends_with("==") ? 2 : text.ends_with('=') ? 1 : 0;
  if (count < padding) return std::nullopt;
  bytes.resize(count - padding);
  return bytes;
}

}  // namespace ligar
