#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/network/samples.h"

namespace ligar {

struct SampleOptions {
  std::optional<std::filesystem::path> labels;  ///< A file with a label for every sample.
  std::optional<std::size_t> limit;             ///< Keep only this many, from the start.
  /// Multiplies the written values. Without it, unsigned bytes are divided by 255 and 16-bit pixels
  /// by 65535, except for a network that takes bytes.
  std::optional<double> scale;
  /// The column that holds labels: "first", "last", "none" or a name from the header.
  std::optional<std::string> labelColumn;
  /// Where their shape does not tell, the samples hold all channels of one pixel after another.
  bool channelsLast = false;
  /// The `classes` of other samples, whose numbering the labels must share. A network's own list
  /// comes first.
  std::vector<std::string> classes;
};

/// Reads an NPY, NPZ or IDX array whose first axis counts samples, a text table, a folder of
/// images, or the input boxes of a VNN-LIB file. Files may be gzipped. Throws InputError.
Samples readSamples(const std::filesystem::path& path, const SampleOptions& options = {});

/// The same, where the network's input settles what the file leaves open: a column of labels, a
/// single sample, the order of axes, or the size and colour of images. Each choice gets a note.
/// Samples of another size come back as they are, for `requireMatching` to refuse.
Samples readSamplesFor(const Network& network, const std::filesystem::path& path,
                       const SampleOptions& options = {});

/// As `readSamples`, for a file's bytes.
Samples parseSamples(std::string_view bytes, const std::string& name);

/// One box from "LO:HI" for all inputs, or from such a pair for each input, separated by commas.
Samples boxSamples(const Network& network, std::string_view text);

/// Class numbers from 0, written as one whole number or one one-hot row a sample.
std::vector<int> parseLabels(std::string_view bytes, const std::string& name);

}  // namespace ligar
