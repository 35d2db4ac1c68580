#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Pieces of generated code that read the same in C++ and in Go.
namespace ligar {

/// In quotes and printable ASCII, so that it is also harmless in a line comment.
std::string stringLiteral(std::string_view text);

/// A heading and a line for each note, harmless in a line comment. Empty if there are none.
std::string noteList(std::string_view heading, const std::vector<std::string>& notes);

/// Each line behind the prefix. An empty one gets none of its closing spaces.
std::string prefixedLines(std::string_view text, std::string_view prefix);
/// Each line behind "//".
std::string lineComments(std::string_view text);

/// The items with commas between them, on indented lines of moderate length.
std::string wrappedList(const std::vector<std::string>& items, std::string_view indent);

/// Finite numbers that round-trip, in braces. The closing one gets `indent`, the numbers a `step`
/// more.
std::string bracedNumbers(std::span<const double> values, const std::string& indent,
                          const std::string& step);

}  // namespace ligar
