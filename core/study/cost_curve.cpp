#include "core/study/cost_curve.h"

#include <algorithm>
#include <cmath>

#include "core/ligar/failure.h"

namespace ligar {
namespace {

/// The very number that typing it would give, which multiplying by 10⁻ⁿ may miss.
double timesPowerOfTen(double digits, int exponent) {
  return exponent < 0 ? digits / std::pow(10.0, -exponent) : digits * std::pow(10.0, exponent);
}

std::vector<double> usualCostValues(SweptParameter parameter, const BudgetOptions& present,
                                    Interval valueRange) {
  if (parameter != SweptParameter::InputRadius)
    return {1e-4, 1e-3, 0.01, 0.1, 1, present.outputTolerance};
  const double width = valueRange.width();
  const int decade = std::isnormal(width) ? static_cast<int>(std::lround(std::log10(width))) : 0;
  std::vector<double> radii{0, present.region.radius, timesPowerOfTen(1, decade - 4)};
  for (int exponent = decade - 3; exponent < decade; ++exponent)
    radii.insert(radii.end(), {timesPowerOfTen(1, exponent), timesPowerOfTen(3, exponent)});
  return radii;
}

}  // namespace

std::vector<Run> costCurve(const StudyChoices& choices, const Inputs& inputs, Sweep sweep,
                           const RunCache& known) {
  StudyChoices base = choices;
  base.design.depthLimit = 0;
  const bool alongRadius = sweep.parameter == SweptParameter::InputRadius;
  if (alongRadius) base.parameters.everyInput = false;
  std::vector<double>& values = sweep.values;
  if (values.empty())
    values = usualCostValues(sweep.parameter, base.parameters.budget, inputs.valueRange);
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());

  std::vector<Run> runs;
  for (const Run& request : sweep.around(base.request(inputs))) {
    runs.push_back(known.filled(request));
    const std::optional<Levels>& levels = runs.back().levels;
    if (alongRadius && levels && !levels->total) break;
  }
  if (!alongRadius || !inputs.wholeBox ||
      (base.design.measured && proofOutOfReach(*inputs.network)))
    return runs;
  base.parameters.everyInput = true;
  runs.insert(runs.begin() + 1, known.filled(base.request(inputs)));
  return runs;
}

}  // namespace ligar
