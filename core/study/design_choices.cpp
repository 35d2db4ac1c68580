#include "core/study/design_choices.h"

#include "core/design/design_advice.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {

DesignOptions DesignChoices::options(const BudgetOptions& budget) const {
  DesignOptions options{.region = budget.region,
                        .errorLimit = budget.errorLimit,
                        .coverage = budget.coverage,
                        .margin = margin.value_or(kAutomaticMargin),
                        .noiseReserve = noiseReserve,
                        .composite = {backend, static_cast<int>(maxDegree), form},
                        .scales = scales};
  if (depthLimit > 0) {
    options.depthLimit = static_cast<int>(depthLimit);
  } else {
    options.outputTolerance = budget.outputTolerance;
  }
  return options;
}

void DesignChoices::validate() const {
  const auto require = [](std::string_view name, double value, double least, double most) {
    if (!(value >= least && value <= most)) refuse("{} is not from {} to {}", name, least, most);
  };
  require("the margin", margin.value_or(1), 1, kLargestMargin);
  require("the noise reserve", noiseReserve, 0, kInfinity);
  require("the largest degree", maxDegree, 3, kMaxStageDegree);
  require("the depth limit", depthLimit, 0, kLargestDepth);
  require("the number of levels between bootstraps", levelsBetween, 1, kMostLevelsBetween);
}

}  // namespace ligar
