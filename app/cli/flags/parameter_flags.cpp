#include "app/cli/flags/parameter_flags.h"

#include <fmt/core.h>

#include "core/support/refusal.h"

namespace ligar::cli {

void declareParameters(Flags& flags, Overrides& given, Sign errorLimitSign) {
  Flags group = flags.under("Parameters");
  const auto number = [&](const char* name, std::optional<double>& target, Sign sign,
                          double fallback, const char* help) {
    group
        .custom(name, "X", help,
                [&target, sign](const std::string& text) { target = parseNumber(text, sign); })
        .byDefault(fmt::format("{}", fallback));
  };
  const BudgetOptions defaults;
  number("--delta-x", given.inputRadius, Sign::NotNegative, defaults.region.radius,
         "δx: how far each input value may be from a sample's");
  number("--delta-eps", given.errorLimit, errorLimitSign, defaults.errorLimit,
         "δε: the most that an activation may err by");
  number("--delta-y", given.outputTolerance, Sign::Positive, defaults.outputTolerance,
         "δy: the most that an output may move by");
  group.custom("--clip", "LO:HI", "Limits that no input value leaves, such as 0:1 for pixels",
               [&given](const std::string& text) { given.clip = parseInterval(text); });
}

void declareMethod(Flags& flags, Overrides& given) {
  const BudgetOptions defaults;
  flags
      .choice("--method", optionNames(defaults.method), "How to refine the allocation",
              [&given](std::size_t index) { given.method = static_cast<Method>(index); })
      .byDefault(optionName(defaults.method));
  declareCoverage(flags, given);
}

void declareCoverage(Flags& flags, Overrides& given) {
  const BudgetOptions defaults;
  const auto read = [&given](const std::string& text) {
    given.coverage = parseNumber(text, Sign::Positive);
    if (*given.coverage > 1) refuse("must be a share of at most 1, such as 0.95, not {}.", text);
  };
  flags
      .custom("--coverage", "X", "The share of samples to certify; the costliest are left out",
              read)
      .byDefault(fmt::format("{}", defaults.coverage));
}

void declareMargin(Flags& flags, std::optional<double>& margin) {
  flags
      .custom("--margin", "X", "Widen each range by this factor, at least 1, for unseen inputs",
              [&margin](const std::string& text) { margin = parseNumber(text, Sign::Positive); })
      .byDefault(fmt::format("{}, or 1 on a box", kSampleMargin));
}

Flag declareCompositeOptions(Flags& flags, CompositeOptions& options) {
  flags.integer("--max-degree", options.maxDegree, 3,
                fmt::format("The highest degree of a stage, 3 to {}", kMaxStageDegree),
                kMaxStageDegree);
  const Flag form =
      flags.choice("--form", options.form,
                   "classic is z·(1 + s(z))/2; best also allows forms that take fewer levels");
  flags.choice("--backend", options.backend, "The library whose levels are counted");
  return form;
}

}  // namespace ligar::cli
