#include "core/bounds/pass.h"

#include "core/bounds/neuron_layout.h"
#include "core/network/evaluation.h"
#include "core/numeric/parallel.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr Interval kEmpty{kInfinity, -kInfinity};

/// Bounds merged over some samples. Merging is exact, so its order does not matter.
struct Summary {
  std::vector<Interval> ranges;
  std::vector<double> lipschitz;

  void merge(std::span<const Interval> moreRanges, JacobianRow moreLipschitz) {
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      ranges[i] = hull(ranges[i], moreRanges[i]);
      lipschitz[i] = std::max(lipschitz[i], moreLipschitz[i]);
    }
  }
};

struct Worker {
  RangeBounder ranges;
  JacobianBounder jacobian;
  Summary summary;
};

void storeSummary(const Network& network, const Summary& summary, Estimate& estimate) {
  std::vector<double> lower;
  std::vector<double> upper;
  for (const Interval range : summary.ranges) {
    lower.push_back(range.lower);
    upper.push_back(range.upper);
  }
  estimate.lower = byLayer(network, lower);
  estimate.upper = byLayer(network, upper);
  estimate.lipschitz = byLayer(network, summary.lipschitz);
}

}  // namespace

std::optional<Estimate> runPass(const Network& network, const Samples& samples,
                                const PassPlan& plan, RowCollector& collector,
                                const JobControl& control) {
  Summary merged{{plan.known.begin(), plan.known.end()}, std::vector<double>(plan.known.size())};
  std::vector<std::unique_ptr<Worker>> workers(threadCount());
  std::vector<std::optional<std::size_t>> overflowedLayers(samples.size());
  std::vector<JacobianCache::Additions> additions(kLargestWave);
  plan.cache.startPass();

  const auto visit = [&](std::size_t position, std::size_t slot, std::unique_ptr<Worker>& worker) {
    const std::size_t sample = plan.order[position];
    if (control.stopRequested()) return;
    if (!worker) {
      worker = std::make_unique<Worker>(
          Worker{{network, plan.ranges, control.stop},
                 {network, plan.lipschitz, plan.cache, control.stop, plan.ranges.takesShortcuts},
                 merged});
    }
    const bool tuned = position < plan.tunedSamples;
    std::span<const Interval> ranges;
    if (plan.rangeCache != nullptr && !tuned)
      ranges = plan.rangeCache->find(sample, plan.ranges.errorDomain);
    if (ranges.empty()) {
      ranges = worker->ranges.bound(samples, sample, merged.ranges, tuned);
      overflowedLayers[sample] = worker->ranges.overflowedLayer();
    }
    if (control.stopRequested()) return;
    worker->jacobian.setRanges(ranges);
    collector.visit({sample, slot, ranges, merged.lipschitz, worker->jacobian});
    worker->summary.merge(ranges, worker->jacobian.largest());
    additions[slot] = worker->jacobian.takeAdditions();
  };

  for (std::size_t done = 0; done < plan.order.size();) {
    control.report(done, plan.order.size());
    const std::size_t slots =
        std::min(std::clamp<std::size_t>(done, 2, kLargestWave), plan.order.size() - done);
    parallelFor(
        slots,
        [&](std::size_t slot, std::size_t worker) { visit(done + slot, slot, workers[worker]); },
        workers.size());
    if (control.stopRequested()) return std::nullopt;
    for (const auto& worker : workers) {
      if (worker) merged.merge(worker->summary.ranges, worker->summary.lipschitz);
    }
    for (auto& rows : additions) plan.cache.add(rows);
    collector.mergeWave(slots);
    done += slots;
  }
  control.report(plan.order.size(), plan.order.size());

  Estimate estimate;
  storeSummary(network, merged, estimate);
  estimate.usedCheaperBounds = std::ranges::any_of(workers, [](const auto& worker) {
    return worker && (worker->ranges.declined() || worker->jacobian.declined());
  });
  for (std::size_t sample = 0; sample < samples.size(); ++sample) {
    const auto layer = overflowedLayers[sample];
    if (!layer) continue;
    estimate.overflowedSamples.push_back(sample);
    estimate.overflowedLayer = std::min(*layer, estimate.overflowedLayer.value_or(*layer));
  }
  return estimate;
}

std::vector<Interval> potentialHull(const Network& network, const Samples& samples,
                                    std::span<const std::size_t> chosen,
                                    const std::stop_token& stop) {
  const std::vector<std::size_t> starts = layerStarts(network);
  std::vector<Interval> merged(network.neuronCount(), kEmpty);
  std::vector<std::vector<Interval>> batches(std::min<std::size_t>(8, chosen.size() / kLanes + 1),
                                             merged);
  const std::size_t chunk = batches.size() * kLanes;
  for (std::size_t first = 0; first < chosen.size() && !stop.stop_requested(); first += chunk) {
    const Samples part =
        samples.select(chosen.subspan(first, std::min(chunk, chosen.size() - first)));
    evaluate(
        network, part.values,
        [&](std::size_t layer, std::size_t neuron, std::size_t sample, std::span<double> values) {
          Interval& range = batches[sample / kLanes][starts[layer] + neuron];
          for (double& value : values) {
            if (std::isfinite(value)) range = hull(range, {value, value});
            value = network.layers[layer].activation->value(value);
          }
        },
        stop);
  }
  for (const auto& batch : batches) std::ranges::transform(merged, batch, merged.begin(), hull);
  return merged;
}

void requireUsable(const Network& network, const Samples& samples, const InputRegion& region) {
  region.validate();
  requireMatching(network, samples);
  if (!region.clip) return;
  for (std::size_t sample = 0; sample < samples.size(); ++sample) {
    for (std::size_t i = 0; i < samples.values.columns(); ++i) {
      // A box needs only to overlap the limits.
      const Interval left = InputRegion{0, region.clip}.around(samples, sample, i);
      if (left.lower <= left.upper) continue;
      refuse("{}: input {} of sample {} lies at {}, outside the clip limits {}:{}",
             samples.source.name, i, sample, samples.values(sample, i), region.clip->lower,
             region.clip->upper);
    }
  }
}

}  // namespace ligar
