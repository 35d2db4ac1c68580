#include "core/bounds/relaxed_chain.h"

#include <algorithm>

#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

// A coefficient that underflows loses under 1e-323, times |Δh|. Up to this radius kUnderflowSlack
// covers that. Beyond it an infinite slack discards every back-substitution that meets the neuron.
double underflowGuard(double radius) {
  return radius < kLargestBound * kLargestBound ? 0 : kInfinity;
}

// On entry `noise` holds Σ |w·middle|. Returns whether every range is below the overflow limit.
bool closeRanges(std::size_t size, double sumError, bool hasTinyWeights,
                 const double* __restrict center, double* __restrict spread,
                 double* __restrict noise, Interval* __restrict ranges) {
  const double alwaysSlack = hasTinyWeights ? kUnderflowSlack : 0;
  std::size_t overflows = 0;
  for (std::size_t i = 0; i < size; ++i) {
    // A neuron that reads only exact zeros is exact itself, which keeps pruned neurons stable.
    const double slack = noise[i] + spread[i] > 0 ? kUnderflowSlack : alwaysSlack;
    // The centre errs by γ·(|bias| + Σ |w·middle|), and |bias| ≤ |centre| + Σ |w·middle|.
    noise[i] = sumError * (2 * noise[i] + std::abs(center[i])) + slack;
    spread[i] *= 1 + sumError;
    const double radius = roundUp(spread[i] + noise[i]);
    ranges[i] = {roundDown(center[i] - radius), roundUp(center[i] + radius)};
    overflows += std::abs(center[i]) + radius < kLargestBound ? 0 : 1;
  }
  return overflows == 0;
}

}  // namespace

RelaxedChain::RelaxedChain(const std::vector<StageShape>& shapes, double mostWork,
                           std::stop_token stop)
    : mostWork_(mostWork), stop_(std::move(stop)) {
  std::size_t neurons = 0;
  for (const StageShape& shape : shapes) {
    Stage& stage = stages_.emplace_back();
    stage.shape = shape;
    std::size_t terms = 1;
    for (const Link& link : shape.links) {
      terms += link.byTarget->longestRow();
      if (!link.byTarget->isSparse()) stages_[link.source].readSparsely = false;
      stage.hasTinyWeights = stage.hasTinyWeights || link.byTarget->hasTinyEntries();
    }
    stage.sumError = sumErrorFactor(terms);
    for (auto* values :
         {&stage.center, &stage.spread, &stage.noise, &stage.middle, &stage.radius}) {
      values->resize(shape.size);
    }
    stage.ranges.resize(shape.size);
    stage.relaxations.resize(shape.size);
    neurons += shape.size + 1;
  }
  chainError_ = sumErrorFactor(2 * neurons + 4);
}

bool RelaxedChain::propagate(std::size_t index) {
  Stage& stage = stages_[index];
  if (stage.shape.bias.empty()) {
    std::ranges::fill(stage.center, 0.0);
  } else {
    std::ranges::copy(stage.shape.bias, stage.center.begin());
  }
  std::ranges::fill(stage.spread, 0.0);
  std::ranges::fill(stage.noise, 0.0);
  for (const Link& link : stage.shape.links) {
    const Stage& source = stages_[link.source];
    addEnclosure(*link.bySource, source.middle.data(), source.radius.data(),
                 {stage.center.data(), stage.spread.data(), stage.noise.data()});
  }
  return vectorised<closeRanges>(stage.shape.size, stage.sumError, stage.hasTinyWeights,
                                 stage.center.data(), stage.spread.data(), stage.noise.data(),
                                 stage.ranges.data());
}

void RelaxedChain::intersect(std::size_t index, const RelaxedChain& copy) {
  std::vector<Interval>& own = stages_[index].ranges;
  std::ranges::transform(own, copy.ranges(index), own.begin(), [](Interval a, Interval b) {
    return Interval{std::max(a.lower, b.lower), std::min(a.upper, b.upper)};
  });
}

void RelaxedChain::clearLines(std::size_t index) {
  Stage& stage = stages_[index];
  stage.live.clear();
  stage.passive.clear();
  stage.relevant.clear();
  stage.parallel = true;
}

// With z = centre + d ± noise and d = Σ W·Δh′, the upper line gives
// Δh ≤ slope·d + above + error + |slope|·noise, and the lower one likewise. README.md derives
// the shares of Γ, which pay for the rounding of every back-substitution through this neuron.
void RelaxedChain::setLines(std::size_t index, std::size_t neuron, const BoundingLines& lines,
                            double error) {
  Stage& stage = stages_[index];
  const double steepest = std::max(std::abs(lines.lower.slope), std::abs(lines.upper.slope));
  if (steepest == 0) {
    // Flat lines say no more than the result's interval.
    if (stage.radius[neuron] == 0) return;
    stage.relaxations[neuron].slack =
        stage.radius[neuron] * (1 + 2 * chainError_) + underflowGuard(stage.radius[neuron]);
    stage.passive.push_back(neuron);
    stage.relevant.push_back(neuron);
    return;
  }
  const double center = stage.center[neuron];
  const double middle = stage.middle[neuron];
  const double above = lines.upper.slope * center + lines.upper.intercept - middle;
  const double below = lines.lower.slope * center + lines.lower.intercept - middle;
  const double magnitude = steepest * std::abs(center) + std::abs(lines.upper.intercept) +
                           std::abs(lines.lower.intercept) + std::abs(middle);
  // `above` and `below` take three roundings, so 3u·magnitude would do. The spread's share pays for
  // the product of coefficients and weights.
  const double uncertainty = error + 16 * kUnitRoundoff * magnitude + kUnderflowSlack +
                             steepest * (stage.noise[neuron] + chainError_ * stage.spread[neuron]);
  const double offset = (above + below) / 2;
  const double gap = (above - below) / 2;
  // The last share pays for rounding here, in this neuron's coefficient and in the final sums.
  const double slack =
      gap + uncertainty + 2 * chainError_ * (std::abs(offset) + std::abs(gap) + uncertainty);
  stage.relaxations[neuron] = {lines.lower.slope, lines.upper.slope, offset,
                               slack + underflowGuard(stage.radius[neuron])};
  stage.parallel = stage.parallel && lines.lower.slope == lines.upper.slope;
  stage.live.push_back(neuron);
  stage.relevant.push_back(neuron);
}

}  // namespace ligar
