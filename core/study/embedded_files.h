#pragma once

#include <string_view>
#include <vector>

namespace ligar {

/// The bytes of a file of resources/examples/ or app/ckks/. Throws std::out_of_range if it is not
/// compiled in.
std::string_view embeddedFile(std::string_view name);
/// Those of app/ckks/ that make up its Go module.
std::vector<std::string_view> engineSourceNames();

}  // namespace ligar
