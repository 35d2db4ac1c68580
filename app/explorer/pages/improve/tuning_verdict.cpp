#include "app/explorer/pages/improve/tuning_verdict.h"

#include "app/explorer/model/tune_job.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

QString inPercent(double share) {
  return formatNumber(100 * share);
}

QString originalCost(const TuneRun& run) {
  const std::optional<int>& levels = run.result.before.cost.depth;
  return levels ? QObject::tr("The original takes %1 on this box.").arg(levelCount(*levels))
                : QObject::tr("The original has no design on this box.");
}

QString tuningProgress(const TuneRun& run) {
  const std::vector<training::Epoch>& epochs = run.history.epochs;
  QString text = QObject::tr("Epoch %1 of %2, on %3 samples.")
                     .arg(formatCount(std::min(epochs.size() + 1, run.plannedEpochs())),
                          formatCount(run.plannedEpochs()), formatCount(run.data->training.size()));
  const auto latest = std::find_if(epochs.rbegin(), epochs.rend(),
                                   [](const training::Epoch& epoch) { return epoch.levels; });
  if (latest == epochs.rend()) return text;
  return text + ' ' +
         QObject::tr("The latest design took %1.").arg(levelCount(latest->levels.value_or(0)));
}

QString tunedCertificate(const TuneRun& run) {
  const std::optional<double>& error = run.result.after.cost.error;
  if (!error) return QObject::tr("No design was found for the tuned network.");
  const TuneRequest& request = run.request;
  const QString inputs = request.onBox.box ? coveredInputs(*request.inputs.wholeBox)
                                           : QObject::tr("every input in the box");
  return QObject::tr(
             "For %1, its polynomials keep every output within <b>%2</b> of the <b>tuned</b> "
             "network’s.")
      .arg(inputs, formatBound(*error));
}

QString tunedLikeness(const TuneRun& run) {
  const training::TuningResult& result = run.result;
  const QString count = formatCount(run.data->test.size());
  QStringList sentences{
      QObject::tr("<b>It is a new network</b>: nothing is proven about its distance from the "
                  "original.")};
  if (result.before.accuracy && result.after.accuracy) {
    sentences << QObject::tr("It gets %1 % of %2 test samples right, and the original %3 %.")
                     .arg(inPercent(*result.after.accuracy), count,
                          inPercent(*result.before.accuracy));
  }
  if (result.agreement.sameClass) {
    sentences << QObject::tr("They choose the same class for %1 %.")
                     .arg(inPercent(*result.agreement.sameClass));
  } else {
    sentences << QObject::tr(
                     "On %1 test samples, their outputs differ by %2 (root mean square), and by up "
                     "to %3.")
                     .arg(count, formatNumber(result.agreement.typicalDifference),
                          formatNumber(result.agreement.largestDifference));
  }
  return sentences.join(' ');
}

VerdictText finishedVerdict(const TuneRun& run) {
  const training::TuningResult& result = run.result;
  VerdictText verdict{.headline = result.succeeded() ? QObject::tr("✔ Tuned and certified")
                                  : result.fits() ? QObject::tr("✘ Much worse than the original")
                                                  : QObject::tr("✘ Levels not reached"),
                      .tone = result.succeeded() ? Standing::Certified : Standing::Provisional,
                      .paragraphs = {originalCost(run), tunedCertificate(run), tunedLikeness(run)}};
  if (result.after.cost.depth) verdict.cost = levelsHeadline(*result.after.cost.depth);
  if (result.testSamplesOutsideBox > 0) {
    verdict.paragraphs << warningText(
        QObject::tr("Test samples outside the box, which have no guarantee: %1.")
            .arg(formatCount(result.testSamplesOutsideBox)));
  }
  if (const std::vector<int>& rare = result.agreement.rareClasses; !rare.empty()) {
    const std::vector<std::string>& names = run.request.inputs.network->classes;
    QStringList listed;
    for (const int label : rare)
      listed << (names.empty() ? QString::number(label) : QString::fromStdString(names[label]));
    verdict.paragraphs << warningText(QObject::tr("Classes with too few samples to judge: %1.")
                                          .arg(listed.join(", ").toHtmlEscaped()));
  }
  if (result.isMuchWorse()) {
    verdict.paragraphs << warningText(QObject::tr(
        "It does much worse than the original. Give it more levels, epochs or samples."));
  }
  return verdict;
}

VerdictText verdictOnRun(const TuneJob& job, const TuneRun& run) {
  if (run.finished()) return finishedVerdict(run);
  if (run.result.training.outcome == training::Outcome::Diverged) {
    return {QObject::tr("✘ Diverged"),
            Standing::Provisional,
            {},
            {QObject::tr("Try a smaller learning rate, under More.")}};
  }
  return {job.busy() ? QObject::tr("Tuning…") : QObject::tr("Stopped"),
          Standing::Provisional,
          {},
          {originalCost(run), tuningProgress(run)}};
}

VerdictText verdictOnJob(const TuneJob& job) {
  if (job.stage() == TuneJob::Stage::Preparing) {
    return {.headline = QObject::tr("Preparing…"),
            .paragraphs = {QObject::tr("Reading the data, and finding what the original takes.")}};
  }
  const std::optional<TuneRun>& run = job.run();
  if (!run) {
    return {.headline = QObject::tr("Not tuned yet"),
            .paragraphs = {
                job.request()
                    ? QObject::tr("Tuning trains the open network on until its design for "
                                  "the whole box fits the levels. Choose them, and press Tune.")
                    : QObject::tr("Tuning needs a network, and samples or a box.")}};
  }
  VerdictText verdict = verdictOnRun(job, *run);
  if (job.resultIsOpen()) {
    verdict.paragraphs << QObject::tr("The tuned network is now the open one.");
  } else if (!job.isCurrent()) {
    verdict.headline = standingName(Standing::OutOfDate);
    verdict.tone = Standing::OutOfDate;
    verdict.cost.clear();
    verdict.paragraphs = {
        QObject::tr("The network or the settings have changed. This tuning of %1 "
                    "stays until you press Tune.")
            .arg(QString::fromStdString(run->request.inputs.network->source.name).toHtmlEscaped())};
  }
  return verdict;
}

}  // namespace

VerdictText tuningVerdict(const TuneJob& job) {
  VerdictText verdict = verdictOnJob(job);
  verdict.advises = false;
  return verdict;
}

}  // namespace ligar
