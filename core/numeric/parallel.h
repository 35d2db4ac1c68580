#pragma once

#include <cstddef>
#include <functional>

namespace ligar {

/// Sets the threads that later work uses; 0 means all cores. Results never depend on it.
void setThreadCount(std::size_t threads);
std::size_t threadCount();

/// Calls `body(index, worker)` for every index below `count`. `worker` is below `workers`, and no
/// two running calls share it, so it can select scratch space. Rethrows a body's exception.
void parallelFor(std::size_t count,
                 const std::function<void(std::size_t index, std::size_t worker)>& body,
                 std::size_t workers = threadCount());

}  // namespace ligar
