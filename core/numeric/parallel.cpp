#include "core/numeric/parallel.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_group.h>

namespace ligar {
namespace {

std::atomic<std::size_t> chosenThreads = 0;

}  // namespace

void setThreadCount(std::size_t threads) {
  static std::mutex mutex;
  static std::unique_ptr<tbb::global_control> limit;
  const std::scoped_lock lock(mutex);
  chosenThreads = threads;
  limit.reset();
  if (threads == 0) return;
  limit =
      std::make_unique<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads);
}

std::size_t threadCount() {
  const std::size_t chosen = chosenThreads;
  return chosen != 0 ? chosen : tbb::info::default_concurrency();
}

void parallelFor(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body,
                 std::size_t workers) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&](std::size_t worker) {
    for (std::size_t index = next++; index < count; index = next++) body(index, worker);
  };
  workers = std::min(workers, count);
  if (workers <= 1) return drain(0);
  tbb::task_group group;
  for (std::size_t worker = 1; worker < workers; ++worker)
    group.run([&, worker] { drain(worker); });
  group.run_and_wait([&] { drain(0); });
}

}  // namespace ligar
