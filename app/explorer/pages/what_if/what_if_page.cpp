#include "app/explorer/pages/what_if/what_if_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

#include "app/explorer/pages/parts/run_progress.h"
#include "app/explorer/pages/what_if/changes_pane.h"
#include "app/explorer/pages/what_if/pin_list.h"
#include "core/study/cost_curve.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/controls/table_widget.h"
#include "widgets/figures/budget_figures.h"
#include "widgets/figures/cost_figure.h"

namespace ligar {
namespace {

constexpr int kLegendNameWidth = 160;

}  // namespace

WhatIfPage::WhatIfPage(Workspace& workspace)
    : RunPage(workspace, "whatIfPage", tr("What If"), tr("What should I change?")),
      pins_(new PinList(workspace, this)),
      tabs_(new QTabWidget),
      costByRadius_(addCostPlot(SweptParameter::InputRadius)),
      costByTolerance_(addCostPlot(SweptParameter::OutputTolerance)),
      ranges_(addPlot("comparedRanges")),
      lipschitz_(addPlot("comparedLipschitz")),
      allocation_(addPlot("comparedAllocation")),
      changes_(new ChangesPane(addTable("changedNeurons"))) {
  tabs_->setObjectName("compareTabs");
  tabs_->setAccessibleName(tr("Ways to compare"));
  tabs_->setDocumentMode(true);
  tabs_->addTab(splitter(Qt::Horizontal, {costByRadius_, costByTolerance_}), tr("Cost"));
  tabs_->setTabToolTip(Cost, tr("Click a point to go there."));
  addPinsTab(splitter(Qt::Vertical, {splitter(Qt::Horizontal, {ranges_, lipschitz_}), allocation_}),
             tr("Pins in Plots"));
  addPinsTab(changes_, tr("What Changed"));
  tabs_->setCornerWidget(addStyleBox());

  QSplitter* rows = splitter(Qt::Vertical, {pins_, tabs_});
  rows->setSizes({2'000, 8'000});
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(6, 6, 6, 6);
  layout->addWidget(rows, 1);
  layout->addWidget(new RunProgress(workspace, this));

  connect(pins_, &PinList::overlayChanged, this, &WhatIfPage::refresh);
  connect(changes_, &ChangesPane::choiceChanged, this, &WhatIfPage::refresh);
  connect(tabs_, &QTabWidget::currentChanged, this, &WhatIfPage::refresh);
  connect(&workspace.document, &Document::pinsChanged, this, &WhatIfPage::refresh);
}

PlotWidget* WhatIfPage::addCostPlot(SweptParameter against) {
  PlotWidget* plot = addPlot(QString::fromStdString(costFigureName(against)));
  connect(plot, &PlotWidget::pointClicked, this, [this, against](const DataPoint& point) {
    const std::vector<Run> runs = curveAgainst(against);
    if (const Run* run = runDrawnAt(runs, against, point.x)) workspace_.document.goTo(*run);
  });
  return plot;
}

void WhatIfPage::addPinsTab(QWidget* content, const QString& title) {
  auto* empty = new QLabel(
      tr("<h3>Nothing is pinned yet</h3><p>Press <b>Pin Run</b> to keep the current run, and then "
         "move a slider or open another network.</p><p>Pins are saved with the study.</p>"));
  empty->setObjectName("noPins");
  empty->setAlignment(Qt::AlignCenter);
  empty->setWordWrap(true);
  QStackedWidget* tab = pinsTabs_.emplace_back(new QStackedWidget);
  tab->addWidget(empty);
  tab->addWidget(content);
  tabs_->addTab(tab, title);
}

std::vector<Run> WhatIfPage::curveAgainst(SweptParameter against) const {
  const Document& document = workspace_.document;
  if (!document.inputs().complete() || workspace_.design.outOfReach()) return {};
  return costCurve(document.choices(), document.inputs(), {against}, document.runs());
}

void WhatIfPage::redraw() {
  const Document& document = workspace_.document;
  const auto tab = static_cast<Tab>(tabs_->currentIndex());
  std::vector<Run> wanted = document.pins();
  if (tab == Cost) {
    for (const auto against : {SweptParameter::OutputTolerance, SweptParameter::InputRadius}) {
      for (const Run& run : curveAgainst(against))
        if (!holdsRequest(wanted, run)) wanted.push_back(run.request());
    }
  }
  // A curve of budgets would take hours on a network that large.
  const bool large = document.inputs().complete() && proofOutOfReach(*document.inputs().network);
  request(wanted, {.budget = tab != Cost, .levels = tab == Cost},
          {.budget = tab != Cost || !large, .levels = true});

  const std::vector<ListedRun> runs = listedRuns(workspace_);
  pins_->showRuns(runs);
  const bool compares = runs.size() > 1 && document.inputs().complete();
  for (QStackedWidget* stack : pinsTabs_) stack->setCurrentIndex(compares ? 1 : 0);
  tabs_->cornerWidget()->setEnabled(tab == Overlays);
  if (tab == Cost) drawCosts();
  if (tab == Overlays && compares) drawOverlays(runs);
  if (tab == Changes && compares) changes_->showRuns(runs, document.inputs());
}

void WhatIfPage::drawCosts() {
  const Run current = workspace_.document.request();
  for (const auto& [plot, against] : {std::pair{costByRadius_, SweptParameter::InputRadius},
                                      {costByTolerance_, SweptParameter::OutputTolerance}}) {
    const std::vector<Run> runs = curveAgainst(against);
    present(*plot, costFigure(runs, against, &current), runs);
  }
}

void WhatIfPage::drawOverlays(const std::vector<ListedRun>& runs) {
  std::vector<Run> drawn;
  std::vector<LayerSeries> widths;
  std::vector<LayerSeries> constants;
  std::vector<LayerSeries> epsilons;
  for (std::size_t row = 0; row < runs.size(); ++row) {
    const Iteration* best = runs[row].run.certifiedIteration();
    if (best == nullptr || !runs[row].onOpenInputs || !pins_->overlaid(row)) continue;
    const QString name = fontMetrics()
                             .elidedText(QString::fromStdString(runs[row].run.name), Qt::ElideRight,
                                         kLegendNameWidth)
                             .toHtmlEscaped();
    // The row picks the colour, so that ticking one run leaves the others as they are.
    widths.push_back({name, rangeWidths(best->estimate), row});
    constants.push_back({name, best->estimate.lipschitz, row});
    epsilons.push_back({name, best->epsilon, row});
    drawn.push_back(runs[row].run);
  }
  const auto show = [&](PlotWidget& plot, Figure figure) {
    figure.mark(Standing::Certified);
    present(plot, std::move(figure), drawn);
  };
  show(*ranges_, rangeFigure(widths, style_));
  show(*lipschitz_, lipschitzFigure(constants, style_));
  show(*allocation_, allocationFigure(epsilons, style_));
}

}  // namespace ligar
