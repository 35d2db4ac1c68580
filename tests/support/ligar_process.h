#pragma once

#include <functional>
#include <string>
#include <sys/types.h>
#include <vector>

#include "tests/support/shared_data.h"

namespace ligar::test {

using Arguments = std::vector<std::string>;

struct Outcome {
  int status = 0;  ///< The exit status, or minus the signal that ended the process.
  std::string out;
  std::string err;
  double peakMegabytes = 0;
};

enum class Stream { Captured, Closed, Full, BrokenPipe };

/// What the program finds when it starts.
struct Surroundings {
  Stream out = Stream::Captured;
  Stream err = Stream::Captured;
  std::vector<std::string> environment;  ///< NAME=VALUE, in place of the test's own.
  bool ignoresHangup = false;            ///< As under `nohup`.
};

/// The built program as a child process, without a display. It ends with this object at the latest.
class LigarProcess {
 public:
  explicit LigarProcess(Arguments arguments, Surroundings around = {});
  ~LigarProcess();
  LigarProcess(const LigarProcess&) = delete;
  LigarProcess& operator=(const LigarProcess&) = delete;

  /// Waits for the condition. False if the program ends first, or after two minutes.
  bool runsUntil(const std::function<bool()>& condition) const;
  /// Those on standard output so far.
  std::size_t linesPrinted() const;
  void send(int signal) const;
  /// Sends SIGINT as soon as the program has written to standard error.
  void interruptOnceItRemarks() const;
  Outcome wait();

 private:
  ScratchFolder streams_;
  pid_t id_ = 0;
};

Outcome runLigar(const Arguments& arguments, const Surroundings& around = {});

Arguments operator+(Arguments first, const Arguments& second);

std::string fileText(const std::filesystem::path& path);

}  // namespace ligar::test
