#include "app/explorer/pages/paper/table_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <algorithm>

#include "app/explorer/pages/paper/sweep_controls.h"
#include "app/explorer/pages/parts/run_progress.h"
#include "core/study/run_tables.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/controls/table_widget.h"

namespace ligar {
namespace {

Table build(TablePage::Kind tab, const Inputs& inputs, const std::vector<Run>& runs) {
  if (!inputs.complete()) return {};
  const Network& network = *inputs.network;
  const Samples& samples = *inputs.samples;
  if (tab == TablePage::Stable) return stableTable(network, samples, runs);
  if (tab == TablePage::Cost) return costTable(network, samples, runs);
  if (tab == TablePage::Accuracy)
    return accuracyTable(network, samples, inputs.holdout.get(), runs);
  return budgetTable(network, samples, runs,
                     tab == TablePage::Layers ? BudgetDetail::Layers : BudgetDetail::Neurons);
}

bool sameResults(const Run& a, const Run& b) {
  return sameRequest(a, b) && a.budget == b.budget && a.levels == b.levels &&
         a.onSamples.has_value() == b.onSamples.has_value() &&
         a.onHoldout.has_value() == b.onHoldout.has_value();
}

}  // namespace

TablePage::TablePage(Workspace& workspace, Kind kind)
    : RunPage(workspace,
              std::array{"table1Page", "table2Page", "costTablePage", "layerBudgetPage",
                         "neuronBudgetPage"}[kind],
              std::array{tr("Table %1").arg(1), tr("Table %1").arg(2), tr("Cost"),
                         tr("Budget per Layer"), tr("Budget per Neuron")}[kind]),
      kind_(kind),
      sweep_(new SweepControls(workspace.document,
                               {SweptParameter::InputRadius, SweptParameter::ErrorLimit,
                                SweptParameter::OutputTolerance},
                               this)),
      explanation_(plainLabel("tableExplanation", this)),
      table_(addTable("paperTable")) {
  table_->setAccessibleName(title());
  sweep_->setVisible(kind < Layers);
  sweep_->setObjectName("tableSweep");
  auto* footer = new QHBoxLayout;
  footer->addWidget(new RunProgress(workspace, this), 1);
  export_ =
      pushButton("exportTable", tr("E&xport…"), tr("Save this table as CSV, JSON or LaTeX"), this);
  footer->addWidget(export_);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  layout->addWidget(sweep_);
  layout->addWidget(explanation_);
  layout->addWidget(table_, 1);
  layout->addLayout(footer);
  connect(export_, &QPushButton::clicked, table_, &TableWidget::exportTable);
  connect(sweep_, &SweepControls::changed, this, &TablePage::refresh);
  connect(&workspace.document, &Document::inputsChanged, this, [this] {
    shownRuns_.reset();
    refresh();
  });
}

QString TablePage::explanation() const {
  if (kind_ == Cost)
    return tr("The levels are those of each run's design, and the other two are of its budget.");
  if (kind_ == Stable)
    return tr("A stable neuron never changes its sign, so it needs no polynomial.");
  if (kind_ == Layers) return tr("The certified budget of the current run, layer by layer.");
  if (kind_ == Neurons)
    return tr("The certified budget of the current run. A click on a row selects its neuron.");
  QString text =
      tr("Every activation errs by its full ε, with random signs and with the worst signs that a "
         "search finds. These are measurements, not bounds.");
  if (workspace_.document.inputs().holdout) return text;
  return tr("%1 No test set is open.").arg(text);
}

void TablePage::redraw() {
  const Document& document = workspace_.document;
  const RunParts first{.budget = true, .trials = kind_ == Accuracy};
  const RunParts all{.budget = true, .trials = first.trials, .levels = kind_ != Neurons};
  std::vector<Run> runs;
  if (kind_ < Layers) {
    runs = request(sweep_->runs(), first, all);
    if (kind_ != Cost) sweep_->showCosts(runs);
  } else if (document.inputs().complete()) {
    request({document.request()}, first, all);
    runs = {workspace_.analysis.currentRun()};
  }
  const bool uncertified = std::ranges::any_of(
      runs, [](const Run& run) { return run.budget && !run.budget->certified(); });
  explanation_->setText(
      uncertified ? tr("%1 A run that could not be certified has no numbers.").arg(explanation())
                  : explanation());

  if (shownRuns_ && std::ranges::equal(runs, *shownRuns_, sameResults)) return;
  table_->setTable(build(kind_, document.inputs(), runs));
  export_->setEnabled(std::ranges::any_of(
      runs, [](const Run& run) { return run.certifiedIteration() != nullptr; }));
  shownRuns_ = std::move(runs);
}

}  // namespace ligar
