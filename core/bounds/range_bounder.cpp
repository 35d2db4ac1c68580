#include "core/bounds/range_bounder.h"

#include "core/bounds/neuron_layout.h"
#include "core/bounds/range_cache.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

// For one layer of one sample: about a tenth of a second.
constexpr double kMostRangeWork = 2e9;
// Where intervals are far too wide and the network is nearly linear, this much work settles a
// layer.
constexpr double kMostSettlingWork = 1e12;
constexpr double kManyfold = 16;
// Once a layer has one doubtful neuron in this many, the next would have little else.
constexpr std::size_t kNeuronsPerDoubtful = 16;
constexpr std::size_t kNeuronsPerUnstable = 32;
// A range this narrow, beside the merged one, adds nothing to it that matters.
constexpr double kNegligibleShare = 1e-3;
// It only saves work: a narrower range keeps its interval bound.
constexpr double kNearlyLinearWidth = 1e-3;

// Stage 0 is the input and stage k + 1 is layer k, so a term's source is its stage.
std::vector<StageShape> forwardShapes(const Network& network, bool withBias) {
  std::vector<StageShape> shapes{{.size = network.inputSize()}};
  for (const Layer& layer : network.layers) {
    StageShape& shape = shapes.emplace_back();
    shape.size = layer.size();
    if (withBias) shape.bias = layer.potential.bias;
    for (const Term& term : layer.potential.terms) {
      shape.links.push_back({term.source, &term.weights.byOutput(), &term.weights.byInput()});
    }
  }
  return shapes;
}

Interval imageOfParallelLines(const BoundingLines& lines, Interval range) {
  const double slope = lines.upper.slope;
  if (slope == 0) return {lines.lower.intercept, lines.upper.intercept};
  const Interval linear = scaledOutward(range, slope);
  return {roundDown(linear.lower + lines.lower.intercept),
          roundUp(linear.upper + lines.upper.intercept)};
}

}  // namespace

RangeBounder::RangeBounder(const Network& network, const RangeSettings& settings,
                           std::stop_token stop)
    : network_(network),
      settings_(settings),
      starts_(layerStarts(network)),
      isBypassed_(network.layers.size()),
      stop_(stop),
      chain_(forwardShapes(network, true), kMostRangeWork, stop),
      tuner_(network.layers.size() + 1, std::move(stop)),
      ranges_(network.neuronCount()) {
  for (std::size_t layer = 0; layer <= network.layers.size(); ++layer) {
    for (const Term& term : network.affine(layer).terms) {
      for (std::size_t between = term.source; between < layer; ++between)
        isBypassed_[between] = true;
    }
  }
  if (settings.method == RangeMethod::Forward) {
    gaps_.emplace(forwardShapes(network, false), 0, std::stop_token());
  }
}

std::span<const Interval> RangeBounder::bound(const Samples& samples, std::size_t sample,
                                              std::span<const Interval> known, bool tuneSlopes) {
  overflowedLayer_.reset();
  isPoint_ = !settings_.region.hasExtent(samples);
  setInput(samples, sample);
  for (std::size_t layer = 0; layer < network_.layers.size() && !stop_.stop_requested(); ++layer) {
    if (!chain_.propagate(layer + 1) || (gaps_ && !gaps_->propagate(layer + 1))) {
      overflowedLayer_ = layer;
      std::ranges::fill(std::span(ranges_).subspan(starts_[layer]),
                        Interval{-kInfinity, kInfinity});
      break;
    }
    if (chain_.isRefinable(layer + 1)) refine(layer, known.subspan(starts_[layer]));
    if (tuneSlopes && !chain_.refinesBothEnds(layer + 1)) tune(layer);
    const auto ranges = std::span(ranges_).subspan(starts_[layer], network_.layers[layer].size());
    for (std::size_t i = 0; i < ranges.size(); ++i) ranges[i] = rangeOf(layer, i);
    if (settings_.beforeErrors) settings_.beforeErrors(layer, ranges);
    relax(layer, tuneSlopes);
  }
  return ranges_;
}

