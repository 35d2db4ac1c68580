#include "core/support/child_process.h"

#include <array>
#include <csignal>
#include <cstring>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/support/refusal.h"

namespace ligar {
namespace {

std::vector<char*> nullTerminated(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, std::vector<std::string> environment) {
  // Unlike a pipe, a socket can be written to after the child's end without a signal.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    refuse("{} cannot be started: {}.", command[0], std::strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
  // The caller may have blocked the signals that should end the child.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  const int error = posix_spawn(&process_, command[0].c_str(), &actions, &attributes,
                                nullTerminated(command).data(), nullTerminated(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  channel_ = ends[0];
  if (error == 0) return;
  close(channel_);
  refuse("{} cannot be started: {}.", command[0], std::strerror(error));
}

ChildProcess::~ChildProcess() {
  kill();
  if (process_ != 0) wait();
  close(channel_);
}

void ChildProcess::kill() const {
  if (process_ != 0) ::kill(process_, SIGKILL);
}

void ChildProcess::terminate() const {
  if (process_ != 0) ::kill(process_, SIGTERM);
}

void ChildProcess::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent =
        TEMP_FAILURE_RETRY(send(channel_, bytes.data(), bytes.size(), MSG_NOSIGNAL));
    if (sent < 0) return;
    bytes.remove_prefix(sent);
  }
}

std::optional<std::string> ChildProcess::readLine() {
  std::array<char, 1 << 16> buffer{};
  std::size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(channel_, buffer.data(), buffer.size()));
    if (count <= 0) return std::nullopt;
    unread_.append(buffer.data(), count);
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

ChildProcess::Ending ChildProcess::wait() {
  int status = 0;
  rusage usage{};
  TEMP_FAILURE_RETRY(wait4(process_, &status, 0, &usage));
  process_ = 0;
  return {status == 0, WIFSIGNALED(status), 1024 * static_cast<double>(usage.ru_maxrss)};
}

}  // namespace ligar
