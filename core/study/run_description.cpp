#include "core/study/run_description.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/export/option_names.h"
#include "core/ligar/coverage.h"

namespace ligar {
namespace {

std::string inputsOf(const Run& run) {
  if (!run.box)
    return run.sampleCount == 1 ? "first sample" : fmt::format("first {} samples", run.sampleCount);
  return run.box->find(',') == std::string::npos ? "every input in " + *run.box
                                                 : "every input in the box";
}

/// Every run has the same settings, in the same order.
std::vector<std::string> settingsOf(const Run& run) {
  const BudgetOptions& options = run.options;
  const std::optional<Interval>& clip = options.region.clip;
  return {fmt::format("δx = {}", options.region.radius),
          fmt::format("δε = {}", options.errorLimit),
          fmt::format("δy = {}", options.outputTolerance),
          fmt::format("method {}", optionName(options.method)),
          fmt::format("coverage {}", options.coverage),
          fmt::format("threshold {}", options.threshold),
          clip ? fmt::format("clip {}:{}", clip->lower, clip->upper) : "no clip",
          inputsOf(run)};
}

std::string describeResults(const Run& run) {
  if (run.box && run.budget && run.budget->certified()) return "; the budget is certified";
  std::string text = run.pass ? "; the pass at δε covers all of them" : "";
  if (!run.budget) return run.pass || run.levels ? text : "; not computed";
  if (!run.budget->certified()) return text + "; the budget is not certified";
  text += fmt::format("; the budget is certified for {} of them", run.budget->covered.size());
  const std::vector<std::size_t> leftOut = leftOutSamples(*run.budget);
  if (leftOut.empty()) return text;
  return text + fmt::format("; left out (counted from 0): {}", fmt::join(leftOut, " "));
}

std::string describeLevels(const Run& run, const Levels& levels, const Samples& samples) {
  DesignOptions options = designOptionsOf(run, !levels.measured);
  options.margin = options.resolveMargin(samples);
  if (!levels.error) return describeDesignChoices(options) + "; no design was found";
  return fmt::format("{}; error {}, {}", describeDesignChoices(options), *levels.error,
                     levels.measured ? "measured, not certified" : "certified");
}

}  // namespace

void describeSource(ExportParameters& parameters, const std::string& key,
                    const Provenance& source) {
  parameters.emplace_back(key, source.name);
  parameters.emplace_back(key + "_sha256", source.sha256);
  if (!source.notes.empty())
    parameters.emplace_back(key + "_notes", fmt::to_string(fmt::join(source.notes, " ")));
}

std::string describeDesignChoices(const DesignOptions& options) {
  return fmt::format(
      "margin {}; ranges {}; form {}; back end {}; largest degree {}; noise reserve {}; {}",
      options.margin, optionName(options.scales), optionName(options.composite.form),
      optionName(options.composite.backend), options.composite.maxDegree, options.noiseReserve,
      options.depthLimit ? fmt::format("depth limit {}", *options.depthLimit) : "no depth limit");
}

ExportParameters describeRuns(const Network& network, const Samples& samples,
                              std::span<const Run> runs) {
  ExportParameters parameters;
  describeSource(parameters, "network", network.source);
  describeSource(parameters, "samples", samples.source);
  if (!samples.radii.empty()) parameters.emplace_back("samples_kind", "each is a box of inputs");
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const Run& run = runs[index];
    const std::string key = fmt::format("run_{}", index + 1);
    if (!run.name.empty()) parameters.emplace_back(key + "_name", run.name);
    if (run.box) parameters.emplace_back(key + "_box", *run.box);
    parameters.emplace_back(
        key, fmt::format("{}{}", fmt::join(settingsOf(run), "; "), describeResults(run)));
    if (run.levels)
      parameters.emplace_back(key + "_levels", describeLevels(run, *run.levels, samples));
  }
  return parameters;
}

std::vector<std::string> runLabels(std::span<const Run> runs) {
  std::vector<std::vector<std::string>> unnamed;
  for (const Run& run : runs)
    if (run.name.empty()) unnamed.push_back(settingsOf(run));
  std::vector<std::string> labels;
  for (const Run& run : runs) {
    const std::vector<std::string> settings = settingsOf(run);
    std::vector<std::string> telling;
    for (std::size_t index = 0; index < settings.size(); ++index) {
      const auto differs = [&](const auto& other) { return other[index] != settings[index]; };
      if (std::ranges::any_of(unnamed, differs)) telling.push_back(settings[index]);
    }
    if (telling.empty()) telling.assign(settings.begin(), settings.begin() + 3);
    labels.push_back(run.name.empty() ? fmt::to_string(fmt::join(telling, ", ")) : run.name);
  }
  return labels;
}

}  // namespace ligar
