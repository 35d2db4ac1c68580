#include "app/explorer/pages/network/layers_page.h"

#include <QBoxLayout>
#include <QSplitter>

#include "app/explorer/pages/parts/iteration_view.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/figures/layer_figures.h"

namespace ligar {

LayersPage::LayersPage(Workspace& workspace)
    : Page(workspace, "layersPage", tr("Layers")),
      byConstant_(addPlot("errorByConstantPlot")),
      rule_(addPlot("rulePlot")),
      widths_(addPlot("rangeMap")),
      errors_(addPlot("errorMap")),
      maps_(splitter(Qt::Vertical, {widths_, errors_})),
      rules_(splitter(Qt::Horizontal, {byConstant_, rule_})) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  QSplitter* columns = splitter(Qt::Horizontal, {rules_, maps_});
  columns->setSizes({4'000, 6'000});
  layout->addWidget(columns);
  followResults();
}

void LayersPage::redraw() {
  const Analysis::View view = workspace_.analysis.view();
  const auto& subject = workspace_.fit.subject();
  if (!view.iteration || !subject) {
    maps_->hide();
    present(*byConstant_, ruleFigure({}, {}, 0, false), view);
    return present(*rule_, ruleFigure({}, {}, 0, true), view);
  }
  const std::size_t index = subject->id.layer;
  const Network& network = *workspace_.document.inputs().network;
  const Layer& layer = network.layers[index];
  present(*byConstant_, ruleFigure(network, *view.iteration, index, false), view);
  present(*rule_, ruleFigure(network, *view.iteration, index, true), view);
  present(*widths_,
          channelFigure(tr("Range widths of layer %1").arg(index + 1), layer,
                        rangeWidths(view.iteration->estimate)[index], subject->id),
          view);
  present(*errors_,
          channelFigure(tr("Errors ε of layer %1").arg(index + 1), layer,
                        view.iteration->epsilon[index], subject->id),
          view);
  maps_->setVisible(widths_->figure().hasData());
  rules_->setOrientation(maps_->isHidden() ? Qt::Horizontal : Qt::Vertical);
}

void LayersPage::present(PlotWidget& plot, Figure figure, const Analysis::View& view) const {
  const bool running = workspace_.analysis.state() == Analysis::State::Running;
  figure.placeholder = running ? tr("Computing…") : tr("Nothing to show");
  figure.mark(view.standing);
  label(figure, view, workspace_.document.inputs());
  if (const auto& subject = workspace_.fit.subject()) figure.selected = subject->id;
  plot.setFigure(std::move(figure));
}

}  // namespace ligar
