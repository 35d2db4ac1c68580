#include "app/explorer/pages/improve/tune_pane.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>

#include "app/explorer/pages/improve/tune_controls.h"
#include "app/explorer/pages/improve/tuning_verdict.h"
#include "app/explorer/pages/improve/uld_buttons.h"
#include "core/numeric/input_error.h"
#include "widgets/controls/message_bar.h"
#include "widgets/export/export_file.h"
#include "widgets/figures/comparison_figure.h"
#include "widgets/figures/tuning_figures.h"

namespace ligar {

TunePane::TunePane(Workspace& workspace)
    : Page(workspace, "tunePane", tr("Tune This Network")),
      job_(workspace.tuner),
      controls_(new TuneControls(job_.settings, this)),
      problem_(new MessageBar(this)),
      bar_(newTrainingBar("tuneProgress", this)),
      tune_(pushButton("tuneStart", tr("Tune"), tr("Trains a copy of the open network"), this)),
      stop_(pushButton("tuneStop", tr("Stop"), tr("Stops, and keeps what has been learnt"), this)),
      resume_(pushButton("tuneResume", tr("Resume"), tr("Goes on from where it stopped"), this)),
      save_(
          pushButton("tuneSave", tr("Save Model…"), tr("Writes the finished model as ONNX"), this)),
      open_(pushButton("tuneOpen", tr("Open Tuned Network"),
                       tr("Makes it the open network, with the original pinned beside it"), this)),
      ranges_(new PlotWidget(this, "tuneRangePlot")),
      quality_(new PlotWidget(this, "tuneQualityPlot")),
      roads_(new PlotWidget(this, "tuneRoadsPlot")) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 4, 0, 0);
  layout->addWidget(controls_);
  layout->addWidget(problem_);
  layout->addLayout(addButtons());
  QSplitter* columns =
      splitter(Qt::Horizontal, {splitter(Qt::Vertical, {ranges_, quality_}), roads_});
  columns->setSizes({4'000, 6'000});
  layout->addWidget(columns, 1);

  // Reports that queue up behind a slow redraw lead to one more, not to one each.
  redrawTimer_.setSingleShot(true);
  connect(&redrawTimer_, &QTimer::timeout, this, &TunePane::refresh);
  const auto follow = [this] {
    if (job_.stage() == TuneJob::Stage::Preparing) problem_->hide();
    refreshButtons();
    emit verdictChanged();
    if (!redrawTimer_.isActive()) redrawTimer_.start();
  };
  connect(&job_, &TuneJob::changed, this, follow);
  connect(controls_, &TuneControls::changed, this, follow);
  connect(&job_, &TuneJob::settingsChanged, controls_, &TuneControls::refresh);
  connect(&job_, &TuneJob::failed, problem_, &MessageBar::showMessage);
}

QLayout* TunePane::addButtons() {
  auto* row = new QHBoxLayout;
  for (QPushButton* button : {tune_, stop_, resume_}) row->addWidget(button);
  row->addWidget(bar_, 1);
  row->addStretch();
  for (QPushButton* button : {save_, open_}) row->addWidget(button);
  connect(tune_, &QPushButton::clicked, this, &TunePane::tune);
  connect(stop_, &QPushButton::clicked, &job_, &TuneJob::stop);
  connect(resume_, &QPushButton::clicked, &job_, &TuneJob::resume);
  connect(save_, &QPushButton::clicked, this, &TunePane::saveModel);
  connect(open_, &QPushButton::clicked, this, &TunePane::openModel);
  return row;
}

VerdictText TunePane::verdict() const {
  return tuningVerdict(job_);
}

void TunePane::showEvent(QShowEvent* event) {
  const Inputs& inputs = workspace_.document.inputs();
  const auto isExample = [&](InputRole role) {
    return inputs.sources.parts.at(role).isFromExample();
  };
  if (inputs.complete() && !std::exchange(job_.wasShown, true) && isExample(InputRole::Network) &&
      isExample(InputRole::Samples))
    job_.tune();
  Page::showEvent(event);
}

void TunePane::tune() {
  if (!job_.hasUnsavedModel()) return job_.tune();
  askAboutUnsavedModel(window(), [&job = job_](bool discard) {
    if (discard) job.tune();
  });
}

void TunePane::saveModel() {
  askAndSave(window(), QString::fromStdString(job_.run().value().fileName()), {"ONNX (*.onnx)"},
             [&job = job_](const std::filesystem::path& path) { job.save(path); });
}

void TunePane::openModel() {
  try {
    workspace_.openTunedNetwork();
  } catch (const InputError& error) {
    problem_->showMessage(error.what());
  }
}

void TunePane::refreshButtons() {
  const std::optional<TuneRun>& run = job_.run();
  const bool tuning = job_.stage() == TuneJob::Stage::Tuning;
  const bool settled = !tuning && job_.stage() != TuneJob::Stage::Preparing;
  showTrainingProgress(*bar_, job_.busy(),
                       tuning && run ? std::optional(run->history.epochsDone() /
                                                     static_cast<double>(run->plannedEpochs()))
                                     : std::nullopt);
  tune_->setEnabled(settled && job_.request());
  stop_->setEnabled(job_.busy());
  resume_->setEnabled(job_.canResume());
  save_->setEnabled(settled && run && run->finished());
  open_->setEnabled(save_->isEnabled() && !job_.resultIsOpen());
}

void TunePane::redraw() {
  refreshButtons();
  const TuneRun nothing;
  const std::optional<TuneRun>& latest = job_.run();
  const TuneRun& run = latest ? *latest : nothing;
  const QString none = job_.busy() ? tr("Computing…") : tr("Press Tune");
  const bool hasLabels = run.data && !run.data->test.labels.empty();
  present(*ranges_, rangeHistoryFigure(run.history, run.plannedEpochs()), none);
  present(*quality_, tuningQualityFigure(run.history, run.plannedEpochs(), run.result), none);
  present(*roads_, comparisonFigure(run.comparison),
          !latest     ? none
          : hasLabels ? tr("Follows when training has finished")
                      : tr("The test samples have no labels"));
}

void TunePane::present(PlotWidget& plot, Figure figure, const QString& whyEmpty) {
  if (const std::optional<TuneRun>& run = job_.run()) {
    const ExportParameters parameters = run->describe();
    figure.parameters.insert(figure.parameters.begin(), parameters.begin(), parameters.end());
    const std::optional<TuneRequest> wanted = job_.request();
    // Earlier attempts stay in the plot of the roads, whatever the levels are now.
    const bool holds =
        job_.resultIsOpen() ||
        (&plot == roads_ ? wanted && wanted->hasSameGround(run->request) : job_.isCurrent());
    const Standing standing = run->finished() ? Standing::Measured : Standing::Provisional;
    figure.mark(holds ? standing : Standing::OutOfDate);
  }
  figure.placeholder = whyEmpty;
  plot.setFigure(std::move(figure));
}

}  // namespace ligar
