#pragma once

#include <functional>

#include "app/cli/commands/command.h"
#include "app/explorer/launch.h"

namespace ligar::cli {

/// Runs the command that the first argument names, or else hands the files and parameters to
/// `explore`. Reports every error on standard error, and returns the exit status.
int dispatch(const std::vector<std::string>& arguments,
             const std::function<int(const LaunchRequest&)>& explore);

}  // namespace ligar::cli
