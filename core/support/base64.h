#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ligar {

std::string toBase64(std::string_view bytes);
/// Empty if the text is not Base64.
std::optional<std::string> fromBase64(std::string_view text);

}  // namespace ligar
