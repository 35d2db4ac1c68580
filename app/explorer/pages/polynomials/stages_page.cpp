#include "app/explorer/pages/polynomials/stages_page.h"

#include <QBoxLayout>
#include <QSplitter>

#include "app/explorer/pages/parts/design_exports.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/figures/design_figures.h"

namespace ligar {

StagesPage::StagesPage(Workspace& workspace)
    : Page(workspace, "stagesPage", tr("Layers")),
      job_(workspace.design),
      depths_(addPlot("depthPlot")),
      exports_(new DesignExports(workspace.design, DesignExports::Offer::Files, this)),
      holdout_(addPlot("holdoutPlot")),
      stages_(addPlot("stagePlot")),
      error_(addPlot("compositeErrorPlot")) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  layout->addWidget(addNetworkMap());
  layout->addWidget(splitter(Qt::Vertical, {splitter(Qt::Horizontal, {stages_, error_}),
                                            splitter(Qt::Horizontal, {depths_, holdout_})}),
                    1);
  layout->addWidget(exports_, 0, Qt::AlignRight);

  connect(&job_, &DesignJob::changed, this, &StagesPage::refresh);
  connect(&workspace.document, &Document::selectionChanged, this, &StagesPage::refresh);
  connect(depths_, &PlotWidget::pointClicked, this, [this](const DataPoint& point) {
    workspace_.document.selectLayer(static_cast<std::size_t>(point.x) - 1);
  });
}

void StagesPage::redraw() {
  const FoundDesign nothing{{.network = std::make_shared<Network>()}};
  const FoundDesign& found = job_.found() ? *job_.found() : nothing;
  const Network& network = *found.request.network;
  const Design& design = found.result.design;
  const std::size_t layer = workspace_.shownLayer();
  exports_->setEnabled(job_.succeeded());
  const QString none = tr("Nothing to show");
  const QString linear = job_.succeeded() ? tr("This layer needs no polynomial") : none;
  present(*depths_, depthFigure(design, layer), true, none);
  present(*stages_, stageFigure(design, layer), true, linear);
  present(*error_, compositeErrorFigure(network, found.result, layer), true, linear);
  Figure potentials = holdoutFigure(design, job_.report().value_or(HoldoutReport()));
  potentials.selected = workspace_.document.selection();
  present(*holdout_, std::move(potentials), false,
          job_.holdout() ? none : tr("No test data are open"));
}

void StagesPage::present(PlotWidget& plot, Figure figure, bool proven, const QString& whyEmpty) {
  if (job_.found()) figure.parameters = job_.describe();
  Standing current = job_.succeeded() ? Standing::Measured : Standing::Provisional;
  if (proven && job_.isCertified()) current = Standing::Certified;
  figure.mark(job_.isCurrent() ? current : Standing::OutOfDate);
  figure.placeholder = job_.busy() ? tr("Computing…") : whyEmpty;
  plot.setFigure(std::move(figure));
}

}  // namespace ligar
