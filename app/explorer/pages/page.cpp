#include "app/explorer/pages/page.h"

#include <QHideEvent>

#include "app/explorer/pages/parts/budget_verdict.h"
#include "widgets/controls/network_map.h"

namespace ligar {

Page::Page(Workspace& workspace, const char* objectName, QString title, QString hint)
    : workspace_(workspace), title_(std::move(title)), hint_(std::move(hint)) {
  setObjectName(objectName);
}

VerdictText Page::verdict() const {
  return BudgetVerdict(workspace_).text();
}

void Page::setLayerStyle(LayerStyle style) {
  style_ = style;
  refresh();
}

void Page::resetPlots() {
  for (PlotWidget* plot : findChildren<PlotWidget*>()) plot->resetView();
}

void Page::refresh() {
  if (isVisible()) redraw();
}

void Page::followResults() {
  connect(&workspace_, &Workspace::redrawDue, this, &Page::refresh);
}

PlotWidget* Page::addPlot(const QString& objectName) {
  auto* plot = new PlotWidget(this, objectName);
  connect(plot, &PlotWidget::neuronClicked, &workspace_.document, &Document::select);
  const auto takeNetwork = [this, plot] { plot->setNetwork(workspace_.document.inputs().network); };
  connect(&workspace_.document, &Document::inputsChanged, plot, takeNetwork);
  takeNetwork();
  return plot;
}

QWidget* Page::addNetworkMap() {
  auto* map = new NetworkMap(this);
  const auto showLevels = [this, map] {
    const DesignJob& job = workspace_.design;
    if (const std::optional<Levels> levels = job.levels())
      return map->setLevels(levels->layers,
                            levels->measured ? Standing::Measured : Standing::Certified);
    map->setLevels(job.found() ? job.found()->levels.layers : std::vector<int>(),
                   Standing::OutOfDate);
  };
  const auto select = [this, map] {
    map->select(workspace_.shownLayer(), workspace_.document.selectedLayer().has_value());
  };
  const auto takeNetwork = [=, this] {
    map->setNetwork(workspace_.document.inputs().network.get());
    showLevels();
    select();
  };
  connect(map, &NetworkMap::layerChosen, &workspace_.document, &Document::selectLayer);
  connect(&workspace_.document, &Document::inputsChanged, map, takeNetwork);
  connect(&workspace_.design, &DesignJob::changed, map, showLevels);
  connect(&workspace_.fit, &NeuronFit::changed, map, select);
  takeNetwork();
  return map;
}

void Page::showEvent(QShowEvent*) {
  if (needsDesign_) workspace_.design.setUrgent(true);
  redraw();
}

void Page::hideEvent(QHideEvent* event) {
  // A minimised window goes on working.
  if (needsDesign_ && !event->spontaneous()) workspace_.design.setUrgent(false);
}

void Page::changeEvent(QEvent* event) {
  QWidget::changeEvent(event);
  if (event->type() == QEvent::LanguageChange) refresh();
}

}  // namespace ligar
