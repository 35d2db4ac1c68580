#include "core/import/samples/input_fit.h"

#include <cmath>
#include <fmt/core.h>
#include <numeric>

#include "core/network/network.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

Shape lastAxisFirst(Shape shape) {
  std::rotate(shape.begin(), shape.end() - 1, shape.end());
  return shape;
}

Shape firstAxisLast(Shape shape) {
  std::rotate(shape.begin(), shape.begin() + 1, shape.end());
  return shape;
}

using AxisMove = Shape (*)(Shape);

/// Null unless one move of an outer axis to the other end, and only one, makes `given` `wanted`.
AxisMove channelMove(const Shape& given, const Shape& wanted) {
  if (given.size() < 2 || given == wanted) return nullptr;
  const bool forwards = lastAxisFirst(given) == wanted;
  const bool backwards = given.size() > 2 && firstAxisLast(given) == wanted;
  if (forwards == backwards) return nullptr;
  return forwards ? lastAxisFirst : firstAxisLast;
}

void moveChannels(StoredSamples& stored, const Shape& given, AxisMove move) {
  Shape axes(given.size());
  std::iota(axes.begin(), axes.end(), 0);
  const auto positions = transposedPositions(given, move(axes));
  for (std::size_t index = 0; index < stored.samples.size(); ++index) {
    const auto row = stored.samples.values.row(index);
    const std::vector<double> before(row.begin(), row.end());
    for (std::size_t at = 0; at < row.size(); ++at) row[at] = before[positions[at]];
  }
  stored.samples.shape = move(given);
  stored.note(fmt::format("The channels are moved from {} to {}, as the network takes them.",
                          describe(given), describe(stored.samples.shape)));
}

}  // namespace

bool isOneSample(const Shape& shape, const Network* network) {
  constexpr std::size_t kSmallestImageSide = 8;
  if (network == nullptr || shape[0] == 1) return false;
  if (elementCount(shape, limits::kUnpackedBytes) != network->inputSize()) return false;
  const Shape given = squeezed(shape);
  const Shape wanted = squeezed(network->inputShape);
  return given.size() == 1 || given == wanted || channelMove(given, wanted) != nullptr ||
         (given.size() == 2 && given[0] == given[1] && given[0] >= kSmallestImageSide);
}

std::optional<Shape> channelsFirstShape(const Network& network, const Shape& samples) {
  const Shape wanted = squeezed(network.inputShape);
  // [1, rows, columns] is one channel, but [channels, time] is several.
  if (wanted.size() > 2 || (wanted.size() == 2 && network.inputShape.size() == 2))
    return wanted.front() <= wanted.back() ? std::optional(wanted) : std::nullopt;
  if (wanted.size() != 1) return std::nullopt;
  if (const Shape given = squeezed(samples); given.size() > 2)
    return given.back() < given.front() ? std::optional(lastAxisFirst(given)) : std::nullopt;
  constexpr std::size_t kColours = 3;
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(wanted[0]) / kColours));
  if (side < 2 || kColours * side * side != wanted[0]) return std::nullopt;
  return Shape{kColours, side, side};
}

void matchAxes(StoredSamples& stored, const Network& network, bool channelsLast) {
  if (stored.samples.values.columns() != network.inputSize()) return;
  const Shape given = squeezed(stored.samples.shape);
  const Shape wanted = squeezed(network.inputShape);
  if (channelsLast && !stored.areImages) {
    if (!stored.samples.radii.empty()) refuse("an order of channels does not apply to boxes");
    const auto shape = channelsFirstShape(network, given);
    if (shape && (given.size() == 1 || given == firstAxisLast(*shape)))
      return moveChannels(stored, firstAxisLast(*shape), lastAxisFirst);
    if (!shape)
      stored.guess("No channels are moved, since the network is not seen to take them first.");
    if (shape && given == wanted)
      stored.guess("No channels are moved, since their shape has them first.");
  }
  if (given.size() == 3 && given.back() == 3 && wanted.size() == 1 && !channelsLast &&
      !stored.areImages) {
    stored.guess(
        "Colour images fill the flat input pixel by pixel. If it takes one channel after another, "
        "give --channels-last.");
  }
  if (given == wanted || given.size() < 2 || wanted.size() < 2) return;
  if (const AxisMove move = channelMove(given, wanted)) {
    const bool isImage =
        given.size() == 3 && (move == lastAxisFirst ? given.back() : given.front()) <= 4;
    if (!isImage) stored.markRevised();
    return moveChannels(stored, given, move);
  }
  if (given.size() == wanted.size()) {
    refuse(
        "a sample has the shape {} and the network takes {}, which leaves the order of the "
        "values open; save them in that shape, or flat",
        describe(given), describe(wanted));
  }
  stored.guess(fmt::format("Samples of shape {} fill the input {} in the order of their values.",
                           describe(given), describe(wanted)));
}

}  // namespace ligar
