#include "app/cli/dispatch.h"

#include <fmt/core.h>
#include <numeric>

#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/parameter_flags.h"
#include "app/cli/flags/parser.h"
#include "app/cli/interrupt.h"
#include "app/cli/output/standard_streams.h"
#include "core/numeric/parallel.h"
#include "core/study/examples.h"
#include "core/support/file_protection.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

constexpr std::size_t kMaxThreads = 1024;

void declareThreads(Flags& flags, std::size_t& threads) {
  flags.integer("--threads", threads, 0, "Threads to use; 0 is all cores", kMaxThreads);
}

ExitStatus runCommand(const CommandEntry& entry, const std::vector<std::string>& arguments,
                      const FileProtection& files) {
  const std::unique_ptr<Command> command = entry.make();
  CommonOptions common;
  const auto declare = [&](Flags& flags) {
    command->declare(flags);
    Flags general = flags.under("General");
    general.outputPath("--json", common.json, "Write a JSON report; - is standard output");
    declareThreads(general, common.threads);
    general.integer("--seed", common.seed, 0, "Seed of any random choices");
  };
  const HelpText help{fmt::format("ligar {}", entry.name), fmt::format("{}.\n", entry.summary),
                      fmt::format("Example: ligar {} {}", entry.name, entry.example)};
  if (!parseArguments(help, arguments, declare)) return ExitStatus::Done;

  Console console(common, stopOnInterrupt(command->keepsUnfinishedWork()));
  setThreadCount(common.threads);
  const ExitStatus status = command->run(console);
  if (status == ExitStatus::Interrupted)
    console.remark("ligar: Interrupted; no result was written.");
  // A pipe closes when its reader, such as `head`, has all that it wants.
  const std::error_code lost = console.printError();
  if (!lost || lost == std::errc::broken_pipe) return status;
  console.remark(fmt::format("ligar: Cannot write to standard output: {}.", lost.message()));
  // Only a command that writes no file has then failed.
  return status == ExitStatus::Done && !files.expectsOutputs() ? ExitStatus::BadInput : status;
}

std::size_t editDistance(const std::string& a, const std::string& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

/// A bare word that names no file was probably meant as a command.
void rejectStrayCommand(const std::string& word) {
  if (word.starts_with('-') || word.find_first_of("./") != std::string::npos ||
      std::filesystem::exists(word))
    return;
  const auto distance = [&](const CommandEntry* entry) { return editDistance(word, entry->name); };
  const std::string nearest = std::ranges::min(kCommands, {}, distance)->name;
  if (nearest == word) refuse("Put the command first: ligar {} ...", word);
  const bool close =
      editDistance(word, nearest) <= 2 || word.starts_with(nearest) || nearest.starts_with(word);
  refuse("'{}' is neither a command nor a file. {}", word,
         close ? fmt::format("Did you mean `ligar {}`?", nearest)
               : "`ligar --help` lists the commands.");
}

HelpText programHelp() {
  std::string commands = "Commands, which need no display:\n";
  for (const CommandEntry* entry : kCommands)
    commands += fmt::format("  {:<11}{}\n", entry->name, entry->summary);
  return {
      "ligar",
      "LiGAR Explorer: certified polynomial activations for encrypted inference.\n"
      "Without a command it opens the explorer.\n\n" +
          commands,
      "`ligar COMMAND --help` describes a command.\n"
      "Exit status: 0 done, 1 not certified or δy missed, 2 bad usage or input, 130 interrupted."};
}

/// Empty if the arguments asked for the help or the version.
std::optional<LaunchRequest> parseLaunchRequest(const std::vector<std::string>& arguments) {
  if (!arguments.empty()) rejectStrayCommand(arguments.front());
  LaunchRequest request;
  std::size_t threads = 0;
  bool lesson = false;
  const auto declare = [&](Flags& flags) {
    const auto addFile = [&](const std::string& text) {
      rejectStrayCommand(text);
      request.files.emplace_back(text);
    };
    flags.custom("FILES", "", "A network, samples and labels, in any order", addFile).many();
    flags.choice("--example", request.example, exampleNames(), "What to open without files");
    flags.toggle("--lesson", lesson,
                 "Start the guided lesson, which sets its own inputs and parameters");
    declareThreads(flags, threads);
    declareSampleOptions(flags, request.sampleOptions);
    declareBox(flags, request.box);
    declareNormalisation(flags, request.normalisation);
    declareMethod(flags, request.overrides);
    declareParameters(flags, request.overrides);
  };
  if (!parseArguments(programHelp(), arguments, declare)) return std::nullopt;
  if (lesson && !request.files.empty())
    refuse("--lesson opens its own examples: give it without files");
  if (lesson) request.lessonStep = 0;
  setThreadCount(threads);
  return request;
}

}  // namespace

int dispatch(const std::vector<std::string>& arguments,
             const std::function<int(const LaunchRequest&)>& explore) {
  secureStandardStreams();
  const FileProtection files;
  try {
    for (const CommandEntry* entry : kCommands)
      if (!arguments.empty() && arguments.front() == entry->name)
        return static_cast<int>(
            runCommand(*entry, {arguments.begin() + 1, arguments.end()}, files));
    const std::optional<LaunchRequest> request = parseLaunchRequest(arguments);
    return request ? explore(*request) : static_cast<int>(ExitStatus::Done);
  } catch (const std::bad_alloc&) {
    writeStream(stderr, "ligar: The input needs more memory than there is.\n");
  } catch (const std::exception& error) {
    writeStream(stderr, fmt::format("ligar: {}\n", error.what()));
  }
  return static_cast<int>(ExitStatus::BadInput);
}

}  // namespace ligar::cli
