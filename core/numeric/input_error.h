#pragma once

#include <stdexcept>

namespace ligar {

/// A file or parameter that cannot be used. The message names it and the cause, for the user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ligar
