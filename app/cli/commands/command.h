#pragma once

#include <array>
#include <memory>
#include <string>

#include "app/cli/flags/flags.h"
#include "app/cli/output/console.h"

namespace ligar::cli {

enum class ExitStatus { Done = 0, NotCertified = 1, BadInput = 2, Interrupted = 130 };

/// One command. Every command also gets --json, --threads and --seed, through the Console.
class Command {
 public:
  virtual ~Command() = default;

  virtual void declare(Flags& flags) = 0;
  /// Throws InputError for bad input. Writes its files last, so that a failure leaves them alone.
  virtual ExitStatus run(Console& console) = 0;
  /// Whether an interruption leaves work to keep. If not, SIGTERM and SIGHUP simply end the
  /// process.
  virtual bool keepsUnfinishedWork() const { return false; }
};

struct CommandEntry {
  const char* name;
  const char* summary;
  const char* example;  ///< Arguments that the help shows after the name.
  std::unique_ptr<Command> (*make)();
};

template <typename Kind>
constexpr CommandEntry entryOf(const char* name, const char* summary, const char* example) {
  return {name, summary, example,
          []() -> std::unique_ptr<Command> { return std::make_unique<Kind>(); }};
}

// Each is defined in the command's own file.
extern const CommandEntry kInfo, kEval, kBounds, kAllocate, kRemez, kComposite, kDesign, kVerify,
    kExport, kEncrypt, kPlot, kTable, kTune, kTrain;
/// In the order of the help.
inline constexpr std::array kCommands{&kInfo,      &kEval,   &kBounds, &kAllocate, &kRemez,
                                      &kComposite, &kDesign, &kVerify, &kExport,   &kEncrypt,
                                      &kPlot,      &kTable,  &kTune,   &kTrain};

}  // namespace ligar::cli
