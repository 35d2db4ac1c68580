#pragma once

#include "app/cli/flags/flags.h"

namespace ligar::cli {

struct HelpText {
  std::string program;  ///< As the user types it, such as "ligar bounds".
  std::string summary;
  std::string footer;
};

/// Reads the arguments into the flags that `declare` sets up. False if it answered --help or
/// --version instead. Throws InputError.
bool parseArguments(const HelpText& help, std::vector<std::string> arguments,
                    const std::function<void(Flags&)>& declare);

}  // namespace ligar::cli
