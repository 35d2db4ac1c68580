#include "app/explorer/pages/improve/uld_buttons.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <cmath>

#include "app/explorer/model/uld_job.h"
#include "app/explorer/pages/improve/uld_controls.h"
#include "core/support/files.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/export/export_file.h"

namespace ligar {
namespace {

using training::Outcome;
using Stage = UldJob::Stage;

constexpr int kBarSteps = 1000;
/// Training is deterministic, so the same learning rate would diverge again.
constexpr double kRateReduction = 10;

QString checkpointFilter() {
  return UldButtons::tr("LiGAR checkpoints (*.checkpoint)");
}

}  // namespace

void askAboutUnsavedModel(QWidget* window, const std::function<void(bool)>& then) {
  QMessageBox* box =
      newWarning(window, "unsavedModelQuestion", UldButtons::tr("Unsaved Work"),
                 UldButtons::tr("The model on the Improve page is not saved. Discard it?"),
                 QMessageBox::Discard | QMessageBox::Cancel);
  QObject::connect(box, &QDialog::finished, window,
                   [then](int button) { then(button == QMessageBox::Discard); });
  box->open();
}

QProgressBar* newTrainingBar(const char* name, QWidget* parent) {
  auto* bar = new QProgressBar(parent);
  bar->setObjectName(name);
  bar->setAccessibleName(UldButtons::tr("Progress of the training"));
  bar->setTextVisible(false);
  // It gives way to long translations.
  bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  bar->setMaximumSize(160, parent->fontMetrics().height());
  return bar;
}

void showTrainingProgress(QProgressBar& bar, bool busy, std::optional<double> share) {
  bar.setVisible(busy);
  bar.setMaximum(share ? kBarSteps : 0);
  if (share) bar.setValue(qRound(kBarSteps * *share));
}

UldButtons::UldButtons(UldJob& job, UldControls& controls, QWidget* parent)
    : QWidget(parent),
      job_(job),
      controls_(controls),
      row_(new QHBoxLayout(this)),
      bar_(newTrainingBar("uldProgress", this)),
      train_(addButton("uldTrain", tr("Train"),
                       tr("Trains a new model with these settings, in place of the present one"),
                       &UldButtons::train)),
      stop_(addButton("uldStop", tr("Stop"), tr("Stops, and keeps what has been learnt"),
                      &UldButtons::stop)),
      resume_(addButton("uldResume", tr("Resume"),
                        tr("Goes on with this model. The epochs, learning rate, penalties and "
                           "dropout may change first."),
                        &UldButtons::resume)),
      saveModel_(addButton("uldSaveModel", tr("Save Model…"),
                           tr("Writes the finished model as ONNX"), &UldButtons::saveModel)),
      saveCheckpoint_(addButton("uldSaveCheckpoint", tr("Save Checkpoint…"),
                                tr("Writes all that training needs to go on later"),
                                &UldButtons::saveCheckpoint)),
      openCheckpoint_(addButton("uldOpenCheckpoint", tr("Open Checkpoint…"),
                                tr("Goes on from a checkpoint. Choose its data first."),
                                &UldButtons::openCheckpoint)) {
  row_->setContentsMargins({});
  row_->insertStretch(row_->indexOf(saveModel_));
  row_->insertWidget(row_->indexOf(resume_) + 1, bar_, 1);
}

QPushButton* UldButtons::addButton(const char* name, const QString& label, const QString& help,
                                   void (UldButtons::*action)()) {
  QPushButton* button = pushButton(name, label, help, this);
  row_->addWidget(button);
  connect(button, &QPushButton::clicked, this, action);
  return button;
}

void UldButtons::replaceModel(const std::function<void()>& replace) {
  if (!job_.hasUnsavedModel()) return replace();
  askAboutUnsavedModel(window(), [replace](bool discard) {
    if (discard) replace();
  });
}

void UldButtons::train() {
  replaceModel([this] { job_.train(controls_.request()); });
}

void UldButtons::stop() {
  job_.stop();
}

void UldButtons::resume() {
  if (job_.run()->endedAs(Outcome::Diverged) && job_.run()->request == controls_.request()) {
    training::TrainingOptions options = controls_.request().options;
    options.learningRate /= kRateReduction;
    controls_.setOptions(options);
  }
  job_.resume(controls_.request());
}

void UldButtons::saveModel() {
  askAndSave(window(), QString::fromStdString(job_.run()->request.options.model.name) + ".onnx",
             {"ONNX (*.onnx)"},
             [this, result = job_.run()->result](const std::filesystem::path& path) {
               writeFile(path, result->model.onnx);
               job_.markSaved(result);
             });
}

void UldButtons::saveCheckpoint() {
  askAndSave(
      window(), QString::fromStdString(job_.run()->request.options.model.name) + ".checkpoint",
      {checkpointFilter()}, [this, result = job_.run()->result](const std::filesystem::path& path) {
        writeFile(path, training::checkpointBytes(result->checkpoint), FileRole::Checkpoint);
        job_.markSaved(result);
      });
}

void UldButtons::openCheckpoint() {
  QFileDialog* dialog = newFileDialog(window(), tr("Open a Checkpoint"), "checkpoints");
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->setNameFilters({checkpointFilter(), tr("All files (*)")});
  connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
    replaceModel([=, this] { job_.open(toPath(file), controls_.request().data); });
  });
  dialog->open();
}

void UldButtons::refresh() {
  const std::optional<UldRun>& run = job_.run();
  const bool training = job_.stage() == Stage::Training;
  showTrainingProgress(*bar_, job_.busy(),
                       training && run
                           ? std::optional(run->history.epochsDone() /
                                           static_cast<double>(run->request.options.epochs))
                           : std::nullopt);
  const bool settled = !training && job_.stage() != Stage::Loading;
  train_->setEnabled(settled);
  stop_->setEnabled(job_.busy());
  resume_->setEnabled(job_.canResume(controls_.request()));
  saveModel_->setEnabled(run && run->endedAs(Outcome::Finished));
  saveCheckpoint_->setEnabled(run && run->result);
  openCheckpoint_->setEnabled(settled);
}

}  // namespace ligar
