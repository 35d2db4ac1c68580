// The only file that compiles CLI11.
#include "app/cli/flags/flags.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <fmt/format.h>
#include <optional>

#include "app/cli/flags/parser.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

// The help's name for the value of a flag, by which Flags::custom also knows an input.
constexpr const char* kInputFile = "FILE";

// Likewise for joinNumberLists.
constexpr const char* kNumberList = "X...";

constexpr const char* kDefaultOpening = " [default: ";

template <typename Number>
std::optional<Number> parseWhole(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

bool isNumberList(const std::string& word) {
  return !word.empty() && std::ranges::all_of(splitAtCommas(word), [](const std::string& part) {
    return part.empty() || parseWhole<double>(part);
  });
}

/// Makes one word of each list, since CLI11 would take the files after it for more of its values.
std::vector<std::string> joinNumberLists(const CLI::App& app,
                                         const std::vector<std::string>& words) {
  std::vector<std::string> joined;
  for (auto word = words.begin(); word != words.end();) {
    std::string& flag = joined.emplace_back(*word++);
    const CLI::Option* option =
        flag.starts_with("--") ? app.get_option_no_throw(flag.substr(0, flag.find('='))) : nullptr;
    if (option == nullptr || option->get_type_name() != kNumberList) continue;
    for (; word != words.end() && isNumberList(*word); ++word) {
      if (flag.find('=') == std::string::npos) {
        flag += '=';
      } else if (!flag.ends_with(',') && !word->starts_with(',')) {
        flag += ',';
      }
      flag += *word;
    }
  }
  return joined;
}

}  // namespace

double parseNumber(const std::string& text, Sign sign) {
  const std::optional<double> value = parseWhole<double>(text);
  if (!value || !std::isfinite(*value))
    refuse("expected a finite number such as 0.01, not '{}'.", text);
  if (sign == Sign::Positive && *value <= 0) refuse("must be positive, not {}.", text);
  if (sign == Sign::NotNegative && *value < 0) refuse("must be 0 or more, not {}.", text);
  return *value;
}

std::uint64_t parseInteger(const std::string& text, std::uint64_t least, std::uint64_t most) {
  const std::optional<std::uint64_t> value = parseWhole<std::uint64_t>(text);
  if (!value || *value < least)
    refuse("expected a whole number of {} or more, not '{}'.", least, text);
  if (*value > most) refuse("must be at most {}, not {}.", most, text);
  return *value;
}

std::vector<std::string> splitAtCommas(const std::string& text) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == ',') {
      parts.emplace_back();
    } else if (letter != ' ') {
      parts.back() += letter;
    }
  }
  return parts;
}

Interval parseInterval(const std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos) refuse("expected LO:HI such as 0:1, not '{}'.", text);
  const Interval interval{parseNumber(text.substr(0, colon)), parseNumber(text.substr(colon + 1))};
  if (interval.lower > interval.upper) refuse("LO must not exceed HI, as it does in '{}'.", text);
  return interval;
}

Flag Flag::required() {
  const std::string help = option_->get_description();
  option_->required()->description(help.substr(0, help.find(kDefaultOpening)));
  return *this;
}

Flag Flag::byDefault(const std::string& value) {
  if (!value.empty())
    option_->description(option_->get_description() + kDefaultOpening + value + "]");
  return *this;
}

std::string Flag::name() const {
  return option_->get_name();
}

void Flag::whenGiven(std::function<void()> note) {
  option_->each([note = std::move(note)](const std::string&) { note(); });
}

Flag Flag::many() {
  option_->expected(1, -1)->allow_extra_args()->take_all();
  return *this;
}

Flag Flag::repeatable() {
  option_->take_all();
  return *this;
}

Flag Flags::custom(const std::string& name, const std::string& valueName, const std::string& help,
                   std::function<void(const std::string&)> read) {
  const bool isInput = valueName == kInputFile;
  const auto readAll = [name, isInput, read = std::move(read)](const CLI::results_t& values) {
    for (const std::string& value : values) {
      withContext(name, [&] {
        // Also if the command turns out not to read it.
        if (isInput) noteInput(value, FileRole::Plain, name);
        read(value);
      });
    }
    return true;
  };
  CLI::Option* option = app_.add_option(name, CLI::callback_t(readAll), help);
  // The last of a repeated flag wins, so a script can override its own defaults.
  if (option->nonpositional()) option->take_last();
  return Flag(option->type_name(valueName)->group(heading_));
}

Flag Flags::toggle(const std::string& name, bool& target, const std::string& help) {
  return Flag(app_.add_flag(name, target, help)->group(heading_));
}

Flag Flags::path(const std::string& name, std::filesystem::path& target, const std::string& help) {
  return custom(name, kInputFile, help, [&target](const std::string& text) { target = text; });
}

std::filesystem::path outputName(const std::string& text, const std::string& flag) {
  // Only the report can go to standard output.
  if (text.empty() || text.starts_with("--") || (text == "-" && flag != "--json"))
    refuse("expected a file's name, not '{}'.", text);
  return text;
}

Flag Flags::outputPath(const std::string& name, std::filesystem::path& target,
                       const std::string& help, FileRole role) {
  return custom(name, "OUT", help, [&target, name, role](const std::string& text) {
    target = outputName(text, name);
    if (text == "-") return;
    requireWritable(target, role);
    expectOutput(target, role, name);
  });
}

Flag Flags::number(const std::string& name, double& target, Sign sign, const std::string& help) {
  return custom(name, "X", help,
                [&target, sign](const std::string& text) { target = parseNumber(text, sign); })
      .byDefault(fmt::to_string(target));
}

Flag Flags::numbers(const std::string& name, std::vector<double>& target, Sign sign,
                    const std::string& help) {
  return custom(name, kNumberList, help, [&target, sign](const std::string& text) {
    for (const std::string& part : CLI::detail::split(text, ','))
      target.push_back(parseNumber(CLI::detail::trim_copy(part), sign));
  });
}

Flag Flags::choice(const std::string& name, const std::vector<std::string>& choices,
                   const std::string& help, std::function<void(std::size_t)> choose) {
  const auto read = [choices, choose = std::move(choose)](const std::string& text) {
    const auto found = std::find(choices.begin(), choices.end(), text);
    if (found == choices.end()) refuse("expected {}, not '{}'.", fmt::join(choices, " or "), text);
    choose(found - choices.begin());
  };
  return custom(name, fmt::to_string(fmt::join(choices, "|")), help, read);
}

Flag Flags::choice(const std::string& name, std::string& target,
                   const std::vector<std::string>& choices, const std::string& help) {
  return choice(name, choices, help,
                [&target, choices](std::size_t index) { target = choices[index]; })
      .byDefault(target);
}

bool parseArguments(const HelpText& help, std::vector<std::string> arguments,
                    const std::function<void(Flags&)>& declare) {
  CLI::App app(help.summary, help.program);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", "ligar " LIGAR_VERSION, "Show the version");
  app.footer(help.footer);
  app.get_formatter()->label("Positionals", "Arguments");
  Flags flags(app);
  declare(flags);
  try {
    arguments = joinNumberLists(app, arguments);
    std::reverse(arguments.begin(), arguments.end());  // CLI11 reads from the back.
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    refuse("{}. See `{} --help`.", error.what(), help.program);
  }
  return true;
}

}  // namespace ligar::cli
