#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "core/network/provenance.h"
#include "core/numeric/job_control.h"

namespace ligar::cli {

/// The flags that every command takes.
struct CommonOptions {
  std::filesystem::path json;  ///< Empty for none, and "-" for standard output.
  std::size_t threads = 0;
  std::uint64_t seed = 0;
};

/// A running command's link to the user: text, progress, the JSON report and Ctrl+C.
class Console {
 public:
  Console(CommonOptions options, std::stop_source stop);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  std::uint64_t seed() const { return options_.seed; }
  bool interrupted() const { return stop_.stop_requested(); }
  void interrupt() { stop_.request_stop(); }

  /// Prints a line of results, unless the JSON report has standard output.
  void print(std::string_view line = {});
  /// Why standard output lacks some of those lines, if it does. print() never throws for it.
  std::error_code printError() const { return printError_; }
  /// Prints a line on standard error.
  void remark(std::string_view line);
  /// Remarks on what reading a file changed.
  void showNotes(const Provenance& source);

  /// Stops on Ctrl+C, and on a terminal shows progress under the name of the stage.
  JobControl control(std::string stage);
  void setStage(std::string stage) { stage_ = std::move(stage); }

  /// Sends the text where --json says, if anywhere.
  void writeReport(std::string_view json);
  /// Likewise for a run that failed, but beside an existing file.
  void writeBestAttemptReport(std::string_view json);
  /// Whether writeReport() would replace a file which holds something.
  bool reportWouldReplace() const;

 private:
  void showProgress(std::size_t done, std::size_t total);
  void clearProgress();

  CommonOptions options_;
  std::stop_source stop_;
  std::string stage_;
  std::chrono::steady_clock::time_point lastProgress_ = std::chrono::steady_clock::now();
  bool progressShown_ = false;
  std::error_code printError_;
};

}  // namespace ligar::cli
