#include "app/explorer/pages/improve/uld_training_pane.h"

#include <QBoxLayout>
#include <QSplitter>

#include "app/explorer/model/workspace.h"
#include "app/explorer/pages/improve/training_verdict.h"
#include "app/explorer/pages/improve/uld_buttons.h"
#include "app/explorer/pages/improve/uld_controls.h"
#include "core/training/models/model_kinds.h"
#include "widgets/controls/message_bar.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/figures/comparison_figure.h"
#include "widgets/plot/plot_widget.h"

namespace ligar {
namespace {

/// A finished model is shown on the test set, and a diverged one with the norm that is to blame.
Figure varianceFigure(const UldRun& run) {
  const bool finished = run.endedAs(training::Outcome::Finished);
  std::vector<training::NormReading> norms =
      finished ? run.result->checkpoint.epochs.back().norms : run.history.readings.norms;
  if (run.endedAs(training::Outcome::Diverged) && run.result->divergence.norm) {
    const training::NormReading& blamed = *run.result->divergence.norm;
    std::ranges::replace_if(
        norms, [&](const training::NormReading& norm) { return norm.layer == blamed.layer; },
        blamed);
  }
  Figure figure = safeRegionFigure(norms, run.request.options.model.polynomial.k);
  if (!norms.empty()) {
    figure.note = finished ? UldTrainingPane::tr("on the test set")
                           : UldTrainingPane::tr("on the latest batch");
  }
  return figure;
}

}  // namespace

UldTrainingPane::UldTrainingPane(Workspace& workspace)
    : Page(workspace, "uldTrainingPane", tr("Train ULD-Net")),
      job_(workspace.trainer),
      controls_(new UldControls(workspace.document, job_.draft, this)),
      buttons_(new UldButtons(job_, *controls_, this)),
      loss_(new PlotWidget(this, "uldLossPlot")),
      accuracy_(new PlotWidget(this, "uldAccuracyPlot")),
      activations_(new PlotWidget(this, "uldActivationPlot")),
      variances_(new PlotWidget(this, "uldSafeRegionPlot")),
      comparison_(new PlotWidget(this, "uldComparisonPlot")) {
  auto* problem = new MessageBar(this);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 4, 0, 0);
  layout->addWidget(controls_);
  layout->addWidget(problem);
  layout->addWidget(buttons_);
  QSplitter* lower = splitter(Qt::Horizontal, {variances_, comparison_});
  lower->setSizes({4'000, 6'000});
  QSplitter* rows =
      splitter(Qt::Vertical, {splitter(Qt::Horizontal, {loss_, accuracy_, activations_}), lower});
  rows->setSizes({4'000, 5'000});
  layout->addWidget(rows, 1);

  // Reports that queue up behind a slow redraw lead to one more, not to one each.
  redrawTimer_.setSingleShot(true);
  connect(&redrawTimer_, &QTimer::timeout, this, &UldTrainingPane::refresh);
  connect(&job_, &UldJob::changed, this, [this, problem] {
    if (job_.stage() == UldJob::Stage::Loading) problem->hide();
    buttons_->refresh();
    emit verdictChanged();
    if (!redrawTimer_.isActive()) redrawTimer_.start();
  });
  connect(&job_, &UldJob::failed, problem, &MessageBar::showMessage);
  connect(&job_, &UldJob::opened, this,
          [this] { controls_->setOptions(job_.run()->request.options); });
  connect(controls_, &UldControls::changed, this, [this] {
    if (job_.draft) job_.draft = controls_->request();
    emit verdictChanged();
    refresh();
  });
}

VerdictText UldTrainingPane::verdict() const {
  return TrainingVerdict(job_, controls_->request()).text();
}

void UldTrainingPane::showEvent(QShowEvent* event) {
  if (!std::exchange(job_.draft, controls_->request())) job_.train(controls_->request());
  Page::showEvent(event);
}

void UldTrainingPane::redraw() {
  buttons_->refresh();
  const UldRun nothing{controls_->request()};
  const UldRun& run = job_.run() ? *job_.run() : nothing;
  const std::size_t epochs = run.request.options.epochs;
  const QString none = job_.busy() ? tr("Computing…") : tr("Nothing to show");
  const bool polynomial = training::isPolynomial(run.request.options.model.name);
  const QString noneOfUld = polynomial ? none : tr("Only ULD models have this");
  const bool comparisonToCome = polynomial && job_.stage() == UldJob::Stage::Training;
  present(*loss_, lossFigure(run.history, epochs), none);
  present(*accuracy_, accuracyFigure(run.history, epochs), none);
  present(*activations_, activationFigure(run.history.readings.activations), noneOfUld);
  present(*variances_, varianceFigure(run), noneOfUld);
  present(*comparison_, comparisonFigure(run.comparison),
          comparisonToCome ? tr("Follows when training has finished") : noneOfUld);
}

void UldTrainingPane::present(PlotWidget& plot, Figure figure, const QString& whyEmpty) {
  if (const std::optional<UldRun>& run = job_.run()) {
    const ExportParameters parameters = run->describe();
    figure.parameters.insert(figure.parameters.begin(), parameters.begin(), parameters.end());
    const bool finished = run->endedAs(training::Outcome::Finished);
    const Standing current = finished ? Standing::Measured : Standing::Provisional;
    figure.mark(run->request == controls_->request() ? current : Standing::OutOfDate);
  }
  figure.placeholder = whyEmpty;
  plot.setFigure(std::move(figure));
}

}  // namespace ligar
