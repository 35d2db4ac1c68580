#pragma once

#include "app/explorer/model/open_request.h"

namespace ligar {

/// Shows the window until it is closed, and returns the exit status. Throws InputError if a
/// parameter is unusable. Without a display it says so and ends the process with status 2.
int runExplorer(int argc, char** argv, const LaunchRequest& request);

}  // namespace ligar
