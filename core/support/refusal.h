#pragma once

#include <fmt/core.h>
#include <string_view>
#include <utility>

#include "core/numeric/input_error.h"

namespace ligar {

/// Throws InputError with a cause, to which a surrounding `withContext` adds the place.
template <typename... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
  throw InputError(fmt::format(cause, std::forward<Arguments>(arguments)...));
}

/// Runs `work`, and puts the name of a file or node in front of any InputError.
template <typename Work>
auto withContext(std::string_view place, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    refuse("{}: {}", place, error.what());
  }
}

}  // namespace ligar
