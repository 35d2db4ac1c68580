#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace ligar {

/// How a caller stops and watches long work.
struct JobControl {
  std::stop_token stop;
  /// Called on the thread that started the work, with the steps done of the current stage.
  std::function<void(std::size_t done, std::size_t total)> progress;

  bool stopRequested() const { return stop.stop_requested(); }
  void report(std::size_t done, std::size_t total) const {
    if (progress) progress(done, total);
  }
};

}  // namespace ligar
