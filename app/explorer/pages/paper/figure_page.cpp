#include "app/explorer/pages/paper/figure_page.h"

#include <QBoxLayout>
#include <QSplitter>

#include "app/explorer/pages/paper/figures_fit_pane.h"
#include "app/explorer/pages/paper/sweep_controls.h"
#include "app/explorer/pages/parts/run_progress.h"
#include "widgets/controls/panel_parts.h"

namespace ligar {

FigurePage::FigurePage(Workspace& workspace, Kind kind)
    : RunPage(workspace, std::array{"figure3Page", "figure4Page", "figure5Page"}[kind],
              tr("Figure %1").arg(3 + kind),
              std::array{tr("Minimax polynomials"), tr("Ranges and Lipschitz constants"),
                         tr("Error allocation")}[kind]) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  if (kind == Fits) {
    layout->addWidget(new FiguresFitPane);
    return;
  }
  const std::vector radiusOrLimit{SweptParameter::InputRadius, SweptParameter::ErrorLimit};
  layout->addWidget(
      kind == Bounds
          ? addSweep("boundsSweep", radiusOrLimit, {PaperFigure::Ranges, PaperFigure::Lipschitz})
          : splitter(Qt::Vertical,
                     {addSweep("radiusSweep", radiusOrLimit, {PaperFigure::AllocationByRadius}),
                      addSweep("toleranceSweep", {SweptParameter::OutputTolerance},
                               {PaperFigure::AllocationByTolerance})}),
      1);
  PlotWidget::pair(*panels_.front().plot, *panels_.back().plot);
  auto* footer = new QHBoxLayout;
  footer->addWidget(new RunProgress(workspace, this), 1);
  footer->addWidget(addStyleBox());
  layout->addLayout(footer);
}

QWidget* FigurePage::addSweep(const QString& objectName, const std::vector<SweptParameter>& offered,
                              const std::vector<PaperFigure>& figures) {
  auto* sweep = new SweepControls(workspace_.document, offered);
  sweep->setObjectName(objectName);
  connect(sweep, &SweepControls::changed, this, &FigurePage::refresh);
  QList<QWidget*> plots;
  for (const PaperFigure figure : figures) {
    PlotWidget* plot = addPlot(QString::fromStdString(figureName(figure)));
    plots << plot;
    panels_.push_back({figure, sweep, plot});
  }
  auto* whole = new QWidget;
  auto* layout = new QVBoxLayout(whole);
  layout->setContentsMargins({});
  layout->addWidget(sweep);
  layout->addWidget(splitter(Qt::Vertical, plots), 1);
  return whole;
}

void FigurePage::redraw() {
  if (panels_.empty()) return;
  std::vector<Run> wanted;
  for (const Panel& panel : panels_) {
    for (const Run& run : panel.sweep->runs())
      if (!holdsRequest(wanted, run)) wanted.push_back(run);
  }
  // The figures of a page need the same parts.
  const RunParts parts = partsFor(panels_.front().figure);
  request(wanted, parts, {.budget = parts.budget, .pass = parts.pass, .levels = parts.budget});
  for (const Panel& panel : panels_) {
    std::vector<Run> runs = panel.sweep->runs();
    for (Run& run : runs) run = workspace_.document.runs().filled(run);
    if (parts.budget) panel.sweep->showCosts(runs);
    present(*panel.plot, paperFigure(panel.figure, runs, style_), runs);
  }
}

}  // namespace ligar
