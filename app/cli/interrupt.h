#pragma once

#include <stop_token>

namespace ligar::cli {

/// A source that Ctrl+C stops, and with `alsoOnTermination` SIGTERM and SIGHUP too. A second Ctrl+C
/// ends the process at once. Call it once, before any other thread starts.
std::stop_source stopOnInterrupt(bool alsoOnTermination);

}  // namespace ligar::cli
