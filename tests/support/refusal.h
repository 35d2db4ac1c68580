#pragma once

#include <gmock/gmock.h>

#include "core/numeric/input_error.h"

namespace ligar::test {

/// Matches a function that throws InputError with both texts in its message.
inline auto refuses(const std::string& file, const std::string& cause) {
  return testing::ThrowsMessage<InputError>(
      testing::AllOf(testing::HasSubstr(file), testing::HasSubstr(cause)));
}

}  // namespace ligar::test
