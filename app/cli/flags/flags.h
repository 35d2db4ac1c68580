#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "core/numeric/interval.h"
#include "core/support/file_protection.h"
#include "core/support/option_name.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ligar::cli {

/// A declared flag, to refine.
class Flag {
 public:
  explicit Flag(CLI::Option* option) : option_(option) {}

  Flag required();
  /// Shows the default in the help.
  Flag byDefault(const std::string& value);
  /// Lets it take any number of values, which are read in turn.
  Flag many();
  /// Lets it be given several times, each with one value.
  Flag repeatable();

  std::string name() const;
  /// Has `note` called during the parse if the user gave this flag.
  void whenGiven(std::function<void()> note);

 private:
  CLI::Option* option_;
};

enum class Sign { Any, NotNegative, Positive };

/// Declares a command's flags. A name without dashes is a positional argument. A target must
/// outlive the parse; a number's or choice's value before it is the default that the help shows.
class Flags {
 public:
  explicit Flags(CLI::App& app, std::string heading = "Options")
      : app_(app), heading_(std::move(heading)) {}

  /// Declares flags that the help lists under another heading.
  Flags under(std::string heading) const { return Flags(app_, std::move(heading)); }

  /// `read` may throw InputError, whose message is then shown after the flag's name. A value
  /// named FILE is an input, which no output may replace.
  Flag custom(const std::string& name, const std::string& valueName, const std::string& help,
              std::function<void(const std::string&)> read);
  Flag toggle(const std::string& name, bool& target, const std::string& help);
  Flag path(const std::string& name, std::filesystem::path& target, const std::string& help);
  /// A file to write, refused at once if it cannot be, rather than after the work.
  Flag outputPath(const std::string& name, std::filesystem::path& target, const std::string& help,
                  FileRole role = FileRole::Plain);
  Flag number(const std::string& name, double& target, Sign sign, const std::string& help);
  /// Numbers separated by commas or spaces. The list ends before the first word that is no number.
  Flag numbers(const std::string& name, std::vector<double>& target, Sign sign,
               const std::string& help);
  Flag choice(const std::string& name, std::string& target, const std::vector<std::string>& choices,
              const std::string& help);
  /// `choose` gets the index of the choice.
  Flag choice(const std::string& name, const std::vector<std::string>& choices,
              const std::string& help, std::function<void(std::size_t)> choose);

  /// One of an enum's optionNames().
  template <typename Enum>
  Flag choice(const std::string& name, Enum& target, const std::string& help) {
    return choice(name, optionNames(target), help,
                  [&target](std::size_t index) { target = static_cast<Enum>(index); })
        .byDefault(optionName(target));
  }
  template <typename Integer>
  Flag integer(const std::string& name, Integer& target, std::uint64_t least,
               const std::string& help, std::uint64_t most = std::numeric_limits<Integer>::max());

 private:
  CLI::App& app_;
  std::string heading_;
};

// Each throws InputError, saying what it expected.
double parseNumber(const std::string& text, Sign sign = Sign::Any);
std::filesystem::path outputName(const std::string& text, const std::string& flag);
std::uint64_t parseInteger(const std::string& text, std::uint64_t least, std::uint64_t most);
/// Keeps empty parts, so that their parser refuses them.
std::vector<std::string> splitAtCommas(const std::string& text);
/// LO:HI
Interval parseInterval(const std::string& text);

template <typename Integer>
Flag Flags::integer(const std::string& name, Integer& target, std::uint64_t least,
                    const std::string& help, std::uint64_t most) {
  Flag flag = custom(name, "N", help, [&target, least, most](const std::string& text) {
    target = static_cast<Integer>(parseInteger(text, least, most));
  });
  return static_cast<std::uint64_t>(target) < least ? flag : flag.byDefault(std::to_string(target));
}

}  // namespace ligar::cli
