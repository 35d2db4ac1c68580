#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ligar {

/// What was done to the samples outside the model. withNormalisedInput() takes the lists.
struct Normalisation {
  std::vector<double> mean;
  std::vector<double> deviation;
  /// They are in a .nnet file's normalised units, so its own input normalisation is left out.
  bool normalisedUnits = false;

  bool empty() const { return mean.empty() && deviation.empty() && !normalisedUnits; }
  bool operator==(const Normalisation&) const = default;
};

/// Where the box of `--every-input` comes from.
enum class BoxOrigin {
  Pixels,         ///< The range of bytes or pixels.
  Limits,         ///< The network's, or the user's.
  GuessedPixels,  ///< The samples look like pixels, but need not be.
  Extremes,       ///< Of each column of the samples.
};

inline std::vector<std::string> optionNames(BoxOrigin) {
  return {"pixels", "limits", "guessed_pixels", "extremes"};
}

/// What the user has said about the inputs, and so what it takes to read them the same way again.
struct InputReading {
  std::optional<double> scale;             ///< As in SampleOptions.
  std::optional<std::string> labelColumn;  ///< Likewise.
  Normalisation normalisation;
  std::optional<std::string> box;      ///< In place of a file of samples, as boxSamples() takes it.
  bool channelsLast = false;           ///< As in SampleOptions.
  bool everyInput = false;             ///< The box is known to be the entire input domain.
  std::optional<BoxOrigin> boxOrigin;  ///< Set if `--every-input` chose the box.

  std::string nameOfSamples(const std::string& file) const {
    return box ? "the box " + *box : file;
  }
  bool operator==(const InputReading&) const = default;
};

}  // namespace ligar
