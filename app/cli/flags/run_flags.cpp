#include "app/cli/flags/run_flags.h"

#include <algorithm>
#include <fmt/core.h>

#include "core/study/cost_curve.h"
#include "core/study/run_cache.h"
#include "core/study/run_description.h"
#include "core/study/study_file.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

constexpr std::size_t kMostSeries = 16;

Sweep parseSeries(const std::string& text) {
  const std::vector<std::string> names{"delta-x", "delta-eps", "delta-y"};
  const std::size_t mark = text.find('=');
  const auto name = std::ranges::find(names, text.substr(0, mark));
  if (mark == std::string::npos || name == names.end())
    refuse("expected delta-x, delta-eps or delta-y with values, such as delta-x=0,0.001, not '{}'.",
           text);
  Sweep sweep{static_cast<SweptParameter>(name - names.begin())};
  const Sign sign =
      sweep.parameter == SweptParameter::InputRadius ? Sign::NotNegative : Sign::Positive;
  for (const std::string& value : splitAtCommas(text.substr(mark + 1)))
    sweep.values.push_back(parseNumber(value, sign));
  if (sweep.values.size() > kMostSeries) refuse("takes at most {} values.", kMostSeries);
  return sweep;
}

std::vector<Run> runsAround(const Run& base, const std::optional<Sweep>& sweep) {
  std::vector<Run> runs = sweep ? sweep->around(base) : std::vector{base};
  for (const Run& run : runs) run.options.validate();
  return runs;
}

/// The current run is drawn as it was shown, even if that was unfinished.
Run storedRun(const Study& study, const RunCache& known, const Run& request) {
  return known.filled(sameRun(request, study.current) ? study.current : request);
}

RunCache runsKnownTo(Study& study) {
  RunCache known;
  for (const Run* run : study.runs()) known.add(*run);
  return known;
}

/// The sweep that the window showed, unless pins say which runs the study is about.
std::optional<Sweep> computedSweep(const Study& study, const Run& base, SweptParameter parameter,
                                   RunParts parts, const RunCache& known) {
  // The window offers δε wherever it offers δx.
  if (parameter == SweptParameter::InputRadius &&
      study.sweep.parameter == SweptParameter::ErrorLimit)
    parameter = SweptParameter::ErrorLimit;
  const Sweep sweep = study.sweepOver(parameter);
  const bool computed = std::ranges::all_of(sweep.around(base), [&](const Run& request) {
    const Run run = storedRun(study, known, request);
    return parts.budget ? run.budget != nullptr : run.pass != nullptr;
  });
  return computed && study.pins.empty() ? std::optional(sweep) : std::nullopt;
}

}  // namespace

ExitStatus RunSet::complete(RunParts parts, Console& console) {
  const std::vector<std::string> labels = runLabels(runs);
  bool anyUsable = false;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    Run& run = runs[index];
    if (!completeRun(run, parts, inputs, console.control(labels[index])))
      return ExitStatus::Interrupted;
    const bool usable =
        parts.pass || run.budget->certified() || (levelsSuffice && run.totalLevels());
    if (!usable)
      console.remark(fmt::format("Not certified, so without numbers: {}.", labels[index]));
    anyUsable = anyUsable || usable;
  }
  if (anyUsable) return ExitStatus::Done;
  console.remark("ligar: No run is certified; nothing was written.");
  return ExitStatus::NotCertified;
}

void RunFlags::declare(Flags& flags) {
  inputs_.declareNetworkAndSamples(flags);
  flags.path("--study", study_, "A saved study, whose inputs and runs replace the files");
  flags.custom("--series", "NAME=X,X", "A run for each value of delta-x, delta-eps or delta-y",
               [this](const std::string& text) { series_ = parseSeries(text); });
  declareMethod(flags, given_);
  declareParameters(flags, given_);
  Flags levels = flags.under("Levels");
  declareMargin(levels, margin_);
  levels
      .choice("--form", optionNames(Form()), "The form of the polynomials",
              [this](std::size_t index) { form_ = static_cast<Form>(index); })
      .byDefault(optionName(DesignChoices().form));
}

