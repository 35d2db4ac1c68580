#include "core/study/run.h"

#include "core/design/design_advice.h"
#include "core/encryption/noise_reserve.h"
#include "core/ligar/refinement.h"
#include "core/study/inputs.h"

namespace ligar {

bool sameRequest(const Run& a, const Run& b) {
  return a.options == b.options && a.sampleCount == b.sampleCount && a.box == b.box;
}

bool samePass(const Run& a, const Run& b) {
  return a.sampleCount == b.sampleCount && a.box == b.box && a.options.method == b.options.method &&
         a.options.region == b.options.region && a.options.errorLimit == b.options.errorLimit;
}

bool sameDesign(const Run& a, const Run& b) {
  return a.sampleCount == b.sampleCount && a.box == b.box &&
         designOptionsOf(a, false) == designOptionsOf(b, false);
}

DesignOptions designOptionsOf(const Run& run, bool onBoxes) {
  const DesignOptions options = run.design.options(run.options);
  if (run.box) return forEveryInput(options);
  return run.design.measured && !onBoxes ? forMeasuring(options) : options;
}

bool holdsRequest(std::span<const Run> runs, const Run& run) {
  return std::ranges::any_of(runs, [&](const Run& other) { return sameRun(run, other); });
}

Run withoutResults(const Run& run, std::size_t sampleCount) {
  Run bare = run.request();
  bare.name = run.name;
  bare.sampleCount = std::min(run.sampleCount, sampleCount);
  return bare;
}

std::shared_ptr<const Samples> samplesOf(const Run& run, const Inputs& inputs) {
  if (run.box) return std::make_shared<const Samples>(boxSamples(*inputs.network, *run.box));
  if (run.sampleCount >= inputs.samples->size()) return inputs.samples;
  return std::make_shared<const Samples>(inputs.samples->first(run.sampleCount));
}

std::optional<Estimate> passAtErrorLimit(const Network& network, const Samples& samples,
                                         const BudgetOptions& options, const JobControl& control) {
  return estimateBounds(network, samples, layerValues(network, options.errorLimit),
                        {options.region, rangeMethodOf(options.method), LipschitzMethod::Linear},
                        control);
}

bool lacks(const Run& run, RunParts parts, bool hasHoldout) {
  if ((parts.pass && !run.pass) || ((parts.budget || parts.trials) && !run.budget)) return true;
  if (parts.levels && !run.levels) return true;
  return parts.trials && run.budget->certified() &&
         (!run.onSamples || (hasHoldout && !run.onHoldout));
}

bool completeRun(Run& run, RunParts parts, const Inputs& inputs, const JobControl& control) {
  const Network& network = *inputs.network;
  const std::shared_ptr<const Samples> own = samplesOf(run, inputs);
  const Samples& used = *own;

  if ((parts.budget || parts.trials) && !run.budget) {
    Budget budget = allocateBudget(network, used, run.options, control);
    if (budget.stopReason == StopReason::Stopped) return false;
    run.budget = std::make_shared<const Budget>(std::move(budget));
  }
  if (parts.pass && !run.pass) {
    std::optional<Estimate> pass = passAtErrorLimit(network, used, run.options, control);
    if (!pass) return false;
    run.pass = std::make_shared<const Estimate>(std::move(*pass));
  }
  if (parts.levels && !run.levels) {
    const std::optional<DesignResult> result = searchDesignWithNoiseReserve(
        network, used, designOptionsOf(run, !used.radii.empty()), {.explains = false}, control);
    if (!result) return false;
    run.levels = levelsOf(network, *result);
  }
  if (parts.trials && run.budget->certified()) {
    const LayerValues& epsilon = run.budget->bestIteration().epsilon;
    if (!run.onSamples)
      run.onSamples = tryAbstraction(network, run.box ? *inputs.samples : used, epsilon, control);
    if (inputs.holdout && !run.onHoldout)
      run.onHoldout = tryAbstraction(network, *inputs.holdout, epsilon, control);
  }
  return !control.stopRequested();
}

}  // namespace ligar
