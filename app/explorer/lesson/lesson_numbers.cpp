#include "app/explorer/lesson/lesson_numbers.h"

#include "app/explorer/model/workspace.h"
#include "core/bounds/neuron_layout.h"
#include "widgets/figures/budget_figures.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

const MinimaxFit* currentFit(const Workspace& workspace) {
  const bool stale = workspace.analysis.view().standing == Standing::OutOfDate;
  return stale || workspace.fit.busy() ? nullptr : workspace.fit.fit();
}

const Iteration* certifiedIteration(const Workspace& workspace) {
  const Analysis& analysis = workspace.analysis;
  return analysis.standing() == Standing::Certified ? analysis.shownIteration() : nullptr;
}

const FoundDesign* certifiedDesign(const Workspace& workspace) {
  return workspace.design.isCertified() ? workspace.design.found().get() : nullptr;
}

QString levelsOf(const FoundDesign& found) {
  return formatCount(found.levels.total.value_or(0));
}

QString totalOf(const Iteration& iteration) {
  return formatNumber(iteration.totalDegree.value_or(kInfinity));
}

}  // namespace

QStringList fitNumbers(const Workspace& workspace) {
  const MinimaxFit* fit = currentFit(workspace);
  if (fit == nullptr) return {};
  return {formatCount(fit->series.degree()), formatBound(fit->errorUpper)};
}

QStringList referenceNumbers(const Workspace& workspace) {
  const MinimaxFit* fit = currentFit(workspace);
  if (fit == nullptr) return {};
  return {formatCount(fit->alternationPoints.size())};
}

QStringList widthNumbers(const Workspace& workspace) {
  const Iteration* refined = certifiedIteration(workspace);
  if (refined == nullptr || !workspace.analysis.passIsCurrent()) return {};
  const LayerValues widths = rangeWidths(*workspace.analysis.pass()->pass);
  return {formatNumber(std::ranges::max(widths.front())),
          formatNumber(std::ranges::max(widths.back())),
          formatNumber(std::ranges::max(rangeWidths(refined->estimate).back()))};
}

QStringList allocationNumbers(const Workspace& workspace) {
  const Iteration* iteration = certifiedIteration(workspace);
  if (iteration == nullptr) return {};
  std::vector<double> errors = flatten(iteration->epsilon);
  std::erase(errors, 0.0);
  if (errors.empty()) return {};
  return {formatExactly(workspace.document.parameters().budget.outputTolerance),
          formatNumber(std::ranges::min(errors)), formatNumber(std::ranges::max(errors))};
}

QStringList iterationNumbers(const Workspace& workspace) {
  const Iteration* best = certifiedIteration(workspace);
  if (best == nullptr) return {};
  const Analysis::View view = workspace.analysis.budgetView();
  return {formatCount(view.index + 1), totalOf(*view.iteration), totalOf(*best)};
}

QStringList levelNumbers(const Workspace& workspace) {
  const FoundDesign* found = certifiedDesign(workspace);
  const auto& neuron = workspace.fit.subject();
  if (found == nullptr || !neuron || certifiedIteration(workspace) == nullptr) return {};
  const std::size_t layer = neuron->id.layer;
  const LayerDesign& design = found->result.design.layers[layer];
  return {QString::number(neuron->neededDegree, 'f', 0), formatCount(layer + 1),
          formatCount(design.stages.size() + (design.closing.series.empty() ? 0 : 1)),
          formatCount(found->levels.layers[layer]), levelsOf(*found)};
}

QStringList escapeNumbers(const Workspace& workspace) {
  const FoundDesign* found = certifiedDesign(workspace);
  const auto& report = workspace.design.report();
  if (found == nullptr || !report) return {};
  return {formatCount(found->result.design.covered.size()), formatCount(report->escaped),
          formatCount(report->count)};
}

QStringList everyInputNumbers(const Workspace& workspace) {
  const FoundDesign* found = certifiedDesign(workspace);
  if (found == nullptr || !found->request.coversEveryInput()) return {};
  return {levelsOf(*found)};
}

QStringList tuningNumbers(const Workspace& workspace) {
  const std::optional<TuneRun>& run = workspace.tuner.run();
  if (!run || !run->finished()) return {};
  QStringList numbers;
  for (const training::Assessment* network : {&run->result.before, &run->result.after}) {
    if (!network->cost.depth || !network->accuracy) return {};
    numbers << formatCount(*network->cost.depth) << formatNumber(100 * *network->accuracy);
  }
  return numbers;
}

QStringList encryptionNumbers(const Workspace& workspace) {
  const encryption::Schedule* schedule = workspace.encryption.schedule();
  if (schedule == nullptr) return {};
  const encryption::RunCost cost = workspace.encryption.costOf(*schedule);
  return {levelsOf(*workspace.design.found()), formatSeconds(cost.secondsFor(1)),
          formatGigabytes(cost.peakBytes())};
}

}  // namespace ligar
