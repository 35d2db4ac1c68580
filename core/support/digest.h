#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ligar {

/// The SHA-256 of the bytes, in hexadecimal.
std::string digest(std::string_view bytes);
/// Likewise, of all that `nextBytes` gives before it gives nothing.
std::string digestOfParts(const std::function<std::string_view()>& nextBytes);

}  // namespace ligar
