#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ligar {

/// Another program, with its input, output and errors on one channel. It is killed with this
/// object.
class ChildProcess {
 public:
  /// `command` starts with the program's path. Throws InputError if it cannot start.
  ChildProcess(std::vector<std::string> command, std::vector<std::string> environment);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// May be called on any thread. Calls that wait for the child then return.
  void kill() const;
  /// Likewise, but the child may first remove its temporary files.
  void terminate() const;
  /// What a child that has ended did not take is dropped.
  void write(std::string_view bytes) const;
  /// Empty at the end of its output.
  std::optional<std::string> readLine();

  struct Ending {
    bool succeeded = false;
    bool wasKilled = false;
    double peakBytes = 0;
  };
  /// Once, and with no call of kill() after it or beside it.
  Ending wait();

 private:
  int process_ = 0;
  int channel_ = -1;
  std::string unread_;
};

}  // namespace ligar
