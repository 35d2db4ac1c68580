#include "app/explorer/pages/encrypt/encrypt_page.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <numeric>

#include "app/explorer/pages/parts/design_exports.h"
#include "app/explorer/pages/parts/encryption_verdict.h"
#include "widgets/controls/message_bar.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/figures/encryption_figures.h"

namespace ligar {

EncryptPage::EncryptPage(Workspace& workspace)
    : Page(workspace, "encryptPage", tr("Encrypt"), tr("What does it take to run encrypted?")),
      job_(workspace.encryption),
      sample_(new QSpinBox(this)),
      run_(pushButton("encryptRun", tr("Run Encrypted"),
                      tr("Makes keys, encrypts this sample, computes and decrypts"), this)),
      stop_(pushButton("encryptStop", tr("Stop"), tr("Ends the run at once"), this)),
      bar_(new QProgressBar(this)),
      exports_(new DesignExports(workspace.design, DesignExports::Offer::Program, this)),
      problem_(new MessageBar(this)),
      clear_(new PlotWidget(this, "clearSamplePlot")),
      cipher_(new PlotWidget(this, "ciphertextPlot")),
      outputs_(new PlotWidget(this, "decryptedPlot")),
      levels_(new PlotWidget(this, "levelsLeftPlot")),
      cost_(new PlotWidget(this, "runCostPlot")) {
  needsDesign_ = true;
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  layout->addLayout(addControls());
  layout->addWidget(problem_);
  QSplitter* journey = splitter(Qt::Horizontal, {clear_, cipher_, outputs_});
  journey->setSizes({2'500, 2'500, 5'000});
  QSplitter* rows = splitter(Qt::Vertical, {journey, splitter(Qt::Horizontal, {levels_, cost_})});
  rows->setSizes({4'000, 6'000});
  layout->addWidget(rows, 1);

  connect(&job_, &EncryptionJob::changed, this, &EncryptPage::refresh);
  connect(&job_, &EncryptionJob::failed, problem_, &MessageBar::showMessage);
  connect(&workspace.document, &Document::inputsChanged, problem_, &QWidget::hide);
}

QLayout* EncryptPage::addControls() {
  auto* row = new QHBoxLayout;
  sample_->setMinimum(1);
  addInlineField(*row, sample_, {"encryptSample", tr("Sample:"), tr("The one to encrypt")});
  bar_->setObjectName("encryptProgress");
  bar_->setAccessibleName(tr("Progress of the encrypted run"));
  bar_->setMaximum(1000);
  row->addWidget(run_);
  row->addWidget(stop_);
  row->addWidget(bar_, 1);
  row->addStretch();
  row->addWidget(exports_);
  connect(sample_, &QSpinBox::valueChanged, this, &EncryptPage::refresh);
  connect(run_, &QPushButton::clicked, this, [this] {
    problem_->hide();
    job_.run(sample_->value() - 1);
  });
  connect(stop_, &QPushButton::clicked, &job_, &EncryptionJob::stop);
  return row;
}

VerdictText EncryptPage::verdict() const {
  return EncryptionVerdict(workspace_).text();
}

void EncryptPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  job_.calibrateSoon();
}

const Rehearsal* EncryptPage::shownRehearsal() const {
  const std::optional<Rehearsal>& latest = job_.rehearsal();
  return latest && std::cmp_equal(latest->sample + 1, sample_->value()) ? &*latest : nullptr;
}

void EncryptPage::redraw() {
  refreshControls();
  drawSample();
  drawCost();
}

QString EncryptPage::activity(const Rehearsal& rehearsal) const {
  const std::vector<encryption::Node>& nodes = rehearsal.plan->schedule.value().circuit.nodes;
  const std::size_t next = rehearsal.run.levels.size();
  if (rehearsal.run.logModulus == 0) return tr("Making the keys…");
  if (next == 0) return tr("Encrypting…");
  if (next == nodes.size()) return tr("Decrypting…");
  if (next + 1 == nodes.size()) return tr("The outputs' weights…");
  using enum encryption::Operation;
  return (nodes[next].operation == Linear      ? tr("Layer %1: weights…")
          : nodes[next].operation == Bootstrap ? tr("Layer %1: bootstrap…")
                                               : tr("Layer %1: polynomial…"))
      .arg(nodes[next].layer + 1);
}

void EncryptPage::refreshControls() {
  const std::shared_ptr<const Samples>& samples = workspace_.document.inputs().samples;
  {
    const QSignalBlocker blocker(sample_);
    sample_->setMaximum(samples ? static_cast<int>(samples->size()) : 1);
    if (const auto& running = job_.rehearsal(); running && job_.isRunning())
      sample_->setValue(static_cast<int>(running->sample) + 1);
  }
  const encryption::Schedule* schedule = job_.schedule();
  const bool canRun = schedule != nullptr && schedule->verdict() == encryption::NoiseVerdict::Fits;
  sample_->setEnabled(samples && !job_.isRunning());
  run_->setEnabled(canRun && !job_.isRunning());
  stop_->setEnabled(job_.isRunning());
  exports_->setEnabled(canRun);
  const Rehearsal* rehearsal = job_.isRunning() ? shownRehearsal() : nullptr;
  bar_->setVisible(rehearsal != nullptr);
  if (rehearsal == nullptr) return;
  const encryption::RunCost cost = job_.costOf(rehearsal->plan->schedule.value());
  const double done =
      std::reduce(cost.seconds.begin(), cost.seconds.begin() + std::ssize(rehearsal->run.levels),
                  rehearsal->run.logModulus > 0 ? cost.keySeconds : 0);
  bar_->setValue(qRound(bar_->maximum() * done / cost.secondsFor(1)));
  bar_->setFormat(activity(*rehearsal));
}

void EncryptPage::drawSample() {
  const Inputs& inputs = workspace_.document.inputs();
  const Rehearsal* rehearsal = shownRehearsal();
  clear_->setFigure(clearSampleFigure(inputs.samples.get(), sample_->value() - 1));
  const Rehearsal none;
  const Rehearsal& shown = rehearsal != nullptr ? *rehearsal : none;
  Figure cipher = ciphertextFigure(shown.run.glimpse);
  Figure outputs = decryptedFigure(shown.original, shown.finished ? shown.run.outputs : Matrix());
  if (shown.finished) {
    outputs.mark(job_.isCurrent() && shown.plan == job_.plan() ? Standing::Measured
                                                               : Standing::OutOfDate);
    outputs.parameters = describeDesign(*shown.plan->design);
  }
  cipher.placeholder = job_.isRunning() ? tr("Making the keys…") : tr("Not yet encrypted");
  outputs.placeholder = tr("Press Run Encrypted");
  cipher_->setFigure(std::move(cipher));
  outputs_->setFigure(std::move(outputs));
}

void EncryptPage::drawCost() {
  const Rehearsal* rehearsal = shownRehearsal();
  const std::shared_ptr<const EncryptionPlan>& plan = job_.plan();
  const encryption::EncryptedRun* run =
      rehearsal != nullptr && rehearsal->plan == plan ? &rehearsal->run : nullptr;
  Figure levels = levelsLeftFigure();
  Figure cost = runCostFigure();
  if (plan && plan->schedule) {
    const encryption::Schedule& schedule = plan->schedule.value();
    levels = levelsLeftFigure(&schedule, run);
    cost = runCostFigure(&schedule, job_.costOf(schedule), run);
    for (Figure* figure : {&levels, &cost}) {
      figure->parameters = describeDesign(*plan->design);
      if (!job_.isCurrent()) figure->mark(Standing::OutOfDate);
    }
  }
  const bool isComing = workspace_.design.busy() || job_.isPlanning();
  levels.placeholder = cost.placeholder = isComing ? tr("Computing…") : tr("No design to run");
  levels_->setFigure(std::move(levels));
  cost_->setFigure(std::move(cost));
}

}  // namespace ligar
