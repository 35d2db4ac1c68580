// The part of Analysis that runs off the window's thread.
#include "app/explorer/model/analysis.h"
#include "core/ligar/sketch.h"
#include "core/ligar/warm_start.h"

namespace ligar {

// It touches members only within what it delivers.
void Analysis::compute(const Plan& plan, const JobControl& control,
                       const JobRunner::Deliver& deliver) {
  const Run& request = plan.request;
  const Network& network = *plan.inputs.network;
  const std::shared_ptr<const Samples> own = samplesOf(request, plan.inputs);
  const Samples& samples = *own;

  const auto enter = [&](Stage stage, std::size_t iteration = 0) {
    deliver([=, this] { progress_ = {stage, iteration, progress_.done, progress_.total}; });
  };
  const auto publish = [&](const Run& run) {
    deliver([this, run] {
      document_.runs().add(run);
      show(run);
      emit changed();
    });
  };
  const auto preview = [&](const Budget& soFar, std::size_t sampleCount) {
    const View view{.iteration = std::make_shared<const Iteration>(soFar.iterations.back()),
                    .options = soFar.options,
                    .sampleCount = sampleCount,
                    .index = soFar.iterations.size() - 1,
                    .fewSamples = sampleCount < samples.size(),
                    .box = request.box};
    deliver([this, shown = Preview{request.request(), view}] { showPreview(shown); });
  };
  // Publishes only what has an allocation to show, or is the final word.
  const auto refine = [&](Stage stage, const Run& from) {
    const auto publishBudget = [&](const Budget& budget) {
      publish({.options = from.options,
               .sampleCount = from.sampleCount,
               .budget = std::make_shared<const Budget>(budget),
               .box = from.box,
               .design = from.design});
    };
    std::size_t iteration = 1;
    enter(stage, iteration);
    const Budget last = allocateFrom(from.budget.get(), network, samples, from.options, control,
                                     [&](const Budget& soFar) {
                                       enter(stage, ++iteration);
                                       if (soFar.certified()) return publishBudget(soFar);
                                       if (stage == Stage::Budget) preview(soFar, samples.size());
                                     });
    if (last.certified() || last.stopReason != StopReason::Stopped) publishBudget(last);
  };

  if (plan.needsBudget && !request.budget && worthSketching(network, samples)) {
    enter(Stage::Preview);
    const Samples few = samples.first(kSketchSamples);
    if (const auto sketch = sketchBudget(network, few, request.options, control))
      preview(*sketch, few.size());
  }
  if (plan.needsBudget) refine(Stage::Budget, request);
  if (plan.comparison && !control.stopRequested()) refine(Stage::Comparison, *plan.comparison);
  if (plan.needsPass && !control.stopRequested()) {
    enter(Stage::Pass);
    if (Run run = request.request(); completeRun(run, {.pass = true}, plan.inputs, control))
      publish(run);
  }
  deliver([this, stopped = control.stopRequested()] {
    setState(stopped ? State::Stopped : State::Finished);
  });
}

}  // namespace ligar
