#include "core/import/whole_box.h"

#include <fmt/format.h>
#include <numeric>

#include "core/import/sample_file.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr std::size_t kFewestPixels = 64;
constexpr double kByteSteps = 255;
// Of a step, for values that were saved with few digits.
constexpr double kStepRounding = 1e-3;

struct White {
  double value;
  bool isCertain = true;
};

/// Images use the upper half of their range, and are steps of a byte or, up to 1, have their shape.
/// Only steps that reach both black and white, on no coarser grid, leave no doubt.
std::optional<White> asPixels(const Samples& samples, double white) {
  const auto values = samples.values.values();
  const auto [least, most] = std::ranges::minmax(values);
  const auto steps = [white](double value) { return value / white * kByteSteps; };
  if (least < 0 || steps(most) > kByteSteps + kStepRounding || most < white / 2)
    return std::nullopt;
  const auto isStep = [&](double value) {
    return std::abs(steps(value) - std::round(steps(value))) < kStepRounding;
  };
  if (std::ranges::all_of(values, isStep)) {
    const auto isOnFinestGrid = [&](double value) {
      return std::gcd(std::lround(steps(value)), std::lround(kByteSteps)) == 1;
    };
    return White{white, least == 0 && std::round(steps(most)) == kByteSteps &&
                            std::ranges::any_of(values, isOnFinestGrid)};
  }
  const auto isLong = [](std::size_t length) { return length >= 8; };
  if (white == 1 && std::ranges::count_if(samples.shape, isLong) >= 2) return White{white, false};
  return std::nullopt;
}

std::optional<White> whiteOf(const Network& network, const Samples* samples, double scale) {
  if (samples != nullptr && samples->fullScale) return White{*samples->fullScale};
  if (network.takesBytes && scale == 1) return White{kByteSteps};
  if (samples == nullptr || !samples->radii.empty() || samples->values.columns() < kFewestPixels)
    return std::nullopt;
  for (const double white : {1.0, kByteSteps * scale, scale}) {
    if (const std::optional<White> found = asPixels(*samples, white)) return found;
  }
  return std::nullopt;
}

WholeBox boxOf(const Network& network, BoxOrigin origin, std::vector<Interval> sides,
               const std::string& note) {
  WholeBox box{origin};
  if (std::ranges::count(sides, sides.front()) == std::ssize(sides)) {
    box.commonRange = sides.front();
    sides.resize(1);
  }
  for (const Interval side : sides)
    box.text += fmt::format("{}{}:{}", box.text.empty() ? "" : ",", side.lower, side.upper);
  box.samples = boxSamples(network, box.text);
  box.samples.source.notes.push_back(note);
  return box;
}

}  // namespace

WholeBox wholeBoxOf(const Network& network, const Samples* samples, double scale) {
  using enum BoxOrigin;
  if (const std::optional<White> white = whiteOf(network, samples, scale)) {
    Interval side = hull({0, 0}, {white->value, white->value});
    if (samples != nullptr) {
      for (const Interval found : computeColumnRanges(*samples)) side = hull(side, found);
    }
    const std::string range = fmt::format("{} to {}", side.lower, side.upper);
    if (white->isCertain)
      return boxOf(network, Pixels, {side},
                   "The box is the range of bytes or pixels, " + range + '.');
    return boxOf(network, GuessedPixels, {side},
                 "The samples look like pixels, so the box runs from " + range +
                     ". An input beyond it has no guarantee.");
  }
  const std::vector<Interval>& limits = network.inputLimits;
  const auto unlimited = std::ranges::find_if(
      limits, [](Interval side) { return !(side.magnitude() < kLargestBound); });
  if (!limits.empty() && unlimited == limits.end())
    return boxOf(network, Limits, limits, "The box is that of the limits in the network's file.");
  if (samples == nullptr) {
    refuse(
        "{} sets no limits on {}, so its first layer would be unbounded. Give samples, whose "
        "range is then taken, or a box.",
        network.source.name,
        limits.empty() ? "its inputs" : fmt::format("input {}", unlimited - limits.begin() + 1));
  }
  return boxOf(
      network, Extremes, computeColumnRanges(*samples),
      fmt::format("Nothing states the inputs' range, so the box runs between each column's "
                  "extremes in {}. An input beyond them has no guarantee.",
                  samples->source.name));
}

WholeBox wholeBoxOf(const Network& network, Interval clip) {
  return boxOf(network, BoxOrigin::Limits, {clip}, "The box is that of the clip limits.");
}

}  // namespace ligar
