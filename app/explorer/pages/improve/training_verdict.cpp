#include "app/explorer/pages/improve/training_verdict.h"

#include "widgets/wording.h"

namespace ligar {

VerdictText TrainingVerdict::text() const {
  VerdictText verdict{.headline = headline(), .paragraphs = {account()}, .advises = false};
  const std::optional<UldRun>& run = job_.run();
  if (!run || isOutOfDate() || job_.stage() == UldJob::Stage::Loading) return verdict;
  const bool finished = run->endedAs(training::Outcome::Finished);
  verdict.tone = finished ? Standing::Measured : Standing::Provisional;
  if (finished && run->result->model.levels)
    verdict.cost = levelsHeadline(*run->result->model.levels);
  return verdict;
}

QString TrainingVerdict::headline() const {
  if (job_.stage() == UldJob::Stage::Loading) return tr("Preparing…");
  if (job_.stage() == UldJob::Stage::Training) return tr("Training…");
  if (!job_.run()) return tr("No model yet");
  if (isOutOfDate()) return standingName(Standing::OutOfDate);
  if (job_.run()->endedAs(training::Outcome::Diverged)) return tr("✘ Diverged");
  return job_.run()->endedAs(training::Outcome::Finished) ? tr("◇ Trained and measured")
                                                          : tr("Stopped");
}

QString TrainingVerdict::account() const {
  if (job_.stage() == UldJob::Stage::Loading) return tr("Reading the data and building the model.");
  if (!job_.run()) return tr("Choose data and a model, and press Train.");
  const UldRun& run = *job_.run();
  QStringList sentences{run.endedAs(training::Outcome::Finished)   ? achievement(run)
                        : run.endedAs(training::Outcome::Diverged) ? divergence(run)
                                                                   : progress(run)};
  if (isOutOfDate()) {
    sentences << (job_.canResume(chosen_)
                      ? tr("The settings have changed: Resume applies them to this model, and "
                           "Train starts a new one.")
                      : tr("The settings have changed. This model stays until you press Train."));
  } else if (job_.stage() == UldJob::Stage::Comparing) {
    sentences << tr("For comparison, LiGAR is converting a ReLU network on the same data…");
  }
  return sentences.join(' ');
}

QString TrainingVerdict::progress(const UldRun& run) {
  const std::size_t planned = run.request.options.epochs;
  const std::vector<training::Epoch>& epochs = run.history.epochs;
  QString text = tr("Epoch %1 of %2, on %3 samples.")
                     .arg(formatCount(std::min(epochs.size() + 1, planned)), formatCount(planned),
                          formatCount(run.data->training.size()));
  if (epochs.empty()) return text;
  return text + ' ' +
         tr("The latest test accuracy is %1 %.")
             .arg(formatNumber(100 * epochs.back().test.accuracy));
}

QString TrainingVerdict::achievement(const UldRun& run) {
  const std::optional<int>& levels = run.result->model.levels;
  const QString sentence =
      levels ? tr("%1 gets <b>%2 %</b> of %3 test samples right and needs <b>%4 Lattigo levels</b> "
                  "beside its linear layers; no error bound is proven for it.")
             : tr("%1 gets <b>%2 %</b> of %3 test samples right; it is not polynomial, and no "
                  "error bound is proven for it.");
  const QString text =
      sentence.arg(QString::fromStdString(run.request.options.model.name),
                   formatNumber(100 * run.result->checkpoint.epochs.back().test.accuracy),
                   formatCount(run.data->test.size()));
  return levels ? text.arg(*levels) : text;
}

QString TrainingVerdict::divergence(const UldRun& run) const {
  const std::size_t whole = run.result->checkpoint.epochs.size();
  QStringList sentences{tr("Training diverged in epoch %1.").arg(whole + 1)};
  if (const auto& norm = run.result->divergence.norm) {
    sentences << tr("In layer <b>%1</b>, <i>v</i> reached <b>%2</b>; up to %3 is safe.")
                     .arg(QString::fromStdString(norm->layer).toHtmlEscaped(),
                          std::isfinite(norm->largest) ? formatNumber(norm->largest) : "∞",
                          formatExactly(run.request.options.model.polynomial.k));
  }
  if (!isOutOfDate()) {
    sentences << tr(
        "Resume goes on from the last good checkpoint. "
        "Unless you change a setting first, it takes a tenth of the learning rate.");
  }
  return sentences.join(' ');
}

}  // namespace ligar
