#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/network/provenance.h"
#include "core/numeric/interval.h"
#include "core/numeric/matrix.h"

namespace ligar {

struct Network;

struct Samples {
  Matrix values;                   ///< One flattened sample a row.
  std::vector<std::size_t> shape;  ///< Of one sample, as its file gives it.
  std::vector<int> labels;         ///< One a sample, or none.
  Provenance source;
  /// If not empty, each sample is a whole box, values ± radii, and δx widens it further.
  Matrix radii;
  /// The class that each label stands for, unless that is just its number.
  std::vector<std::string> classes;
  double divisor = 1;  ///< What the file's numbers were divided by, such as 255 for bytes.
  /// If the file holds bytes or pixels, the value that its largest possible one became.
  std::optional<double> fullScale;

  std::size_t size() const { return values.rows(); }
  Samples select(std::span<const std::size_t> indices) const;
  /// The first `count` samples, or all if there are fewer.
  Samples first(std::size_t count) const;
};

/// 0, 1, … for all samples.
std::vector<std::size_t> everySample(const Samples& samples);

/// For each input, the hull of its values or boxes over all samples.
std::vector<Interval> computeColumnRanges(const Samples& samples);

/// One sample for each box, which it encloses. A box has an interval for each input.
Samples samplesFromBoxes(const std::vector<std::vector<Interval>>& boxes, Provenance source);

/// Throws InputError, naming both, unless the samples are finite inputs of the network's width.
void requireMatching(const Network& network, const Samples& samples);

}  // namespace ligar
