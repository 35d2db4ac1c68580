#include "core/design/escape_remedies.h"

#include "core/design/search_effort.h"

namespace ligar {
namespace {

constexpr int kMostMargins = 3;

struct RemedyTrial {
  std::optional<int> depth;  ///< If it works.
  std::optional<Failure> warning;
};

RemedyTrial tryOptions(const EscapingDesign& design, const DesignOptions& options, std::size_t used,
                       const JobControl& control) {
  const std::optional<DesignResult> result = searchDesign(
      design.network, design.samples.first(used), options, {.explains = false}, control);
  if (!result || !result->succeeded()) return {};
  std::optional<HoldoutReport> report;
  if (design.holdout != nullptr)
    report = testOnHoldout(design.network, result->design, *design.holdout, control);
  if (control.stopRequested()) return {};
  if (auto warning = escapeWarning(*result, report ? &*report : nullptr))
    return {.warning = std::move(warning)};
  return {designCost(design.network, result->design).depth};
}

}  // namespace

void tryRemedies(const EscapingDesign& design,
                 const std::function<void(const WorkingRemedy&)>& onWorking,
                 const JobControl& control) {
  const auto attempt = [&](Remedy remedy, const DesignOptions& options, std::size_t used) {
    RemedyTrial trial = tryOptions(design, options, used, control);
    if (trial.depth) onWorking({remedy, options, *trial.depth});
    return std::move(trial.warning);
  };
  std::optional<Failure> warning = escapeWarning(design.result, design.report);
  if (warning && std::ranges::count(warning->remedies, Remedy::SharedScales) > 0) {
    DesignOptions shared = design.options;
    shared.scales = Scales::Layer;
    attempt(Remedy::SharedScales, shared, design.used);
  }
  DesignOptions wider = design.options;
  wider.margin = wider.resolveMargin(design.samples);
  for (int count = 0; warning && count < kMostMargins; ++count) {
    if (std::holds_alternative<cause::HeldOutBeyondAnyMargin>(warning->cause)) break;
    wider.margin = std::min(warning->sufficient.margin.value_or(2 * wider.margin), kLargestMargin);
    warning = attempt(Remedy::LargerMargin, wider, design.used);
  }
  if (design.used < design.samples.size())
    attempt(Remedy::MoreSamples, design.options, design.samples.size());
}

}  // namespace ligar
