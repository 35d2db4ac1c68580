#include "core/support/digest.h"

#include <array>
#include <fmt/format.h>
#include <memory>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <utility>

namespace ligar {

std::string digest(std::string_view bytes) {
  return digestOfParts([&] { return std::exchange(bytes, {}); });
}

std::string digestOfParts(const std::function<std::string_view()>& nextBytes) {
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(),
                                                                        EVP_MD_CTX_free);
  if (!context || EVP_DigestInit(context.get(), EVP_sha256()) != 1) throw std::bad_alloc();
  for (std::string_view bytes = nextBytes(); !bytes.empty(); bytes = nextBytes())
    EVP_DigestUpdate(context.get(), bytes.data(), bytes.size());
  std::array<unsigned char, SHA256_DIGEST_LENGTH> sum{};
  EVP_DigestFinal(context.get(), sum.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(sum, ""));
}

}  // namespace ligar
