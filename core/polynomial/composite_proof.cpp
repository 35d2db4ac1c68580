#include <deque>
#include <mutex>
#include <optional>
#include <queue>

#include "core/numeric/rounding.h"
#include "core/polynomial/composite.h"
#include "core/polynomial/error_proof.h"
#include "core/polynomial/stage_image.h"

namespace ligar {
namespace {

constexpr Extended kWantedRatio = 1 + 2e-4L;
constexpr int kMostBisections = 20000;
// A single polynomial's proof takes its degree times this many steps, and gives away at most 0.12%.
constexpr double kNodesOfSingle = 1 << 16;
constexpr std::size_t kRememberedProofs = 256;

struct Piece {
  Extended bound;
  ExtendedInterval arguments;

  bool operator<(const Piece& other) const { return bound < other.bound; }
};

bool isModerate(const std::vector<double>& coefficients) {
  return std::ranges::all_of(coefficients, [](double c) { return std::abs(c) < kLargestBound; });
}

bool isOddStage(const std::vector<double>& stage) {
  return isModerate(stage) && stage == oddPart(stage) && stage.size() >= 2 &&
         stage.size() <= kMaxStageDegree + 1;
}

/// With s odd, the error is even, so [0, 1] is enough. There, with f = q + r,
///   z − z·q(w) − r(w) = z·(1 − f(w)) − (1 − z)·r(w).
/// Both brackets are small for every w beyond the gap, so a wide piece needs no narrow image.
/// The classic form has f(w) = w and r = 0.
class ChainError {
 public:
  ChainError(const Stages& stages, const Closing& closing) : chain_(stages.begin(), stages.end()) {
    if (closing.series.empty()) return;
    chain_.emplace_back(closing.series);
    even_.emplace(evenPart(closing.series));
  }

  Piece on(ExtendedInterval arguments) const {
    ExtendedInterval image = arguments;
    ExtendedInterval even{0, 0};
    for (const StageImage& stage : chain_) {
      if (image.lower < -1 || image.upper > 1) return {kInfinity, arguments};
      if (even_ && &stage == &chain_.back()) even = (*even_)(image);
      image = stage(image);
    }
    // It is linear in z and in both values, so it peaks at a corner.
    const Extended largest = std::max({magnitudeAt(arguments.lower, image.lower, even.lower),
                                       magnitudeAt(arguments.lower, image.upper, even.upper),
                                       magnitudeAt(arguments.upper, image.lower, even.lower),
                                       magnitudeAt(arguments.upper, image.upper, even.upper)});
    return {largest, arguments};
  }

  /// No bound.
  Extended at(Extended argument) const {
    Extended value = argument;
    Extended even = 0;
    for (const StageImage& stage : chain_) {
      if (even_ && &stage == &chain_.back()) even = even_->value(value);
      value = stage.value(value);
    }
    return magnitudeAt(argument, value, even);
  }

 private:
  /// Each term takes two roundings, which cancellation can leave larger than the difference.
  static Extended magnitudeAt(Extended z, Extended whole, Extended even) {
    const Extended first = z * (1 - whole);
    const Extended second = (1 - z) * even;
    return (std::abs(first - second) + 0x1p-62L * (std::abs(first) + std::abs(second))) / 2;
  }

  std::vector<StageImage> chain_;
  std::optional<StageImage> even_;
};

double proveChain(const Stages& stages, const Closing& closing) {
  if (!std::ranges::all_of(stages, isOddStage)) return kInfinity;
  const ChainError error(stages, closing);
  std::priority_queue<Piece> pieces;
  pieces.push(error.on({0, 1}));
  Extended sampled = 0;
  for (int count = 0; count < kMostBisections && pieces.top().bound > sampled * kWantedRatio;
       ++count) {
    const ExtendedInterval worst = pieces.top().arguments;
    pieces.pop();
    const Extended middle = (worst.lower + worst.upper) / 2;
    sampled = std::max(sampled, error.at(middle));
    pieces.push(error.on({worst.lower, middle}));
    pieces.push(error.on({middle, worst.upper}));
  }
  // Two more roundings in magnitudeAt(), and one to double.
  return roundUp(static_cast<double>(pieces.top().bound));
}

double proveSingle(const Closing& closing) {
  const double nodes = std::min(kNodesPerDegree, kNodesOfSingle / degreeOf(closing.series));
  return proveErrorUpper(*leakyRelu(-1), {closing.series, {closing.lowerEnd, 1}}, {}, nodes) / 2;
}

}  // namespace

// Every pass of a search asks again, so the latest proofs are kept by all that they rest on.
double proveComposite(const Stages& stages, const Closing& closing) {
  if (!isWellFormed(stages, closing) || !isModerate(closing.series)) return kInfinity;
  static std::mutex mutex;
  static std::deque<Composite> proven;
  {
    const std::scoped_lock lock(mutex);
    for (const Composite& known : proven) {
      if (known.closing == closing && known.stages == stages) return known.errorUpper;
    }
  }
  const bool single = stages.empty() && !closing.series.empty();
  const double error = single ? proveSingle(closing) : proveChain(stages, closing);
  const std::scoped_lock lock(mutex);
  proven.push_front({stages, error, closing});
  if (proven.size() > kRememberedProofs) proven.pop_back();
  return error;
}

}  // namespace ligar
