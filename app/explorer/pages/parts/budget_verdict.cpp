#include "app/explorer/pages/parts/budget_verdict.h"

#include <numeric>

#include "app/explorer/model/workspace.h"
#include "app/explorer/pages/parts/design_verdict.h"
#include "app/explorer/pages/parts/encryption_verdict.h"
#include "app/explorer/pages/parts/sample_preview.h"
#include "core/ligar/coverage.h"
#include "widgets/failure_wording.h"
#include "widgets/wording.h"

namespace ligar {

VerdictText BudgetVerdict::text() const {
  VerdictText verdict = ofBudget();
  verdict.cost = cost();
  const Inputs& inputs = workspace_.document.inputs();
  if (!workspace_.design.canMeasure() || workspace_.analysis.standing() == Standing::Certified)
    return verdict;
  if (const std::optional<Failure> outOfReach = proofOutOfReach(*inputs.network))
    verdict.paragraphs.prepend(failureText({outOfReach->cause}));
  return verdict;
}

VerdictText BudgetVerdict::ofBudget() const {
  const Analysis& analysis = workspace_.analysis;
  const Standing standing = analysis.standing();
  if (!analysis.budgetIsCurrent() && analysis.boundsView().standing == Standing::Provisional) {
    return {.headline = standingName(Standing::Provisional),
            .tone = Standing::Provisional,
            .paragraphs = {preview(), nextStep()}};
  }
  if (analysis.budget() == nullptr)
    return {.headline = tr("No result yet"), .paragraphs = {nextStep()}};
  if (standing == Standing::Certified) return certified();
  if (standing == Standing::OutOfDate) {
    return {.headline = standingName(standing),
            .paragraphs = {tr("The faded plots belong to earlier parameters."), nextStep()}};
  }
  const Document& document = workspace_.document;
  const Failure failure =
      budgetFailure(*analysis.budget(), *samplesOf(document.request(), document.inputs()));
  return {.headline = tr("✘ Not certified"),
          .tone = standing,
          .paragraphs = QStringList{failureText(failure)} + cheaperBounds() + coverageHint()};
}

VerdictText BudgetVerdict::certified() const {
  const Document& document = workspace_.document;
  const QString scope = certifiedFor(document.certifiedBox(), *document.inputs().samples,
                                     workspace_.analysis.budget()->covered.size());
  VerdictText verdict{.headline = "✔ " + scope,
                      .tone = Standing::Certified,
                      .paragraphs = QStringList{guarantee()} + clamping() + cheaperBounds() +
                                    details() + coverageHint()};
  // Green must not promise more than the polynomials keep.
  const DesignVerdict design(workspace_.design);
  Run run = document.request();
  run.levels = workspace_.design.levels();
  const std::optional<double> error = run.errorAboveTolerance();
  const QString refusal =
      error ? tr("Within the depth limit they err by up to <b>%1</b>.").arg(formatBound(*error))
            : design.refusal();
  if (!refusal.isEmpty()) {
    verdict.headline = tr("⚠ %1, but only as a budget").arg(scope);
    verdict.paragraphs.insert(1, warningText(tr("No polynomials meet it.")) + ' ' + refusal);
    verdict.tone = Standing::Provisional;
  } else if (const QString warning = design.warning(); !warning.isEmpty()) {
    verdict.headline = tr("⚠ %1 only").arg(scope);
    verdict.paragraphs.insert(1, warning);
    verdict.tone = Standing::Provisional;
  } else if (workspace_.design.isTestPending()) {
    verdict.headline = DesignVerdict::describePendingTest(scope);
    verdict.tone = Standing::Provisional;
  }
  if (workspace_.design.measures() && refusal.isEmpty()) {
    // The levels below the headline are those of polynomials that no proof covers.
    const bool hasWarning = workspace_.design.warning().has_value();
    verdict.headline = DesignVerdict::describeMeasured(hasWarning);
    verdict.tone = hasWarning ? Standing::Provisional : Standing::Measured;
    verdict.paragraphs.prepend(tr("The polynomials have no certificate. Only the budget has one:"));
  }
  if (const std::optional<HoldoutReport> report = workspace_.design.heldOutReport();
      report && workspace_.design.succeeded() && run.design.depthLimit == 0)
    verdict.paragraphs << heldOutSummary(*report);
  EncryptionVerdict(workspace_).amend(verdict);
  return verdict;
}

QString BudgetVerdict::heldOutSummary(const HoldoutReport& report) const {
  QString text = (!workspace_.design.isHoldoutUnseen()
                      ? tr("With the polynomials, %1 of the %2 samples exceed δ<sub>y</sub>.")
                      : tr("With the polynomials, %1 of %2 test samples exceed δ<sub>y</sub>."))
                     .arg(formatCount(report.exceeded), formatCount(report.count));
  if (!report.accuracyBefore || !report.accuracyAfter) return text;
  return text + ' ' + DesignVerdict::accuracies(*report.accuracyBefore, *report.accuracyAfter);
}

QString BudgetVerdict::cost() const {
  const Analysis& analysis = workspace_.analysis;
  if (!workspace_.document.inputs().complete()) return {};
  QStringList parts{DesignVerdict(workspace_.design).levels()};
  if (analysis.standing() == Standing::Certified)
    parts << tr("total degree %1").arg(totalOf(*analysis.budget()));
  parts.removeAll(QString());
  return parts.join(" · ");
}

QString BudgetVerdict::totalOf(const Budget& budget) const {
  QString total = "<b>" + formatNumber(budget.bestIteration().totalDegree.value_or(0)) + "</b>";
  if (budget.stopReason != StopReason::Stopped) return total;
  const bool running = workspace_.analysis.state() == Analysis::State::Running;
  return (running ? tr("%1 so far") : tr("%1 (unfinished)")).arg(total);
}

QString BudgetVerdict::nextStep() const {
  const Inputs& inputs = workspace_.document.inputs();
  if (!inputs.network) return tr("Open a network or an example from the File menu, or drop files.");
  if (!inputs.samples)
    return tr("Open or drop samples for this network, or give a box in File ▸ Input Options.");
  if (workspace_.analysis.state() == Analysis::State::Running) return tr("Computing…");
  return tr("The run ended early. Move a slider or press Restart.");
}

QString BudgetVerdict::preview() const {
  const Analysis::View view = workspace_.analysis.view();
  if (view.standing != Standing::Provisional || !view.fewSamples)
    return tr("The plots show a first look at the bounds. Nothing is guaranteed yet.");
  return tr("The allocation is from the first %1 of %2 samples, and guarantees nothing. The total "
            "degree for those is about <b>%3</b>; all may need far more.")
      .arg(view.sampleCount)
      .arg(workspace_.document.request().sampleCount)
      .arg(formatNumber(view.iteration->totalDegree.value_or(0)));
}

QString BudgetVerdict::guarantee() const {
  const Budget& budget = *workspace_.analysis.budget();
  const std::vector<std::size_t> leftOut = leftOutSamples(budget);
  const std::size_t used = budget.covered.size() + leftOut.size();
  const QString exception =
      leftOut.empty() ? QString()
                      : tr("%1 <b>except the costliest %2</b> (no. %3)")
                            .arg("%1", formatCount(leftOut.size()), sampleNumbers(leftOut));
  const WholeBox* box = workspace_.document.certifiedBox();
  const QString inputs = box != nullptr ? coveredInputs(*box)
                                        : coveredInputs(*workspace_.document.inputs().samples, used,
                                                        exception, budget.options.region);
  return tr("If each activation errs by at most its ε, no output moves by more than <b>%1</b>, for "
            "%2.")
      .arg(formatExactly(budget.options.outputTolerance), inputs);
}

QStringList BudgetVerdict::details() const {
  const Budget& budget = *workspace_.analysis.budget();
  const Iteration& best = budget.bestIteration();
  const Network& network = *workspace_.document.inputs().network;
  const std::vector<std::size_t> stable = stableCounts(network, best.estimate);
  QStringList lines{comparedTotal() + tr("Stable neurons: %1 of %2")
                                          .arg(std::reduce(stable.begin(), stable.end()))
                                          .arg(network.neuronCount())};
  if (budget.worstFoundError) {
    lines.back() += "<br>" + tr("Worst error found: %1, certified: %2")
                                 .arg(formatNumber(*budget.worstFoundError),
                                      formatBound(best.certifiedError.value()));
  }
  if (const std::size_t capped = cappedNeurons(best, budget.options)) {
    lines << tr("δ<sub>ε</sub> caps the error of %1 of the neurons. Raise it for a cheaper budget.")
                 .arg(capped);
  }
  return lines;
}

QString BudgetVerdict::comparedTotal() const {
  const Analysis& analysis = workspace_.analysis;
  if (!workspace_.document.parameters().comparePaper) return {};
  QString total = analysis.state() == Analysis::State::Running ? tr("computing…") : tr("not run");
  if (analysis.comparisonIsCurrent()) {
    const Budget& paper = *analysis.comparison();
    total = paper.certified() ? totalOf(paper) : tr("not certified");
  }
  const bool fewer = !leftOutSamples(*analysis.budget()).empty();
  return (fewer ? tr("Paper's method, none left out: %1") : tr("Paper's method: %1")).arg(total) +
         "<br>";
}

QStringList BudgetVerdict::coverageHint() const {
  const std::optional<double> coverage = suggestedCoverage(*workspace_.analysis.budget());
  if (!coverage) return {};
  return {tr("A few samples carry nearly all the cost. Try a coverage of %1 %.")
              .arg(qRound(100 * *coverage))};
}

QStringList BudgetVerdict::clamping() const {
  const auto& warnings = workspace_.document.inputs().warnings;
  const auto found =
      std::ranges::find(warnings, SampleWarning::Kind::OutsideLimits, &SampleWarning::kind);
  if (found == warnings.end()) return {};
  return {warningText(SamplePreview::wording(*found).toHtmlEscaped())};
}

QStringList BudgetVerdict::cheaperBounds() const {
  const Budget& budget = *workspace_.analysis.budget();
  if (budget.iterations.empty() || !reportedIteration(budget).estimate.usedCheaperBounds) return {};
  return {cheaperBoundsNote()};
}

}  // namespace ligar
