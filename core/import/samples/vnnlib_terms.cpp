#include "core/import/samples/vnnlib_terms.h"

#include <algorithm>

#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar::vnnlib {

bool TermReader::atEnd() {
  for (bool inComment = false; !text_.empty(); text_.remove_prefix(1)) {
    const char letter = text_[0];
    if (letter == '\n') ++line_;
    inComment = letter == ';' || (inComment && letter != '\n' && letter != '\r');
    if (!inComment && static_cast<unsigned char>(letter) > ' ') break;
  }
  return text_.empty();
}

bool TermReader::take(char letter) {
  if (atEnd() || text_[0] != letter) return false;
  text_.remove_prefix(1);
  return true;
}

std::string_view TermReader::word() {
  if (atEnd()) return {};
  const auto through = [&](char closing, std::size_t from) {
    const std::size_t at = text_.find(closing, from);
    if (at == std::string_view::npos) refuse("a closing {} is missing", closing);
    return at + 1;
  };
  std::size_t end = text_[0] == '"' ? through('"', 1) : text_.find_first_of("()[; \t\r\n");
  const std::size_t next = text_.find_first_not_of(" \t", end);
  if (next != std::string_view::npos && text_[next] == '[') end = through(']', next);
  const std::string_view word = text_.substr(0, end);
  text_.remove_prefix(word.size());
  line_ += static_cast<std::size_t>(std::ranges::count(word, '\n'));
  return word;
}

Term TermReader::term(std::size_t depth) {
  if (depth > limits::kVnnlibNesting) {
    refuse("the nesting exceeds the limit of {} levels", limits::kVnnlibNesting);
  }
  if (++terms_ > limits::kVnnlibTerms)
    refuse("exceeds the limit of {} terms", limits::kVnnlibTerms);
  if (atEnd()) refuse("a parenthesis is not closed");
  if (take(')')) refuse("a parenthesis closes nothing");
  if (!take('(')) return {word()};
  Term list{word()};
  while (!take(')')) list.operands.push_back(term(depth + 1));
  return list;
}

}  // namespace ligar::vnnlib