void RangeBounder::setInput(const Samples& samples, std::size_t sample) {
  chain_.clearLines(0);
  for (std::size_t i = 0; i < samples.values.columns(); ++i) {
    const Interval box = settings_.region.around(samples, sample, i);
    chain_.setResult(0, i, {network_.limited(i, box.lower), network_.limited(i, box.upper)});
    chain_.setLines(0, i, {}, 0);
  }
}

inline Interval RangeBounder::rangeOf(std::size_t layer, std::size_t neuron) const {
  const Interval range = chain_.ranges(layer + 1)[neuron];
  return gaps_ ? widened(range, gaps_->ranges(layer + 1)[neuron].magnitude()) : range;
}

void RangeBounder::refine(std::size_t layer, std::span<const Interval> known) {
  const Activation& activation = *network_.layers[layer].activation;
  const std::size_t size = network_.layers[layer].size();
  const auto matters = [&](Interval range) {
    // A smooth activation is as good as linear on a narrow range.
    const bool curved = activation.isPiecewiseLinear() ? !activation.isLinearOn(range)
                                                       : range.width() > kNearlyLinearWidth;
    return curved || (settings_.refineActive && activation.derivative(range).magnitude() > 0);
  };
  const auto request = [&](std::size_t neuron, bool upper) {
    requests_.push_back({static_cast<NeuronIndex>(neuron), upper});
  };

  // The part of the merged range that the neuron need not narrow any further.
  const auto harmless = [&](std::size_t neuron, Interval range) {
    if (!settings_.takesShortcuts) return known[neuron];
    if (range.width() <= kNegligibleShare * known[neuron].width()) return range;
    return settings_.room.empty() ? known[neuron]
                                  : hull(known[neuron], settings_.room[starts_[layer] + neuron]);
  };

  // First the end nearer to zero, since it may prove the neuron stable and spare the other end.
  const bool bothEnds = chain_.refinesBothEnds(layer + 1);
  requests_.clear();
  for (std::size_t i = 0; i < size; ++i) {
    const Interval range = rangeOf(layer, i);
    if (matters(range)) {
      request(i, range.midpoint() < 0);
    } else if (const Interval merged = harmless(i, range); !merged.contains(range)) {
      request(i, range.lower >= merged.lower);
    }
  }
  const bool manyAreDoubtful = requests_.size() * kNeuronsPerDoubtful >= size;
  const bool narrowedManyfold = refineFirstEnds(layer);

  std::erase_if(requests_, [&](BoundRequest done) {
    const Interval range = rangeOf(layer, done.neuron);
    const Interval merged = harmless(done.neuron, range);
    return bothEnds || (!matters(range) &&
                        (done.upper ? range.lower >= merged.lower : range.upper <= merged.upper));
  });
  for (BoundRequest& other : requests_) other.upper = !other.upper;
  chain_.refine(layer + 1, requests_, narrowedManyfold ? kMostSettlingWork : 0);
  if (narrowedManyfold && manyAreDoubtful && !isBypassed_[layer] &&
      layer + 1 < network_.layers.size())
    refineActive(layer);
}

bool RangeBounder::refineFirstEnds(std::size_t layer) {
  if (!settings_.takesShortcuts || requests_.empty()) {
    chain_.refine(layer + 1, requests_);
    return false;
  }
  // One block shows what the rest would gain.
  chain_.sortByPosition(layer + 1, requests_);
  const auto probe = std::span(requests_).last(std::min(kLanes, requests_.size()));
  std::vector<Interval> before;
  for (const BoundRequest request : probe) before.push_back(rangeOf(layer, request.neuron));
  chain_.refine(layer + 1, probe, kMostSettlingWork);
  std::size_t narrowed = 0;
  for (std::size_t at = 0; at < probe.size(); ++at) {
    const Interval range = rangeOf(layer, probe[at].neuron);
    const double end = probe[at].upper ? range.upper : range.lower;
    narrowed += 2 * kManyfold * std::abs(end - before[at].midpoint()) < before[at].width() ? 1 : 0;
  }
  const bool manyfold = 2 * narrowed > probe.size();
  chain_.refine(layer + 1, std::span(requests_).first(requests_.size() - probe.size()),
                manyfold ? kMostSettlingWork : 0);
  return manyfold;
}

