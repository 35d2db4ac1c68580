#include "app/explorer/shell/progress_strip.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "app/explorer/model/workspace.h"

namespace ligar {

namespace {

QString stageName(const Analysis::Progress& progress) {
  if (progress.stage == Analysis::Stage::Preview) return ProgressStrip::tr("Preview");
  if (progress.stage == Analysis::Stage::Pass)
    return ProgressStrip::tr("One pass at δε, for the plots");
  return (progress.stage == Analysis::Stage::Budget
              ? ProgressStrip::tr("Iteration %1")
              : ProgressStrip::tr("Paper's method, iteration %1"))
      .arg(progress.iteration);
}

}  // namespace

ProgressStrip::ProgressStrip(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      label_(new QLabel(this)),
      bar_(new QProgressBar(this)),
      stop_(addAction(tr("&Stop"), QKeySequence::Cancel)),
      restart_(addAction(tr("&Restart"), Qt::Key_F5)) {
  label_->setObjectName("activity");
  bar_->setObjectName("progress");
  bar_->setAccessibleName(tr("Progress of this pass"));
  bar_->setTextVisible(false);
  bar_->setFixedSize(200, 12);
  stop_->setObjectName("stop");
  stop_->setToolTip(tr("End the run and keep its best certified iteration"));
  restart_->setObjectName("restart");
  restart_->setToolTip(tr("Run again with the same parameters"));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(8, 0, 0, 0);
  layout->addWidget(label_, 1);
  layout->addWidget(bar_);
  for (QAction* action : actions()) {
    auto* button = new QToolButton(this);
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    layout->addWidget(button);
  }
  connect(stop_, &QAction::triggered, this, [&workspace] {
    workspace.analysis.stop();
    workspace.design.stop();
    workspace.encryption.stop();
  });
  connect(restart_, &QAction::triggered, this, [&workspace] {
    if (workspace.analysis.state() != Analysis::State::Running) workspace.analysis.restart();
    if (!workspace.design.busy()) workspace.design.restart();
  });
  connect(&workspace.encryption, &EncryptionJob::changed, this, &ProgressStrip::refresh);
  connect(&workspace.design, &DesignJob::progressed, this, [this](int done, int total) {
    if (workspace_.analysis.state() != Analysis::State::Running) showProgress(done, total);
  });
  connect(&workspace.analysis, &Analysis::progressed, this, &ProgressStrip::refresh);
  connect(&workspace.loader, &Loader::busyChanged, this, &ProgressStrip::refresh);
  refresh();
}

void ProgressStrip::refresh() {
  const Analysis::State state = workspace_.analysis.state();
  const Analysis::Progress progress = workspace_.analysis.progress();
  label_->setText(activity());
  const DesignJob& design = workspace_.design;
  const bool analysing = state == Analysis::State::Running;
  bar_->setVisible(analysing || design.busy());
  showProgress(analysing ? progress.done : 0, progress.total);
  stop_->setEnabled(analysing || design.busy() || workspace_.encryption.isRunning());
  restart_->setEnabled(state == Analysis::State::Stopped || state == Analysis::State::Failed ||
                       design.state() == DesignJob::State::Stopped);
}

void ProgressStrip::showProgress(int done, int total) {
  bar_->setMaximum(std::max(1, total));
  bar_->setValue(done);
}

QString ProgressStrip::activity() const {
  if (workspace_.loader.busy()) return tr("Reading…");
  if (workspace_.encryption.isRunning()) return tr("Running encrypted…");
  const Analysis& analysis = workspace_.analysis;
  const Analysis::Progress progress = analysis.progress();
  if (analysis.state() != Analysis::State::Running) {
    const DesignJob::State design = workspace_.design.state();
    if (design == DesignJob::State::Designing) return tr("Finding the polynomials…");
    if (design == DesignJob::State::Testing) return tr("Testing the polynomials…");
    if (design == DesignJob::State::Comparing) return tr("Trying alternatives…");
    if (design == DesignJob::State::Stopped) return tr("Stopped");
  }
  switch (analysis.state()) {
    case Analysis::State::Idle:
      return tr("Waiting for a network and samples");
    case Analysis::State::Running:
      if (progress.total == 0) return tr("Starting…");
      return tr("%1 · %2/%3 samples")
          .arg(stageName(progress))
          .arg(progress.done)
          .arg(progress.total);
    case Analysis::State::Finished:
      return (analysis.budget()->stopReason == StopReason::Converged
                  ? tr("Converged in iteration %1")
                  : tr("Ended in iteration %1 without converging"))
          .arg(analysis.budget()->iterations.size());
    case Analysis::State::Stopped:
      return tr("Stopped");
    case Analysis::State::Failed:
      return tr("Failed");
  }
  return {};
}

}  // namespace ligar
