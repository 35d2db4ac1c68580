#include "core/study/parameters.h"

#include "core/study/inputs.h"

namespace ligar {

Run Parameters::request(const Inputs& inputs) const {
  if (everyInput && inputs.complete() && inputs.wholeBox) {
    Run run{.options = budget, .sampleCount = 1, .box = inputs.wholeBox->text};
    run.options.region = {};
    run.options.coverage = 1;
    return run;
  }
  const std::size_t count = inputs.samples ? inputs.samples->size() : 0;
  return {.options = budget, .sampleCount = std::min(count, sampleLimit.value_or(count))};
}

void Parameters::useMethod(Method method) {
  budget.method = method;
  comparePaper = false;
  if (method == Method::Paper) budget.coverage = 1;
}

BudgetOptions Overrides::applyTo(BudgetOptions options) const {
  options.region.radius = inputRadius.value_or(options.region.radius);
  options.errorLimit = errorLimit.value_or(options.errorLimit);
  options.outputTolerance = outputTolerance.value_or(options.outputTolerance);
  if (clip) options.region.clip = clip;
  options.method = method.value_or(options.method);
  options.coverage = coverage.value_or(options.coverage);
  return options;
}

Sweep Sweep::usual(SweptParameter parameter) {
  if (parameter == SweptParameter::InputRadius) return {parameter, {0, 0.001, 0.01, 0.1}};
  return {parameter, {0.001, 0.01, 0.1}};
}

std::vector<Run> Sweep::around(const Run& base) const {
  std::vector<Run> runs(values.size(), base.request());
  for (std::size_t i = 0; i < values.size(); ++i) {
    BudgetOptions& options = runs[i].options;
    if (parameter == SweptParameter::InputRadius) options.region.radius = values[i];
    if (parameter == SweptParameter::ErrorLimit) options.errorLimit = values[i];
    if (parameter == SweptParameter::OutputTolerance) options.outputTolerance = values[i];
  }
  return runs;
}

}  // namespace ligar