// Intervals widen severalfold in each layer. Narrowing all that this layer passes on lets them
// start afresh, which spares the next few layers nearly all their back-substitution.
void RangeBounder::refineActive(std::size_t layer) {
  const Activation& activation = *network_.layers[layer].activation;
  const bool bothEnds = chain_.refinesBothEnds(layer + 1);
  const RelaxedChain::Stage& stage = chain_.stage(layer + 1);
  requests_.clear();
  for (NeuronIndex i = 0; i < stage.shape.size; ++i) {
    const Interval range = stage.ranges[i];
    if (activation.derivative(range).magnitude() == 0) continue;
    // An end that is still this far out has not been refined.
    const double reach = stage.spread[i] / 2;
    if (range.upper - stage.center[i] > reach) requests_.push_back({i, true});
    if (stage.center[i] - range.lower > reach && !bothEnds) requests_.push_back({i, false});
  }
  chain_.refine(layer + 1, requests_, kMostSettlingWork);
}

// With them, one back-substitution gives both ends of a range.
bool RangeBounder::takesParallelLines(std::size_t layer) const {
  if (!settings_.takesShortcuts || !isPoint_) return false;
  const Layer& own = network_.layers[layer];
  const auto unstable =
      std::ranges::count_if(std::span(ranges_).subspan(starts_[layer], own.size()),
                            [&](Interval range) { return !own.activation->isLinearOn(range); });
  return unstable * kNeuronsPerUnstable <= own.size();
}

void RangeBounder::tune(std::size_t layer) {
  for (const bool nearerEnd : {true, false}) {
    if (nearerEnd) requests_.clear();
    for (NeuronIndex i = 0; nearerEnd && i < network_.layers[layer].size(); ++i) {
      requests_.push_back({i, rangeOf(layer, i).midpoint() < 0});
    }
    std::erase_if(requests_, [&](BoundRequest request) {
      return network_.layers[layer].activation->isLinearOn(rangeOf(layer, request.neuron));
    });
    tuner_.tune(chain_, layer + 1, requests_);
    for (BoundRequest& request : requests_) request.upper = !request.upper;
  }
}

void RangeBounder::relax(std::size_t layer, bool freeSlopes) {
  const Activation& activation = *network_.layers[layer].activation;
  const RangeMethod method = settings_.method;
  const std::size_t stage = layer + 1;
  chain_.clearLines(stage);
  tuner_.clear(stage);
  const bool parallel = !freeSlopes && takesParallelLines(layer);
  for (std::size_t i = 0; i < network_.layers[layer].size(); ++i) {
    const Interval range = ranges_[starts_[layer] + i];
    // A neuron that is dead for this sample still has its polynomial's error.
    const double error = settings_.spareErrors ? RangeCache::spareError(range)
                                               : settings_.errorDomain[starts_[layer] + i];
    if (method == RangeMethod::Interval || method == RangeMethod::Crown) {
      chain_.setResult(stage, i, widened(activation.image(range), error));
      if (method == RangeMethod::Crown) {
        const BoundingLines lines =
            parallel ? activation.parallelLines(range) : activation.adaptiveLines(range);
        chain_.setLines(stage, i, lines, error);
        if (freeSlopes && lines.lower.slope != lines.upper.slope)
          tuner_.freeLowerSlope(chain_, stage, i, activation.derivative(range));
      }
      continue;
    }
    BoundingLines lines = activation.parallelLines(range);
    if (gaps_) {
      const Interval intercepts{lines.lower.intercept, lines.upper.intercept};
      const double middle = intercepts.midpoint();
      // What the product may lose to underflow is within the slack of the chain's own lines.
      const double gap = roundUp(std::abs(lines.upper.slope) * gaps_->ranges(stage)[i].magnitude() +
                                 std::max(intercepts.upper - middle, middle - intercepts.lower));
      gaps_->setResult(stage, i, {-gap, gap});
      lines.lower.intercept = lines.upper.intercept = middle;
    }
    chain_.setResult(stage, i,
                     widened(imageOfParallelLines(lines, chain_.ranges(stage)[i]), error));
    chain_.setLines(stage, i, lines, error);
  }
}

}  // namespace ligar
