#pragma once

#include <string>

namespace ligar {

/// The name that flags and JSON files use. An enum lists its names, in its order, in an overload of
/// `optionNames`.
template <typename Enum>
std::string optionName(Enum value) {
  return optionNames(value).at(static_cast<std::size_t>(value));
}

}  // namespace ligar
