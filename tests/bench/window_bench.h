#pragma once

#include "tests/bench/benchmark.h"
#include "tests/gui/explorer_driver.h"

namespace ligar::bench {

/// Creates the QApplication, on the first call.
void startApplication();

bool showsCurrent(const test::ExplorerDriver& ui, const char* plot);

/// Runs the event loop until the condition holds and the window is painted.
void waitUntil(const std::function<bool()>& condition);

}  // namespace ligar::bench
