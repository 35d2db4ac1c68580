// RelaxedChain::refine: carries coefficients from one stage back to the input.
#include <algorithm>

#include "core/bounds/relaxed_chain.h"
#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

// In units of one dense multiplication. Wide layers fall out of the cache.
constexpr double kWorkPerNeuron = 40;
constexpr double kWorkPerSparseWeight = 4;

std::vector<NeuronIndex> neuronsOf(std::span<const BoundRequest> requests) {
  std::vector<NeuronIndex> neurons(requests.size());
  std::ranges::transform(requests, neurons.begin(), &BoundRequest::neuron);
  return neurons;
}

void addSparseRows(const WeightTable& weights, std::span<const BoundRequest> requests,
                   Lanes* coefficients) {
  const Patches& patches = weights.patches();
  const Patches::Side side = weights.columnSide();
  const auto addPatch = [&](const Patches::Patch& patch, std::span<const Patches::Line> rows) {
    for (const Patches::Line row : rows) {
      for (std::size_t lane = 0; lane < requests.size(); ++lane) {
        if (requests[lane].neuron != row.neuron) continue;
        const double sign = requests[lane].upper ? 1 : -1;
        for (const Patches::Line column : patches.lines(patch.kernel, side)) {
          coefficients[patch.first[side] + column.neuron][lane] =
              sign * patches.values()[row.weight + column.weight];
        }
      }
    }
  };
  patches.forEachHolding(weights.rowSide(), neuronsOf(requests), addPatch);
}

// Starts each lane as the requested neuron's row of weights, negated for a lower bound.
void addRows(const WeightTable& weights, std::span<const BoundRequest> requests,
             std::span<const NeuronIndex> columns, Lanes* coefficients) {
  const std::size_t lanes = paddedLanes(requests.size());
  if (weights.isSparse()) {
    for (const NeuronIndex column : columns) std::fill_n(coefficients[column].data(), lanes, 0.0);
    return addSparseRows(weights, requests, coefficients);
  }
  constexpr std::size_t kGroup = paddedLanes(1);
  for (std::size_t first = 0; first < lanes; first += kGroup) {
    std::array<const double*, kGroup> rows{};
    std::array<double, kGroup> signs{};
    for (std::size_t lane = 0; lane < kGroup; ++lane) {
      const bool used = first + lane < requests.size();
      const BoundRequest& request = requests[used ? first + lane : 0];
      rows[lane] = weights.denseRow(request.neuron).data();
      if (used) signs[lane] = request.upper ? 1 : -1;
    }
    for (const NeuronIndex column : columns) {
      for (std::size_t lane = 0; lane < kGroup; ++lane) {
        coefficients[column][first + lane] = signs[lane] * rows[lane][column];
      }
    }
  }
}

// Turns coefficients of Δh into coefficients of Σ W·Δh′, and sums what the lines leave over.
void substituteLines(std::span<const NeuronIndex> live, std::span<const NeuronIndex> passive,
                     const RelaxedChain::Relaxation* relaxations, std::size_t lanes,
                     Lanes* coefficients, double* __restrict offsets, double* __restrict slacks) {
  constexpr std::size_t kGroup = paddedLanes(1);
  for (std::size_t first = 0; first < lanes; first += kGroup) {
    double offset[kGroup] = {};
    double slack[kGroup] = {};
    for (const NeuronIndex neuron : live) {
      const RelaxedChain::Relaxation line = relaxations[neuron];
      double* values = &coefficients[neuron][first];
#pragma omp simd
      for (std::size_t lane = 0; lane < kGroup; ++lane) {
        const double value = values[lane];
        offset[lane] += value * line.offset;
        slack[lane] += std::abs(value) * line.slack;
        values[lane] = value * (value > 0 ? line.upperSlope : line.lowerSlope);
      }
    }
    for (const NeuronIndex neuron : passive) {
      const double weight = relaxations[neuron].slack;
      const double* values = &coefficients[neuron][first];
#pragma omp simd
      for (std::size_t lane = 0; lane < kGroup; ++lane)
        slack[lane] += std::abs(values[lane]) * weight;
    }
    for (std::size_t lane = 0; lane < kGroup; ++lane) {
      offsets[first + lane] += offset[lane];
      slacks[first + lane] += slack[lane];
    }
  }
}

}  // namespace

bool RelaxedChain::isRefinable(std::size_t index) const {
  return std::ranges::any_of(stages_[index].shape.links,
                             [&](const Link& link) { return !stages_[link.source].live.empty(); });
}

bool RelaxedChain::refinesBothEnds(std::size_t index) const {
  return std::ranges::all_of(std::span(stages_).first(index), &Stage::parallel);
}

double RelaxedChain::workPerRequest(std::size_t index) const {
  double work = 0;
  for (const Stage& stage : std::span(stages_).first(index)) {
    const double liveShare =
        static_cast<double>(stage.live.size()) / static_cast<double>(stage.shape.size);
    work += kWorkPerNeuron * static_cast<double>(stage.relevant.size());
    for (const Link& link : stage.shape.links) {
      if (!stages_[link.source].relevant.empty())
        work += liveShare * (link.byTarget->isSparse() ? kWorkPerSparseWeight : 1) *
                static_cast<double>(link.byTarget->nonZeros());
    }
  }
  return work;
}

