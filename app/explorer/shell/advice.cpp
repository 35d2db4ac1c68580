#include "app/explorer/shell/advice.h"

#include "app/explorer/model/workspace.h"
#include "widgets/controls/network_blocks.h"
#include "widgets/failure_wording.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

QString boldLevels(int count) {
  return "<b>" + levelCount(count) + "</b>";
}

Advice remedyAdvice(DesignJob& job, const WorkingRemedy& remedy, const QString& text) {
  return {QString("remedy%1").arg(static_cast<int>(remedy.remedy)), text, QObject::tr("Try"),
          [&job, remedy] { job.apply(remedy); }};
}

Advice wholeBoxAdvice(DesignJob& job, const WholeBoxCost& whole) {
  const DesignRequest& request = job.found()->request;
  const QString scope = request.wholeBox->leavesOutInputs() ? QObject::tr("The whole range")
                                                            : QObject::tr("Every input");
  if (!whole.depth) {
    return {.key = "wholeBox",
            .text = QObject::tr("%1: a first search found no design.").arg(scope) + ' ' +
                    (whole.failure ? failureText(*whole.failure) : QString())};
  }
  QString text = QObject::tr("%1 would take at most %2.").arg(scope, boldLevels(*whole.depth));
  if (const std::optional<int> present = job.found()->levels.total; present > whole.depth) {
    text = QObject::tr("%1 would take at most %2, which is %3 less.")
               .arg(scope, boldLevels(*whole.depth), formatCount(*present - *whole.depth));
  }
  if (request.options.depthLimit && whole.error)
    text = QObject::tr("%1 would err by at most <b>%2</b>.").arg(scope, formatBound(*whole.error));
  return remedyAdvice(job, {Remedy::EveryInput}, text);
}

QString escapeRemedyText(const WorkingRemedy& remedy, std::size_t sampleCount) {
  QString change = QObject::tr("all %1 samples").arg(sampleCount);
  if (remedy.remedy == Remedy::SharedScales) change = QObject::tr("ranges by layer");
  if (remedy.remedy == Remedy::LargerMargin)
    change = QObject::tr("margin %1").arg(formatExactly(remedy.options.margin));
  return QObject::tr("With %1 no sample was seen to escape, in %2.")
      .arg(change, boldLevels(remedy.depth));
}

QString savingText(const Saving& saving, int present) {
  const QString saved = boldLevels(present - saving.run.totalLevels().value_or(0));
  switch (saving.change) {
    case Saving::Change::TenfoldTolerance:
      return QObject::tr("Ten times the δ<sub>y</sub> saves %1.").arg(saved);
    case Saving::Change::NoRadius:
      return QObject::tr("Covering the samples alone, at δ<sub>x</sub> = 0, saves %1.").arg(saved);
    case Saving::Change::LowerCoverage:
      return QObject::tr("Covering only %1 % of the samples saves %2.")
          .arg(formatNumber(100 * saving.run.options.coverage), saved);
    case Saving::Change::TenfoldErrorLimit:
      return QObject::tr("Ten times the δ<sub>ε</sub> saves %1.").arg(saved);
  }
  return {};
}

Advice costlyLayersAdvice(Document& document, const CostlyLayers& costly, int total) {
  const std::vector<NetworkBlock> blocks = blocksOf(*document.inputs().network);
  const auto block = std::ranges::find_if(
      blocks, [&](const NetworkBlock& one) { return one.holds(costly.firstLayer); });
  const QString part = QObject::tr("<b>%1 of %2 levels</b>").arg(costly.levels).arg(total);
  QString text = QObject::tr("%1 takes %2.").arg(block->name.toHtmlEscaped(), part);
  if (costly.maxPools == 1) text = QObject::tr("The MaxPool takes %1.").arg(part);
  if (costly.maxPools > 1)
    text = QObject::tr("The %1 MaxPools take %2.").arg(formatCount(costly.maxPools), part);
  if (costly.maxPools > 0) text += ' ' + QObject::tr("Average pooling takes none.");
  return {"costlyLayers", text, QObject::tr("Show"),
          [&document, layer = costly.firstLayer] { document.selectLayer(layer); }};
}

Advice tuningAdvice(TuneJob& tuner, int levels) {
  return {
      "tune",
      QObject::tr("Tuning aims at %1 for the whole box, in a new network.").arg(boldLevels(levels)),
      QObject::tr("Tune"), [&tuner] { emit tuner.wanted(); }};
}

}  // namespace

std::vector<Advice> adviceFor(Workspace& workspace) {
  DesignJob& job = workspace.design;
  Document& document = workspace.document;
  std::vector<Advice> advice;
  const Analysis& analysis = workspace.analysis;
  const bool failed = (job.isCurrent() && !job.succeeded()) ||
                      (analysis.budgetIsCurrent() && analysis.standing() != Standing::Certified);
  if (job.outOfReach() || (failed && job.canMeasure() && !job.measures()))
    advice.push_back(remedyAdvice(job, {Remedy::Measured}, measuringHelp()));
  if (!job.isCurrent()) return advice;

  for (const WorkingRemedy& remedy : job.remedies()) {
    advice.push_back(
        remedyAdvice(job, remedy, escapeRemedyText(remedy, job.found()->request.samples->size())));
  }
  const Levels& levels = job.found()->levels;
  const int total = levels.total.value_or(0);
  if (const auto costly = costlyLayers(*document.inputs().network, levels)) {
    advice.push_back(costlyLayersAdvice(document, *costly, total));
  } else if (levels.layers.size() > 1 && total > 0) {
    const int mean = total / static_cast<int>(levels.layers.size());
    advice.push_back(
        {"evenLayers",
         QObject::tr("No layer stands out. One fewer would save about %1.").arg(boldLevels(mean))});
  }
  if (const auto& whole = job.wholeBoxCost()) advice.push_back(wholeBoxAdvice(job, *whole));
  if (const int aim = suggestedLevels(*document.inputs().network);
      (total == 0 || 3 * aim < 2 * total) && !document.inputs().network->layers.empty() &&
      workspace.tuner.request())
    advice.push_back(tuningAdvice(workspace.tuner, aim));
  for (const Saving& saving : job.savings()) {
    // Choices on which no design depends may have changed since it was tried.
    const Run run = saving.appliedTo(document.request());
    if (run.options.method == Method::Paper && run.options.coverage < 1) continue;
    advice.push_back({QString("saving%1").arg(static_cast<int>(saving.change)),
                      savingText(saving, total), QObject::tr("Try"),
                      [&document, run] { document.goTo(run); }});
  }
  return advice;
}

}  // namespace ligar
