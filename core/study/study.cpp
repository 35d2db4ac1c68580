#include "core/study/study.h"

#include <algorithm>

#include "core/import/file_kind.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

InputProblem changed(const InputSources& sources, InputRole role) {
  const std::filesystem::path& path = sources.parts.at(role).path;
  std::string name = path.empty() ? "the example " + sources.example : path.string();
  if (sources.parts.at(role).box) name = "the box";
  return {name + " has changed since the study was saved", role, false};
}

/// Comes before reading, to which a changed file might only be one that does not fit the others.
void requireSameFiles(const InputSources& sources) {
  for (const auto& [role, part] : sources.parts) {
    // Only reading a folder gives its digest.
    if (part.path.empty() || isFolder(part.path)) continue;
    std::error_code error;
    if (!is_regular_file(part.path, error))
      throw InputProblem(part.path.string() + " is missing", role, true);
    if (!part.sha256.empty() && digest(readBytes(part.path)) != part.sha256)
      throw changed(sources, role);
  }
}

}  // namespace

Run StudyChoices::request(const Inputs& inputs) const {
  Run run = parameters.request(inputs);
  run.design = design;
  return run;
}

void StudyChoices::goTo(const Run& run, std::size_t sampleCount) {
  design = run.design;
  const BudgetOptions before = std::exchange(parameters.budget, run.options);
  parameters.everyInput = run.box.has_value();
  if (run.box) {
    // The choices on samples are kept for the way back.
    parameters.budget.region = before.region;
    if (run.options.method == Method::Tight) parameters.budget.coverage = before.coverage;
  } else {
    parameters.sampleLimit.reset();
    if (run.sampleCount < sampleCount) parameters.sampleLimit = run.sampleCount;
  }
  if (run.options.method == Method::Paper) parameters.comparePaper = false;
}

Sweep StudyChoices::sweepOver(SweptParameter parameter) const {
  if (parameter == sweep.parameter) return sweep;
  const auto other = std::ranges::find(otherSweeps, parameter, &Sweep::parameter);
  return other != otherSweeps.end() ? *other : Sweep::usual(parameter);
}

void StudyChoices::chooseSweep(const Sweep& chosen) {
  if (sweep != Sweep::usual(sweep.parameter)) otherSweeps.push_back(sweep);
  std::erase_if(otherSweeps,
                [&](const Sweep& other) { return other.parameter == chosen.parameter; });
  sweep = chosen;
}

std::vector<Run*> Study::runs() {
  std::vector<Run*> all{&current};
  for (Run& run : pins) all.push_back(&run);
  for (Run& run : others) all.push_back(&run);
  return all;
}

Inputs loadStudyInputs(Study& study) {
  requireSameFiles(study.sources);
  Inputs inputs = readInputs({study.sources});
  for (auto [role, part] : study.sources.parts) {
    // A file that is now read otherwise has not changed, though its results go.
    part.readingRevision = inputs.sources.parts.at(role).readingRevision;
    if (!part.sha256.empty() && part != inputs.sources.parts.at(role))
      throw changed(study.sources, role);
  }
  const std::size_t count = inputs.samples->size();
  if (study.parameters.sampleLimit >= count) study.parameters.sampleLimit.reset();
  for (Run* run : study.runs()) {
    if (inputs.sources != study.sources) *run = withoutResults(*run, count);
    withContext("the study is damaged",
                [&] { requireFitting(*run, *inputs.network, *inputs.samples); });
  }
  study.sources = inputs.sources;
  return inputs;
}

}  // namespace ligar
