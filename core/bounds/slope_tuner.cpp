#include "core/bounds/slope_tuner.h"

#include <optional>

#include "core/numeric/parallel.h"

namespace ligar {
namespace {

// The steps add up to over twice a ReLU's span of slopes, and the last is a sixtieth of it.
constexpr int kTuningSteps = 24;
constexpr double kFirstStep = 0.3;
constexpr double kStepDecay = 0.88;

}  // namespace

void SlopeTuner::freeLowerSlope(RelaxedChain& chain, std::size_t index, std::size_t neuron,
                                Interval slopes) {
  const RelaxedChain::Stage& stage = chain.stage(index);
  const double center = stage.center[neuron];
  // setLines() paid slope·(noise + Γ·spread) for its own slopes only, so that is due again for the
  // steepest free one, S. And afterLines() adds (chosen − usual)·centre to the final sum. That is
  // at most 2S·|centre|, and errs by Γ times as much; the 4 is twice this 2. The outer 2 pays for
  // the rounding of the charge itself, here and in the final sum, for which 1 + Γ would do.
  const double charge =
      stage.noise[neuron] + chain.chainError() * (stage.spread[neuron] + 4 * std::abs(center));
  chain.addSlack(index, neuron, 2 * slopes.magnitude() * charge);
  stages_[index].freeSlopes.push_back(
      {static_cast<NeuronIndex>(neuron), slopes, stage.relaxations[neuron].lowerSlope, center});
}

// A block reads only earlier stages, so each thread can take some on a copy of its own.
void SlopeTuner::tune(RelaxedChain& chain, std::size_t index,
                      std::span<const BoundRequest> requests) const {
  const std::size_t blocks = (requests.size() + kLanes - 1) / kLanes;
  std::vector<std::optional<std::pair<SlopeTuner, RelaxedChain>>> copies(threadCount());
  parallelFor(
      blocks,
      [&](std::size_t block, std::size_t worker) {
        auto& [tuner, own] =
            copies[worker] ? *copies[worker] : copies[worker].emplace(*this, chain);
        const auto rest = requests.subspan(block * kLanes);
        tuner.tuneBlock(own, index, rest.first(std::min(kLanes, rest.size())));
      },
      copies.size());
  for (const auto& copy : copies) {
    if (copy) chain.intersect(index, copy->second);
  }
}

void SlopeTuner::tuneBlock(RelaxedChain& chain, std::size_t index,
                           std::span<const BoundRequest> block) {
  for (TunedStage& stage : stages_) {
    for (FreeSlope& free : stage.freeSlopes) free.chosen.fill(free.usual);
  }
  double step = kFirstStep;
  for (int count = 0; !stop_.stop_requested(); ++count, step *= kStepDecay) {
    chain.refineBlock(index, block, this);
    if (count == kTuningSteps) break;
    for (std::size_t earlier = 0; earlier < index; ++earlier)
      moveSlopes(chain, earlier, paddedLanes(block.size()), step);
  }
}

void SlopeTuner::beforeLines(std::size_t index, std::span<const Lanes> coefficients) {
  stages_[index].unrelaxed.assign(coefficients.begin(), coefficients.end());
}

// The chain took the usual lower line. This puts in each lane's own.
void SlopeTuner::afterLines(std::size_t index, std::size_t lanes, std::span<Lanes> coefficients,
                            Lanes& offsets) {
  for (const FreeSlope& free : stages_[index].freeSlopes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const double coefficient = stages_[index].unrelaxed[free.neuron][lane];
      if (coefficient > 0) continue;
      coefficients[free.neuron][lane] = coefficient * free.chosen[lane];
      offsets[lane] += coefficient * ((free.chosen[lane] - free.usual) * free.center);
    }
  }
}

// Follows the lines that the last back-substitution used to the point where each bound is attained.
// A lower line should be steeper if that point is right of the kink, and flatter if it is left.
void SlopeTuner::moveSlopes(const RelaxedChain& chain, std::size_t index, std::size_t lanes,
                            double step) {
  const RelaxedChain::Stage& stage = chain.stage(index);
  if (!stage.reached) return;
  auto& [freeSlopes, unrelaxed, deviations] = stages_[index];
  deviations.resize(stage.shape.size);
  for (const NeuronIndex neuron : stage.relevant) deviations[neuron].fill(0);
  for (const Link& link : stage.shape.links) {
    const RelaxedChain::Stage& source = chain.stage(link.source);
    if (!source.reached || stage.live.empty()) continue;
    multiply({*link.bySource, source.relevant, stage.live, stages_[link.source].deviations.data(),
              deviations.data(), lanes, true});
  }
  auto free = freeSlopes.begin();
  for (const NeuronIndex neuron : stage.live) {
    const RelaxedChain::Relaxation line = stage.relaxations[neuron];
    const bool isFree = free != freeSlopes.end() && free->neuron == neuron;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      double& deviation = deviations[neuron][lane];
      const double potential = stage.center[neuron] + deviation;
      if (unrelaxed[neuron][lane] > 0) {
        deviation = line.upperSlope * deviation + line.offset + line.slack;
        continue;
      }
      deviation = line.lowerSlope * deviation + line.offset - line.slack;
      if (!isFree) continue;
      double& slope = free->chosen[lane];
      deviation += (slope - line.lowerSlope) * potential;
      slope = std::clamp(slope + (potential > 0 ? step : -step), free->allowed.lower,
                         free->allowed.upper);
    }
    if (isFree) ++free;
  }
  for (const NeuronIndex neuron : stage.passive) {
    for (std::size_t lane = 0; lane < lanes; ++lane)
      deviations[neuron][lane] = std::copysign(stage.radius[neuron], unrelaxed[neuron][lane]);
  }
}

}  // namespace ligar