void RunFlags::declareHoldout(Flags& flags) {
  holdout_.declare(flags, "A test set for the accuracy table");
}

ExportChoices RunFlags::exportChoices() const {
  return study_.empty() ? ExportChoices() : readStudy(study_).exports;
}

RunSet RunFlags::load(Console& console, const std::optional<Sweep>& usual, RunParts parts,
                      bool ofPair) const {
  const auto isOfTolerance = [](const Sweep& sweep) {
    return sweep.parameter == SweptParameter::OutputTolerance;
  };
  if (ofPair && usual && (!series_ || isOfTolerance(*series_) != isOfTolerance(*usual))) {
    // Pins, or a single value, would make the two figures the same.
    RunFlags other = *this;
    other.series_ = study_.empty() ? *usual : readStudy(study_).sweepOver(usual->parameter);
    return other.load(console, usual, parts);
  }
  RunSet set =
      study_.empty() ? runsOfFlags(open(console), usual) : runsOfStudy(open(console), usual, parts);
  if (holdout_.addTo(set.inputs, console))
    for (Run& run : set.runs) run.onHoldout.reset();
  return set;
}

std::pair<RunSet, SweptParameter> RunFlags::loadCostCurve(Console& console,
                                                          SweptParameter against) const {
  const Sweep sweep = series_.value_or(Sweep{against});
  if (sweep.parameter == SweptParameter::ErrorLimit)
    refuse("The cost is drawn against delta-x or delta-y, not delta-eps.");
  auto [study, inputs] = open(console);
  study.parameters.budget = given_.applyTo(study.parameters.budget);
  study.parameters.budget.validate();
  RunCache known = runsKnownTo(study);
  while (true) {
    const std::vector<Run> runs = costCurve(study, inputs, sweep, known);
    const auto lacking = std::ranges::find_if(runs, [](const Run& run) { return !run.levels; });
    if (lacking == runs.end()) return {{inputs, runs, true}, sweep.parameter};
    Run run = *lacking;
    const std::string label = runLabels(runs)[lacking - runs.begin()];
    if (!completeRun(run, {.levels = true}, inputs, console.control(label))) return {};
    known.add(run);
  }
}

OpenedStudy RunFlags::open(Console& console) const {
  if (!study_.empty() && inputs_.anyGiven())
    refuse("--study names its own inputs, so give no others, nor flags on samples.");
  OpenedStudy opened = study_.empty() ? OpenedStudy{{}, inputs_.load(console)} : openStudy(study_);
  DesignChoices& design = opened.study.design;
  if (margin_) design.margin = margin_;
  design.form = form_.value_or(design.form);
  design.validate();
  return opened;
}

RunSet RunFlags::runsOfFlags(const OpenedStudy& opened, const std::optional<Sweep>& usual) const {
  const std::array swept{given_.inputRadius, given_.errorLimit, given_.outputTolerance};
  const bool fixed = usual && swept[static_cast<std::size_t>(usual->parameter)];
  Run base = opened.study.request(opened.inputs);
  base.options = given_.applyTo({});
  return {opened.inputs, runsAround(base, series_ || fixed ? series_ : usual)};
}

RunSet RunFlags::runsOfStudy(OpenedStudy&& opened, const std::optional<Sweep>& usual,
                             RunParts parts) const {
  auto& [study, inputs] = opened;
  const RunCache known = runsKnownTo(study);
  Run base = study.request(inputs);
  const BudgetOptions own = std::exchange(base.options, given_.applyTo(base.options));
  const std::optional<Sweep> sweep =
      series_ || !usual || base.options != own
          ? series_
          : computedSweep(study, base, usual->parameter, parts, known);
  std::vector<Run> runs = runsAround(base, sweep);
  for (Run& run : runs) run = storedRun(study, known, run);
  if (sweep) return {inputs, runs};
  if (holdsRequest(study.pins, base)) runs.clear();
  runs.insert(runs.end(), study.pins.begin(), study.pins.end());
  return {inputs, runs};
}

}  // namespace ligar::cli
