#pragma once

#include <string_view>
#include <vector>

// The S-expressions of VNN-LIB.
namespace ligar::vnnlib {

/// A word, or a list with its operator as the word. "[0, 1]" is one word, also as part of "X[0,
/// 1]".
struct Term {
  std::string_view word;
  std::vector<Term> operands;
};

class TermReader {
 public:
  explicit TermReader(std::string_view text) : text_(text) {}

  std::size_t line() const { return line_; }
  /// Skips blanks and comments.
  bool atEnd();
  bool take(char letter);
  std::string_view word();
  Term term(std::size_t depth = 0);

 private:
  std::string_view text_;
  std::size_t line_ = 1;
  std::size_t terms_ = 0;
};

}  // namespace ligar::vnnlib
