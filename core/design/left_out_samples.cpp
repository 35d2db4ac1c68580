#include "core/design/left_out_samples.h"

#include <mutex>

#include "core/network/evaluation.h"
#include "core/network/products.h"

namespace ligar {
namespace {

constexpr std::size_t kSamplesAtOnce = 8 * kLanes;
// A hundred samples cannot show a rate of a few in a thousand, so they are asked with half the room
// of the usual margin. It is fixed, or a larger margin could end the sharing and narrow an
// interval.
constexpr double kProbingMargin = 1.5;
constexpr double kTolerableMisfits = 0.003;

// A sample with a twin could never escape, which would say nothing of unseen ones.
std::vector<std::size_t> withoutTwins(const Samples& samples, std::span<const std::size_t> chosen) {
  const auto isBefore = [&](std::size_t a, std::size_t b) {
    return std::ranges::lexicographical_compare(samples.values.row(a), samples.values.row(b));
  };
  const std::set<std::size_t, decltype(isBefore)> distinct(chosen.begin(), chosen.end(), isBefore);
  return {distinct.begin(), distinct.end()};
}

}  // namespace

void LeftOutSamples::Largest::merge(const Largest& other) {
  // Ties go to the earlier sample, whichever thread comes first.
  const bool overtaken = other.first > first || (other.first == first && other.sample < sample);
  const double runnerUp = other.sample == sample ? -kInfinity : std::min(first, other.first);
  second = std::max({second, other.second, runnerUp});
  if (!overtaken) return;
  first = other.first;
  sample = other.sample;
}

LeftOutSamples::LeftOutSamples(const Network& network, const Samples& samples,
                               std::span<const std::size_t> chosen, const Estimate& ranges,
                               const std::stop_token& stop)
    : network_(network), ranges_(ranges) {
  const std::vector<std::size_t> distinct = withoutTwins(samples, chosen);
  count_ = distinct.size();
  for (const Layer& layer : network.layers) extremes_.emplace_back(layer.size());
  std::array<std::mutex, 64> locks;
  for (std::size_t start = 0; start < count_ && !stop.stop_requested(); start += kSamplesAtOnce) {
    const auto note = [&](std::size_t layer, std::size_t neuron, std::size_t sample,
                          std::span<double> values) {
      Extremes found;
      for (double& value : values) {
        found.above.merge({value, -kInfinity, start + sample});
        found.below.merge({-value, -kInfinity, start + sample++});
        value = network.layers[layer].activation->value(value);
      }
      const std::scoped_lock lock(locks[neuron % locks.size()]);
      extremes_[layer][neuron].above.merge(found.above);
      extremes_[layer][neuron].below.merge(found.below);
    };
    evaluate(
        network,
        samples.select(std::span(distinct).subspan(start, std::min(kSamplesAtOnce, count_ - start)))
            .values,
        note, stop);
  }
}

// These neurons share an interval, so only the samples at their joint extremes can leave it.
void LeftOutSamples::addMisfits(std::size_t layer, std::size_t first, std::size_t count,
                                const IntervalRule& rule, Misfits& misfits) const {
  const auto group = std::span(extremes_[layer]).subspan(first, count);
  Extremes joint = group.front();
  for (const Extremes& own : group) {
    joint.above.merge(own.above);
    joint.below.merge(own.below);
  }
  for (const auto& [left, potential] : {std::pair(joint.above.sample, joint.above.first),
                                        std::pair(joint.below.sample, -joint.below.first)}) {
    std::vector<Interval> others;
    for (std::size_t i = 0; i < count; ++i) {
      const Interval range = ranges_.range(layer, first + i);
      others.push_back({range.lower + group[i].below.dropWithout(left),
                        range.upper - group[i].above.dropWithout(left)});
    }
    const LayerDesign design = intervalsFor(*network_.layers[layer].activation, others, rule);
    const NeuronRole role = design.roles.front();
    if (role == NeuronRole::Polynomial) {
      if (!design.intervalOf(0).contains(potential)) misfits.insert(left);
    } else if (role == NeuronRole::LowerPiece ? potential > 0 : potential < 0) {
      misfits.insert(left);
    }
  }
}

void LeftOutSamples::addMisfits(std::size_t layer, const IntervalRule& rule,
                                Misfits& misfits) const {
  const std::size_t size = extremes_[layer].size();
  if (rule.shared || !network_.layers[layer].activation->isPiecewiseLinear())
    return addMisfits(layer, 0, size, rule, misfits);
  for (std::size_t neuron = 0; neuron < size; ++neuron) addMisfits(layer, neuron, 1, rule, misfits);
}

std::vector<bool> LeftOutSamples::sharedLayers(const DesignOptions& options) const {
  std::vector<bool> shared(extremes_.size(), options.scales == Scales::Layer);
  if (options.scales != Scales::Auto || options.margin == 1 || count_ < 2) return shared;
  for (std::size_t layer = 0; layer < shared.size(); ++layer) {
    Misfits misfits;
    addMisfits(layer, {.margin = kProbingMargin}, misfits);
    shared[layer] =
        static_cast<double>(misfits.size()) > kTolerableMisfits * static_cast<double>(count_);
  }
  return shared;
}

std::size_t LeftOutSamples::escapes(double margin, const std::vector<bool>& shared) const {
  if (count_ < 2) return count_;
  Misfits misfits;
  for (std::size_t layer = 0; layer < shared.size(); ++layer)
    addMisfits(layer, {.margin = margin, .shared = shared[layer]}, misfits);
  return misfits.size();
}

bool chooseScales(const Network& network, const Samples& samples,
                  std::span<const std::size_t> chosen, const std::stop_token& stop,
                  DesignResult& result) {
  const DesignOptions& options = result.design.options;
  result.sharedLayers.assign(network.layers.size(), options.scales == Scales::Layer);
  if (!samples.radii.empty()) return true;
  const LeftOutSamples leftOut(network, samples, chosen, result.exactRanges, stop);
  if (stop.stop_requested()) return false;
  result.sharedLayers = leftOut.sharedLayers(options);
  result.escapeEstimate = {leftOut.count(), leftOut.escapes(options.margin, result.sharedLayers)};
  return true;
}

}  // namespace ligar
