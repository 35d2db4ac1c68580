#include "core/network/samples.h"

#include <cmath>
#include <numeric>

#include "core/network/network.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {

Samples Samples::select(std::span<const std::size_t> indices) const {
  Samples chosen{.values = Matrix(indices.size(), values.columns()),
                 .shape = shape,
                 .source = source,
                 .classes = classes,
                 .divisor = divisor,
                 .fullScale = fullScale};
  if (!radii.empty()) chosen.radii = chosen.values;
  for (std::size_t row = 0; row < indices.size(); ++row) {
    if (!radii.empty()) std::ranges::copy(radii.row(indices[row]), chosen.radii.row(row).begin());
    std::ranges::copy(values.row(indices[row]), chosen.values.row(row).begin());
    if (!labels.empty()) chosen.labels.push_back(labels[indices[row]]);
  }
  return chosen;
}

Samples Samples::first(std::size_t count) const {
  std::vector<std::size_t> indices(std::min(count, size()));
  std::iota(indices.begin(), indices.end(), 0);
  return select(indices);
}

std::vector<std::size_t> everySample(const Samples& samples) {
  std::vector<std::size_t> indices(samples.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

std::vector<Interval> computeColumnRanges(const Samples& samples) {
  std::vector<Interval> ranges(samples.values.columns(), {kInfinity, -kInfinity});
  for (std::size_t row = 0; row < samples.size(); ++row) {
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      const double value = samples.values(row, i);
      const double radius = samples.radii.empty() ? 0 : samples.radii(row, i);
      ranges[i] = hull(ranges[i], widened({value, value}, radius));
    }
  }
  return ranges;
}

Samples samplesFromBoxes(const std::vector<std::vector<Interval>>& boxes, Provenance source) {
  const std::size_t width = boxes.empty() ? 0 : boxes.front().size();
  Samples samples{.values = Matrix(boxes.size(), width),
                  .shape = {width},
                  .source = std::move(source),
                  .radii = Matrix(boxes.size(), width)};
  for (std::size_t row = 0; row < boxes.size(); ++row) {
    for (std::size_t i = 0; i < width; ++i) {
      const Interval side = boxes[row].at(i);
      if (side.lower > side.upper) {
        refuse("{}: input {} has the limits {} and {}, which are not in order, so the box is empty",
               samples.source.name, i, side.lower, side.upper);
      }
      if (!std::isfinite(side.width())) {
        refuse(
            "{}: input {} has the limits {} and {}, so layer 1 would be unbounded; give finite "
            "ones",
            samples.source.name, i, side.lower, side.upper);
      }
      const double middle = samples.values(row, i) = side.midpoint();
      samples.radii(row, i) = roundUp(std::max(side.upper - middle, middle - side.lower));
    }
  }
  return samples;
}

void requireMatching(const Network& network, const Samples& samples) {
  const std::string& name = samples.source.name;
  if (samples.size() == 0) refuse("{}: there are no samples", name);
  if (network.inputShape.size() > 1 && network.inputShape[0] > 1 &&
      samples.values.columns() * network.inputShape[0] == network.inputSize()) {
    refuse(
        "{}: a sample has {} values, but {} takes {}, since its first axis is fixed at "
        "{}. If that is the batch, export the model with a batch of 1 or a dynamic one",
        name, samples.values.columns(), network.source.name, network.inputSize(),
        network.inputShape[0]);
  }
  if (samples.values.columns() != network.inputSize()) {
    refuse("{}: a sample has {} values, but {} takes {}", name, samples.values.columns(),
           network.source.name, network.inputSize());
  }
  for (std::size_t row = 0; row < samples.size(); ++row) {
    for (const double value : samples.values.row(row)) {
      if (std::isfinite(value)) continue;
      refuse("{}: sample {} has a value that is NaN or infinite", name, row);
    }
  }
}

}  // namespace ligar
