#include "app/explorer/pages/parts/design_verdict.h"

#include <QLocale>

#include "app/explorer/model/design_job.h"
#include "widgets/failure_wording.h"
#include "widgets/wording.h"

namespace ligar {

VerdictText DesignVerdict::text() const {
  const QString caution = warning();
  VerdictText verdict{.headline = headline(), .cost = levels(), .paragraphs = account()};
  if (!caution.isEmpty()) verdict.paragraphs.insert(1, caution);
  verdict.paragraphs << holdout();
  if (job_.isCurrent() || job_.state() == DesignJob::State::Failed)
    verdict.tone = Standing::Provisional;
  if (job_.succeeded() && caution.isEmpty() && !(job_.isCertified() && job_.isTestPending()))
    verdict.tone = job_.isMeasured() ? Standing::Measured : Standing::Certified;
  return verdict;
}

QString DesignVerdict::levels() const {
  const std::optional<Levels> levels = job_.levels();
  if (!levels) return job_.levelsAreToCome() ? tr("Finding the levels…") : QString();
  if (!levels->total) return {};
  QString count = levelsHeadline(*levels->total);
  if (levels->measured) return tr("%1, measured and not proven").arg(count);
  if (!job_.isCurrent() || job_.found()->isFinal) return count;
  return (job_.busy() ? tr("%1 so far") : tr("%1 (unfinished)")).arg(count);
}

QString DesignVerdict::refusal() const {
  if (job_.state() == DesignJob::State::Failed && !job_.isCurrent())
    return job_.failure().toHtmlEscaped();
  if (!job_.isCurrent() || job_.succeeded()) return {};
  return failureText(designFailure(job_.found()->result, *job_.found()->request.samples));
}

QString DesignVerdict::headline() const {
  if (job_.isCertified()) {
    const DesignRequest& request = job_.found()->request;
    const QString scope =
        certifiedFor(request.reading.boxOrigin ? request.wholeBox.get() : nullptr, *request.samples,
                     job_.found()->result.design.covered.size());
    if (job_.isTestPending()) return describePendingTest(scope);
    return job_.warning() ? tr("⚠ %1 only").arg(scope) : "✔ " + scope;
  }
  if (job_.isMeasured()) return describeMeasured(job_.warning().has_value());
  if (job_.isCurrent() || job_.state() == DesignJob::State::Failed)
    return job_.measures() ? tr("✘ No measured design") : tr("✘ Not certified");
  return job_.found() ? standingName(Standing::OutOfDate) : tr("No design yet");
}

QString DesignVerdict::describePendingTest(const QString& scope) {
  return tr("◐ %1; test data not yet checked").arg(scope);
}

QString DesignVerdict::describeMeasured(bool hasWarning) {
  return hasWarning ? tr("⚠ Measured, and not proven") : tr("◇ Measured, and not proven");
}

QStringList DesignVerdict::account() const {
  if (!job_.isCurrent())
    return {pending(), job_.found() ? tr("The faded plots belong to earlier parameters.") : ""};
  if (!job_.succeeded()) return {refusal()};
  const DesignResult& result = job_.found()->result;
  QString price = cost();
  if (const auto shared = std::ranges::count(result.sharedLayers, true); shared > 0)
    price += ' ' + tr("Layers with one shared range: %1.").arg(shared);
  return {job_.isMeasured() ? measurement() : guarantee(), price,
          result.verdict.estimate.usedCheaperBounds ? cheaperBoundsNote() : ""};
}

QString DesignVerdict::pending() const {
  switch (job_.state()) {
    case DesignJob::State::Idle:
      return tr("Open a network and samples to design their polynomials.");
    case DesignJob::State::Designing:
      if (job_.measures()) return tr("Running polynomials on the samples…");
      return job_.isCertified() ? tr("Looking for a better design with tighter bounds…")
                                : tr("Designing and proving the polynomials…");
    case DesignJob::State::Comparing:
    case DesignJob::State::Testing:
      return tr("Running the polynomial network on the held-out samples…");
    case DesignJob::State::Stopped:
      return tr("Stopped. Press Restart, or change a parameter.");
    case DesignJob::State::Failed:
      return tr("Failed: %1").arg(job_.failure().toHtmlEscaped());
  }
  return {};
}

QString DesignVerdict::guarantee() const {
  const FoundDesign& found = *job_.found();
  const Design& design = found.result.design;
  const std::size_t used = found.request.sampleCount;
  const std::size_t leftOut = used - design.covered.size();
  const QString exception =
      leftOut == 0 ? QString()
                   : tr("%1 <b>except the costliest %2</b>").arg("%1", formatCount(leftOut));
  const QString inputs =
      found.request.reading.boxOrigin
          ? coveredInputs(*found.request.wholeBox)
          : coveredInputs(*found.request.samples, used, exception, design.options.region);
  const double tolerance = design.options.outputTolerance;
  QString claim =
      design.options.depthLimit
          ? tr("Within the depth limit, no output of the polynomial network errs by more than "
               "<b>%1</b>, for %2.")
                .arg(formatBound(tolerance), inputs)
          : tr("No output of the polynomial network errs by more than <b>%1</b> "
               "(δ<sub>y</sub> = %2), for %3.")
                .arg(formatBound(found.result.verdict.provenError.value_or(tolerance)),
                     formatExactly(tolerance), inputs);
  if (const std::optional<double> worst = found.result.worstFoundError)
    claim += ' ' + tr("The worst error found is %1.").arg(formatLowerBound(*worst));
  if (design.options.noiseReserve == 0) return claim;
  return claim + ' ' +
         tr("That allows for noise of %1 in each activation.")
             .arg(formatExactly(design.options.noiseReserve));
}

QString DesignVerdict::measurement() const {
  const FoundDesign& found = *job_.found();
  const DesignOptions& options = found.result.design.options;
  QString inputs = coveredInputs(*found.request.samples, found.request.sampleCount, {}, {});
  if (options.region.radius > 0) inputs = tr("%1 and one corner of each one's region").arg(inputs);
  return tr("On %1, the largest error of an output is <b>%2</b> (δ<sub>y</sub> = %3).")
             .arg(inputs, formatBound(found.result.measurement.value().error),
                  options.depthLimit ? formatBound(options.outputTolerance)
                                     : formatExactly(options.outputTolerance)) +
         ' ' + failureText({cause::OnlyMeasured()});
}

QString DesignVerdict::cost() const {
  const FoundDesign& found = *job_.found();
  const Network& network = *found.request.network;
  const DesignCost cost = designCost(network, found.result.design);
  const std::optional<int> bootstraps =
      countBootstraps(network, found.result.design, job_.levelsBetween());
  return tr("Levels with the linear layers: <b>%1</b>. Multiplications: <b>%2</b>.")
             .arg(cost.depthWithLinear)
             .arg(cost.multiplications) +
         ' ' +
         (bootstraps ? tr("Bootstraps if one is due every %1 levels: <b>%2</b>.")
                           .arg(job_.levelsBetween())
                           .arg(*bootstraps)
                     : tr("This design needs at least %1 levels per bootstrap.")
                           .arg(leastLevelsBetween(found.result.design)));
}

QString DesignVerdict::holdout() const {
  if (!job_.succeeded()) return {};
  if (!job_.found()->isFinal) return pending();
  if (!job_.holdout()) return withoutHoldout();
  if (!job_.report()) return pending();
  const HoldoutReport& report = *job_.report();
  QString text =
      tr("Measured on %1 held-out samples: <b>%2</b> escape an interval and <b>%3</b> exceed "
         "δ<sub>y</sub>. With %4 % confidence each, those rates are at most %5 % and %6 %.")
          .arg(report.count)
          .arg(report.escaped)
          .arg(report.exceeded)
          .arg(formatNumber(100 * HoldoutReport::kConfidence),
               formatBound(100 * report.escapeRateBound),
               formatBound(100 * report.exceedRateBound));
  if (!job_.isHoldoutUnseen()) {
    text = tr("Measured on %1 samples that the network may have been trained on: <b>%2</b> escape "
              "an interval and <b>%3</b> exceed δ<sub>y</sub>.")
               .arg(report.count)
               .arg(report.escaped)
               .arg(report.exceeded);
  }
  // Where no other input can occur there is no rate to estimate, and the samples that chose a box
  // are no test of it.
  const DesignRequest& request = job_.found()->request;

  if ((request.coversEveryInput() || job_.testSetChoseTheBox()) && !job_.warning()) {
    text = (!job_.isHoldoutUnseen() ? tr("On the %1 samples the largest error is %2.")
                                    : tr("On %1 test samples the largest error is %2."))
               .arg(report.count)
               .arg(formatNumber(report.largestError));
    if (!request.coversEveryInput()) text += ' ' + withoutHoldout();
  }
  if (!report.accuracyBefore || !report.accuracyAfter) return text;
  return text + ' ' + accuracies(*report.accuracyBefore, *report.accuracyAfter);
}

QString DesignVerdict::accuracies(double before, double after) {
  return tr("Accuracy: %1 % before, %2 % after.")
      .arg(QLocale().toString(100 * before, 'f', 2), QLocale().toString(100 * after, 'f', 2));
}

QString DesignVerdict::withoutHoldout() const {
  if (job_.found()->request.coversEveryInput()) return {};
  QString text = job_.isMeasured() ? tr("To test it on unseen inputs, use File ▸ Open Test Data.")
                                   : tr("Other inputs have no guarantee. To measure how they fare, "
                                        "use File ▸ Open Test Data.");
  const std::optional<EscapeEstimate>& estimate = job_.found()->result.escapeEstimate;
  if (!estimate || estimate->count < 2) return text;
  const QString rate = estimate->escaped == 0 ? tr("below %1 %") : tr("about %1 %");
  return tr("Estimated escape rate: <b>%1</b>, as %2 of the %3 samples escape a design on the "
            "rest.")
             .arg(rate.arg(formatNumber(100 * estimate->shownRate())),
                  formatCount(estimate->escaped), formatCount(estimate->count)) +
         ' ' + text;
}

QString DesignVerdict::warning() const {
  std::optional<Failure> failure = job_.warning();
  if (!failure) return {};
  // Those that were found to work are buttons.
  const auto& whole = job_.wholeBoxCost();
  const bool boxHelps = whole && whole->depth && !job_.found()->request.wholeBox->leavesOutInputs();
  if (!job_.remedies().empty() || boxHelps) failure->remedies.clear();
  std::erase(failure->remedies, Remedy::EveryInput);
  return warningText(failureText(*failure));
}

}  // namespace ligar
