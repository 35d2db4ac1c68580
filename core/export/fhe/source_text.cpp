#include "core/export/fhe/source_text.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>
#include <sstream>

namespace ligar {

std::string stringLiteral(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    // Two question marks could start a trigraph.
    const bool plain =
        letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
    literal += plain ? std::string(1, letter)
                     : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  }
  return literal + '"';
}

std::string noteList(std::string_view heading, const std::vector<std::string>& notes) {
  if (notes.empty()) return {};
  std::string text = fmt::format("{}\n", heading);
  for (std::string note : notes) {
    // A note can quote names from the user's files, so all else beyond ASCII is escaped.
    for (const auto& [sign, plain] : {std::pair{"−", "-"}, {"…", "..."}, {"×", "x"}, {"·", "*"}})
      boost::algorithm::replace_all(note, sign, plain);
    const std::string literal = stringLiteral(note);
    text += fmt::format("- {}\n", literal.substr(1, literal.size() - 2));
  }
  return text;
}

std::string prefixedLines(std::string_view text, std::string_view prefix) {
  const std::string_view bare = prefix.substr(0, prefix.find_last_not_of(' ') + 1);
  std::istringstream lines{std::string(text)};
  std::string block;
  for (std::string line; std::getline(lines, line);)
    block.append(line.empty() ? bare : prefix).append(line) += '\n';
  return block;
}

std::string lineComments(std::string_view text) {
  return prefixedLines(text, "// ");
}

std::string wrappedList(const std::vector<std::string>& items, std::string_view indent) {
  constexpr std::size_t kWidth = 88;
  std::string text(indent);
  std::size_t column = 0;
  for (const std::string& item : items) {
    if (column + item.size() > kWidth) {
      text += fmt::format(",\n{}", indent);
      column = 0;
    } else if (column > 0) {
      text += ", ";
    }
    text += item;
    column += item.size() + 2;
  }
  return text;
}

std::string bracedNumbers(std::span<const double> values, const std::string& indent,
                          const std::string& step) {
  if (values.empty()) return "{}";
  std::vector<std::string> numbers;
  for (const double value : values) numbers.push_back(fmt::format("{}", value));
  return fmt::format("{{\n{},\n{}}}", wrappedList(numbers, indent + step), indent);
}

}  // namespace ligar
