#include "app/explorer/pages/parts/encryption_verdict.h"

#include "app/explorer/model/workspace.h"
#include "app/explorer/pages/parts/design_verdict.h"
#include "core/encryption/admission.h"
#include "widgets/wording.h"

namespace ligar {

using encryption::NoiseVerdict;

EncryptionVerdict::EncryptionVerdict(const Workspace& workspace)
    : workspace_(workspace), job_(workspace.encryption) {}

VerdictText EncryptionVerdict::text() const {
  VerdictText verdict = DesignVerdict(workspace_.design).text();
  if (!workspace_.design.succeeded()) return verdict;
  // The guarantee stays, with any warning about other inputs.
  verdict.paragraphs = verdict.paragraphs.first(workspace_.design.warning() ? 2 : 1);
  const encryption::Schedule* schedule = job_.schedule();
  if (schedule == nullptr) {
    verdict.paragraphs.prepend(
        job_.isCurrent()
            ? warningText(tr("This design cannot run encrypted.") + ' ' +
                          QString::fromStdString(job_.plan()->obstacle).toHtmlEscaped())
            : tr("Planning the encrypted run…"));
    if (job_.isCurrent()) verdict.tone = Standing::Provisional;
    return verdict;
  }
  if (schedule->verdict() != NoiseVerdict::Fits) {
    verdict.tone = Standing::Provisional;
    verdict.headline = tr("✘ CKKS cannot carry this design");
    verdict.paragraphs.prepend(noise());
    return verdict;
  }
  const encryption::RunCost cost = job_.costOf(*schedule);
  verdict.cost = tr("<big><big><b>≈ %1 · %2</b></big></big>")
                     .arg(formatSeconds(cost.secondsFor(1)), formatGigabytes(cost.peakBytes()));
  verdict.paragraphs = QStringList{measurement(), parameters(), noise()} + verdict.paragraphs;
  return verdict;
}

void EncryptionVerdict::amend(VerdictText& verdict) const {
  const encryption::Schedule* schedule = job_.schedule();
  if (schedule == nullptr) {
    if (job_.isCurrent())
      verdict.paragraphs << warningText(tr("This design cannot run encrypted."));
    return;
  }
  if (schedule->verdict() != NoiseVerdict::Fits) {
    verdict.tone = Standing::Provisional;
    return verdict.paragraphs.prepend(noise());
  }
  const encryption::RunCost cost = job_.costOf(*schedule);
  verdict.paragraphs << tr("Encrypted, a sample takes about <b>%1</b> and <b>%2</b>.")
                            .arg(formatSeconds(cost.secondsFor(1)),
                                 formatGigabytes(cost.peakBytes()));
}

QString EncryptionVerdict::noise() const {
  const encryption::Schedule& schedule = *job_.schedule();
  const QString estimate = formatNumber(schedule.noise);
  const QString slack = formatLowerBound(std::max(schedule.budget.slack(), 0.0));
  if (schedule.verdict() == NoiseVerdict::Fits) {
    return tr("The noise is estimated at <b>%1</b>, within the %2 that the polynomials leave of "
              "δ<sub>y</sub>. No proof covers it.")
        .arg(estimate, slack);
  }
  if (schedule.verdict() == NoiseVerdict::Tight) {
    return warningText(tr("The noise is estimated at %1. With the rounding of the results, that "
                          "exceeds the %2 that the polynomials leave of δ<sub>y</sub>.")
                           .arg(estimate, slack));
  }
  return warningText(
      tr("CKKS cannot carry these polynomials: its estimated noise does not fit within "
         "δ<sub>y</sub>. Raise δ<sub>y</sub>, cover fewer inputs, or tune the "
         "network."));
}

QString EncryptionVerdict::parameters() const {
  const encryption::Schedule& schedule = *job_.schedule();
  const QString basis = job_.isCalibrated()
                            ? tr("Estimated for one sample on this machine, with the keys.")
                            : tr("Estimated for one sample on a typical machine, with the keys.");
  return basis + ' ' +
         tr("128-bit CKKS in a ring of 2<sup>%1</sup>. Levels with the linear layers: <b>%2</b>. "
            "Bootstraps: <b>%3</b>.")
             .arg(schedule.parameters.ring.logDegree)
             .arg(schedule.circuit.depth())
             .arg(schedule.bootstraps());
}

QString EncryptionVerdict::measurement() const {
  const std::optional<Rehearsal>& rehearsal = job_.rehearsal();
  if (!rehearsal || !rehearsal->finished || rehearsal->plan != job_.plan()) return {};
  const encryption::EncryptedRun& run = rehearsal->run;
  const double error = encryption::largestDifference(run.outputs, rehearsal->original);
  const QString text =
      tr("Sample %1 took <b>%2</b> and %3. Measured: its noise is <b>%4</b>, and its outputs "
         "are "
         "within <b>%5</b> of the open network's.")
          .arg(formatCount(rehearsal->sample + 1), formatSeconds(run.totalSeconds),
               formatGigabytes(run.peakBytes),
               formatNumber(encryption::largestDifference(run.outputs, rehearsal->polynomial)),
               formatBound(error));
  return error <= job_.schedule()->budget.tolerance
             ? text
             : text + ' ' + warningText(tr("That is above δ<sub>y</sub>."));
}

}  // namespace ligar
