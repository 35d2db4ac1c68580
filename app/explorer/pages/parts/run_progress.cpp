#include "app/explorer/pages/parts/run_progress.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "app/explorer/model/workspace.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// Names a run by what sets it apart from the document's parameters.
QString departure(const Run& missing, const Run& current) {
  const BudgetOptions& run = missing.options;
  const BudgetOptions& base = current.options;
  if (missing.box && !current.box) return RunProgress::tr("the whole box");
  if (run.region != base.region) return "δx = " + formatExactly(run.region.radius);
  if (run.errorLimit != base.errorLimit) return "δε = " + formatExactly(run.errorLimit);
  if (run.outputTolerance != base.outputTolerance)
    return "δy = " + formatExactly(run.outputTolerance);
  return RunProgress::tr("the current run");
}

}  // namespace

RunProgress::RunProgress(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      text_(plainLabel("missingRuns", this)),
      bar_(new QProgressBar(this)),
      button_(pushButton("stopRuns", {}, tr("Finished runs are kept"), this)) {
  bar_->setAccessibleName(tr("Progress of the run being computed"));
  bar_->setTextVisible(false);
  bar_->setFixedSize(140, fontMetrics().height());
  // The plots above must not jump as the button comes and goes.
  QSizePolicy policy = button_->sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  button_->setSizePolicy(policy);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(text_, 1);
  layout->addWidget(bar_);
  layout->addWidget(button_);

  RunQueue& queue = workspace.queue;
  connect(button_, &QPushButton::clicked, &queue,
          [&queue] { queue.stopped() ? queue.resume() : queue.stop(); });
  connect(&queue, &RunQueue::changed, this, &RunProgress::refresh);
  connect(&queue, &RunQueue::progressed, bar_, [this](int done, int total) {
    bar_->setMaximum(total);
    bar_->setValue(done);
  });
  refresh();
}

void RunProgress::refresh() {
  const RunQueue& queue = workspace_.queue;
  QStringList names;
  for (const Run& run : queue.missing()) names << departure(run, workspace_.document.request());
  // A longer list would wrap, and move the plots.
  constexpr qsizetype kMostNamed = 4;
  const QString list =
      names.mid(0, kMostNamed).join("; ") + (names.size() > kMostNamed ? "; …" : "");
  if (!workspace_.document.inputs().complete()) {
    text_->setText(tr("Open a network and samples to compute runs."));
  } else if (names.isEmpty()) {
    text_->setText(tr("All runs are computed."));
  } else if (!queue.failure().isEmpty()) {
    text_->setText(tr("⚠ Failed: %1. Still missing: %2").arg(queue.failure(), list));
  } else if (queue.stopped()) {
    text_->setText(tr("Stopped. Still missing: %1").arg(list));
  } else if (queue.running()) {
    text_->setText(tr("Computing. Still missing: %1").arg(list));
  } else {
    text_->setText(tr("Waiting for the current run. Still missing: %1").arg(list));
  }
  button_->setText(queue.stopped() ? tr("Continue") : tr("Stop"));
  button_->setVisible(!names.isEmpty());
  bar_->setVisible(!names.isEmpty() && !queue.stopped() && queue.running());
}

}  // namespace ligar