void RelaxedChain::sortByPosition(std::size_t index, std::span<BoundRequest> requests) const {
  const std::vector<Link>& links = stages_[index].shape.links;
  // A constant layer has no links, nor has the Jacobian of a layer that nothing reads.
  if (links.empty()) return;
  const WeightTable& widest = *std::ranges::max(links, {}, [](const Link& link) {
                                 return link.byTarget->nonZeros();
                               }).byTarget;
  if (!widest.isSparse() || widest.rowSide() != Patches::Outputs) return;
  std::ranges::stable_sort(
      requests, {}, [&](BoundRequest request) { return widest.patches().patchOf(request.neuron); });
}

void RelaxedChain::refine(std::size_t index, std::span<const BoundRequest> unsorted,
                          double allowedWork) {
  if (unsorted.empty()) return;
  if (static_cast<double>(unsorted.size()) * workPerRequest(index) >
      std::max(mostWork_, allowedWork)) {
    declined_ = true;
    return;
  }
  std::vector<BoundRequest> sorted(unsorted.begin(), unsorted.end());
  sortByPosition(index, sorted);
  const std::span<const BoundRequest> requests = sorted;
  // Stopping early leaves the wider bounds, which still hold.
  for (std::size_t first = 0; first < requests.size() && !stop_.stop_requested(); first += kLanes) {
    refineBlock(index, requests.subspan(first, std::min(kLanes, requests.size() - first)), nullptr);
  }
}

Lanes* RelaxedChain::coefficientsOf(Stage& stage) {
  stage.coefficients.resize(stage.shape.size);
  stage.reached = true;
  return stage.coefficients.data();
}

void RelaxedChain::refineBlock(std::size_t index, std::span<const BoundRequest> requests,
                               LineEditor* editor) {
  const std::size_t lanes = paddedLanes(requests.size());
  Stage& target = stages_[index];
  for (Stage& stage : stages_) {
    stage.reached = false;
    stage.reachedNeurons.clear();
  }
  // An editor reads every coefficient again, so it cannot leave any unwritten.
  const auto isLocal = [editor](const Stage& stage) { return stage.readSparsely && !editor; };

  for (const Link& link : target.shape.links) {
    Stage& source = stages_[link.source];
    if (source.relevant.empty()) continue;
    std::span<const NeuronIndex> unwritten = source.relevant;
    if (isLocal(source)) {
      unwritten = {};
      source.reachedNeurons.addColumnsOf(*link.byTarget, neuronsOf(requests), lanes,
                                         coefficientsOf(source));
    }
    addRows(*link.byTarget, requests, unwritten, coefficientsOf(source));
  }

  Lanes offsets{};
  Lanes slacks{};
  for (std::size_t earlier = index; earlier-- > 0;) {
    Stage& stage = stages_[earlier];
    if (!stage.reached) continue;
    std::span<const NeuronIndex> live = stage.live;
    std::span<const NeuronIndex> passive = stage.passive;
    if (isLocal(stage)) {
      live = stage.reachedNeurons.among(live, liveScratch_);
      passive = stage.reachedNeurons.among(passive, passiveScratch_);
    }
    if (editor) editor->beforeLines(earlier, stage.coefficients);
    vectorised<substituteLines>(live, passive, stage.relaxations.data(), lanes,
                                stage.coefficients.data(), offsets.data(), slacks.data());
    if (editor) editor->afterLines(earlier, lanes, stage.coefficients, offsets);
    for (const Link& link : stage.shape.links) {
      Stage& source = stages_[link.source];
      if (live.empty() || source.relevant.empty()) continue;
      const bool accumulate = source.reached || isLocal(source);
      Lanes* coefficients = coefficientsOf(source);
      if (isLocal(source))
        source.reachedNeurons.addColumnsOf(*link.byTarget, live, lanes, coefficients);
      multiply({*link.byTarget, live, source.relevant, stage.coefficients.data(), coefficients,
                lanes, accumulate});
    }
  }
  applyBlock(index, requests, offsets, slacks, !editor && refinesBothEnds(index));
}

void RelaxedChain::applyBlock(std::size_t index, std::span<const BoundRequest> requests,
                              const Lanes& offsets, const Lanes& slacks, bool bothEnds) {
  Stage& target = stages_[index];
  for (std::size_t lane = 0; lane < requests.size(); ++lane) {
    if (!std::isfinite(offsets[lane]) || !std::isfinite(slacks[lane])) continue;
    const BoundRequest request = requests[lane];
    const double center = target.center[request.neuron];
    const double offset = request.upper ? offsets[lane] : -offsets[lane];
    // The second noise pays for the rounding of the first in the sums below. The slacks have paid
    // for their own, and for that of the offsets.
    const double slack = slacks[lane] + 2 * target.noise[request.neuron] + kUnderflowSlack;
    Interval& range = target.ranges[request.neuron];
    if (request.upper || bothEnds) {
      range.upper = std::min(range.upper, roundUp(center + (offset + slack)));
    }
    if (!request.upper || bothEnds) {
      range.lower = std::max(range.lower, roundDown(center + (offset - slack)));
    }
  }
}

}  // namespace ligar
