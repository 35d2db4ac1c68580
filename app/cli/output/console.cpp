#include "app/cli/output/console.h"

#include <cstdio>
#include <fmt/core.h>
#include <unistd.h>

#include "app/cli/output/standard_streams.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

constexpr std::chrono::milliseconds kProgressInterval{100};
constexpr std::string_view kEraseLine = "\r\033[K";

}  // namespace

Console::Console(CommonOptions options, std::stop_source stop)
    : options_(std::move(options)), stop_(std::move(stop)) {}

Console::~Console() {
  clearProgress();
}

void Console::print(std::string_view line) {
  clearProgress();
  if (options_.json != "-" && !printError_)
    printError_ = writeStream(stdout, fmt::format("{}\n", line));
}

void Console::remark(std::string_view line) {
  clearProgress();
  writeStream(stderr, fmt::format("{}\n", line));
}

void Console::showNotes(const Provenance& source) {
  for (const std::string& note : source.notes)
    remark(fmt::format("{}{}: {}", source.isGuess(note) ? "Warning: " : "", source.name, note));
}

JobControl Console::control(std::string stage) {
  setStage(std::move(stage));
  if (isatty(STDERR_FILENO) == 0) return {stop_.get_token()};
  return {stop_.get_token(),
          [this](std::size_t done, std::size_t total) { showProgress(done, total); }};
}

void Console::writeReport(std::string_view json) {
  clearProgress();
  if (options_.json == "-") {
    if (const std::error_code error = writeStream(stdout, json))
      refuse("Cannot write to standard output: {}.", error.message());
  } else if (!options_.json.empty()) {
    writeFile(options_.json, json);
  }
}

void Console::writeBestAttemptReport(std::string_view json) {
  if (!reportWouldReplace()) return writeReport(json);
  const std::filesystem::path path = findUnusedPath(options_.json, "best-attempt");
  writeFile(path, json);
  remark(fmt::format("{} is left as it was, and the report is in {}.", options_.json.string(),
                     path.string()));
}

bool Console::reportWouldReplace() const {
  std::error_code absent;
  return options_.json != "-" && file_size(options_.json, absent) > 0 && !absent;
}

void Console::showProgress(std::size_t done, std::size_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (now - lastProgress_ < kProgressInterval) return;
  lastProgress_ = now;
  progressShown_ = true;
  writeStream(stderr, fmt::format("{}{}: {} of {}", kEraseLine, stage_, done, total));
}

void Console::clearProgress() {
  if (progressShown_) writeStream(stderr, kEraseLine);
  progressShown_ = false;
}

}  // namespace ligar::cli
