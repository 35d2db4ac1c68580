#pragma once

#include <span>

#include "core/study/run.h"

namespace ligar {

/// A different style for each run. In a sweep it follows from the run's value, so that a series
/// keeps its colour between figures. Otherwise it follows from the run's place.
std::vector<std::size_t> runStyles(std::span<const Run> runs);

}  // namespace ligar
