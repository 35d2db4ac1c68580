#include "tests/support/ligar_process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace ligar::test {

LigarProcess::LigarProcess(Arguments arguments, Surroundings around) {
  arguments.insert(arguments.begin(), LIGAR_PROGRAM);
  std::vector<char*> pointers;
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  std::vector<char*> environment;  // The first entry of a name counts.
  for (std::string& entry : around.environment) environment.push_back(entry.data());
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (!text.starts_with("DISPLAY=") && !text.starts_with("WAYLAND_DISPLAY=") &&
        !text.starts_with("QT_QPA_PLATFORM="))
      environment.push_back(*entry);
  }
  environment.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::array<int, 2> pipeEnds{};
  if (pipe2(pipeEnds.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category());
  close(pipeEnds[0]);
  const auto attach = [&](int number, Stream stream, const char* name) {
    const std::filesystem::path file = stream == Stream::Full ? "/dev/full" : streams_ / name;
    posix_spawn_file_actions_addopen(&actions, number, file.c_str(), O_WRONLY | O_CREAT,
                                     S_IRUSR | S_IWUSR);
    if (stream == Stream::Closed) posix_spawn_file_actions_addclose(&actions, number);
    if (stream == Stream::BrokenPipe)
      posix_spawn_file_actions_adddup2(&actions, pipeEnds[1], number);
  };
  attach(STDOUT_FILENO, around.out, "out");
  attach(STDERR_FILENO, around.err, "err");
  // A child inherits which signals are ignored.
  const auto onHangup = std::signal(SIGHUP, around.ignoresHangup ? SIG_IGN : SIG_DFL);
  const int error =
      posix_spawn(&id_, LIGAR_PROGRAM, &actions, nullptr, pointers.data(), environment.data());
  std::signal(SIGHUP, onHangup);
  close(pipeEnds[1]);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), LIGAR_PROGRAM);
}

LigarProcess::~LigarProcess() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool LigarProcess::runsUntil(const std::function<bool()>& condition) const {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    siginfo_t ended{};
    if (waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0 ||
        std::chrono::steady_clock::now() > deadline)
      return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

std::size_t LigarProcess::linesPrinted() const {
  return std::ranges::count(fileText(streams_ / "out"), '\n');
}

void LigarProcess::send(int signal) const {
  if (id_ != 0) kill(id_, signal);
}

void LigarProcess::interruptOnceItRemarks() const {
  runsUntil([this] { return !std::filesystem::is_empty(streams_ / "err"); });
  send(SIGINT);
}

Outcome LigarProcess::wait() {
  int status = 0;
  rusage usage{};
  if (wait4(id_, &status, 0, &usage) < 0) throw std::system_error(errno, std::generic_category());
  id_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), fileText(streams_ / "out"),
          fileText(streams_ / "err"), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

Outcome runLigar(const Arguments& arguments, const Surroundings& around) {
  return LigarProcess(arguments, around).wait();
}

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string fileText(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace ligar::test
