#include "app/cli/interrupt.h"

#include <csignal>
#include <cstdlib>
#include <thread>

#include "app/cli/commands/command.h"

namespace ligar::cli {
namespace {

/// As `nohup` leaves SIGHUP. Waiting for the signal would undo that.
bool isIgnored(int signal) {
  struct sigaction action {};
  sigaction(signal, nullptr, &action);
  return action.sa_handler == SIG_IGN;
}

}  // namespace

// A signal handler may not touch a stop_source, so every thread blocks the signals and one waits.
std::stop_source stopOnInterrupt(bool alsoOnTermination) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  for (const int signal : {SIGTERM, SIGHUP})
    if (alsoOnTermination && !isIgnored(signal)) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::stop_source source;
  std::thread([signals, source]() mutable {
    // Only Ctrl+C counts: a closing terminal, or `timeout`, sends its signal twice.
    for (int presses = 0, received = 0; presses < 2;) {
      sigwait(&signals, &received);
      source.request_stop();
      if (received == SIGINT) ++presses;
    }
    std::_Exit(static_cast<int>(ExitStatus::Interrupted));
  }).detach();
  return source;
}

}  // namespace ligar::cli
