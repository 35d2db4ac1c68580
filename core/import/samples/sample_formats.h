#pragma once

#include <algorithm>
#include <cmath>

#include "core/import/sample_file.h"
#include "core/import/samples/stored_array.h"

// The readers behind sample_file.h. They give values as written, and their errors name no file.
namespace ligar {

constexpr double kWhiteByte = 255;
constexpr double kWhiteWord = 65535;

inline bool isByte(double value) {
  return value >= 0 && value <= kWhiteByte && value == std::floor(value);
}

struct SampleRequest {
  SampleOptions options;
  const Network* network = nullptr;  ///< If known.

  std::size_t kept(std::size_t stored) const {
    return std::min(stored, options.limit.value_or(stored));
  }
};

struct StoredSamples {
  Samples samples;         ///< Those that are kept. There may be labels for all.
  std::size_t count = 0;   ///< In the file.
  double white = 0;        ///< The value of a white pixel, if their type is one of pixels.
  bool areImages = false;  ///< From image files, whose order of channels is known.

  void note(std::string sentence) { samples.source.notes.push_back(std::move(sentence)); }
  /// For values or labels that studies without a `reading_revision` were computed without.
  void markRevised() { samples.source.readingRevision = 1; }
  /// For a choice that neither the file nor the user settles.
  void guess(const std::string& sentence) { samples.source.noteGuess(sentence); }
  void note(std::string sentence, bool isSettled) {
    isSettled ? note(std::move(sentence)) : guess(sentence);
  }
};

StoredSamples arraySamples(StoredArray array, const SampleRequest& request);

StoredSamples tableSamples(std::string_view text, const SampleRequest& request);
/// The label column of a table, or else all its columns but an index.
Matrix tableLabels(std::string_view text);
/// Whether a table is a single column of class numbers, apart from an index.
bool tableHoldsLabels(std::string_view text);

bool startsLikeZip(std::string_view bytes);
/// Whether a ZIP archive holds NPY files.
bool isNpz(std::string_view bytes);
StoredSamples npzSamples(std::string_view bytes, const SampleRequest& request);
Matrix npzLabels(std::string_view bytes);

bool startsLikeImage(std::string_view bytes);
StoredSamples imageSample(std::string_view bytes, const SampleRequest& request);
/// Also sets the digest.
StoredSamples folderSamples(const std::filesystem::path& folder, const SampleRequest& request);

bool startsLikeVnnlib(std::string_view text);
StoredSamples vnnlibSamples(std::string_view text, const SampleRequest& request);

}  // namespace ligar
