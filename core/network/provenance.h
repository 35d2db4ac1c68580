#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace ligar {

/// Where a network or a set of samples came from.
struct Provenance {
  std::string name;    ///< The file's name without its folder, or a built-in example's.
  std::string sha256;  ///< Of the file's bytes, in lower-case hexadecimal.
  /// Sentences on what reading it changed: scaled, folded or dropped.
  std::vector<std::string> notes;
  /// Those of the notes that neither the file nor the user settles. They are shown as warnings.
  std::vector<std::string> guesses;
  /// 0, or else how often the way to read this very file has been corrected. Results that were
  /// stored under another number are about other values.
  int readingRevision = 0;

  void noteGuess(const std::string& sentence) {
    notes.push_back(sentence);
    guesses.push_back(sentence);
  }
  bool isGuess(const std::string& note) const {
    return std::find(guesses.begin(), guesses.end(), note) != guesses.end();
  }
};

}  // namespace ligar
