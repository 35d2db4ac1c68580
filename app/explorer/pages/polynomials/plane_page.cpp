#include "app/explorer/pages/polynomials/plane_page.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSplitter>

#include "widgets/controls/panel_parts.h"
#include "widgets/figures/plane_figures.h"

namespace ligar {

PlanePage::PlanePage(Workspace& workspace)
    : Page(workspace, "planePage", tr("Plane"),
           tr("A map for networks with two inputs, such as the example “spirals”")),
      reach_(new QDoubleSpinBox(this)),
      decisions_(new PlotWidget(this, "decisionPlot")),
      errors_(new PlotWidget(this, "planeErrorPlot")) {
  reach_->setRange(1, 100);
  reach_->setSingleStep(0.25);
  reach_->setValue(2);
  reach_->setSuffix(" ×");
  reach_->setKeyboardTracking(false);
  auto* remark = new QLabel(
      tr("Only the green inputs are certified. Zoom in with the wheel to see their squares."),
      this);
  remark->setWordWrap(true);

  auto* footer = new QHBoxLayout;
  footer->addWidget(remark, 1);
  addInlineField(*footer, reach_,
                 {"planeReach", tr("Extent of the map"),
                  tr("How many times as wide as the samples the map is")});
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  layout->addWidget(splitter(Qt::Horizontal, {decisions_, errors_}), 1);
  layout->addLayout(footer);

  connect(&workspace.design, &DesignJob::changed, this, &PlanePage::refresh);
  connect(reach_, &QDoubleSpinBox::valueChanged, this, &PlanePage::refresh);
  for (PlotWidget* plot : {decisions_, errors_})
    connect(reach_, &QDoubleSpinBox::valueChanged, plot, &PlotWidget::resetView);
  connect(&runner_, &JobRunner::finished, this, &PlanePage::showMap);
}

bool PlanePage::suits(const Inputs& inputs) const {
  return inputs.complete() && inputs.network->inputSize() == 2;
}

void PlanePage::hideEvent(QHideEvent* event) {
  Page::hideEvent(event);
  runner_.discard();
  wanted_ = mapped_;
}

void PlanePage::redraw() {
  const Inputs& inputs = workspace_.document.inputs();
  if (!suits(inputs)) return;
  const auto& found = workspace_.design.found();
  const Request wanted{
      inputs.network, found && found->result.succeeded() ? found : nullptr,
      PlaneGrid::around(*inputs.samples, workspace_.document.parameters().budget.region,
                        reach_->value())};
  if (std::exchange(wanted_, wanted) != wanted) {
    if (wanted.network != mapped_.network) map_.reset();
    runner_.start([this, wanted](const JobControl& control, const JobRunner::Deliver& deliver) {
      const Design* design = wanted.design ? &wanted.design->result.design : nullptr;
      deliver([this, wanted, map = mapPlane(*wanted.network, design, wanted.grid, control)] {
        mapped_ = wanted;
        map_ = map;
      });
    });
  }
  showMap();
}

void PlanePage::showMap() {
  const Inputs& inputs = workspace_.document.inputs();
  if (!suits(inputs)) return;
  const DesignJob& job = workspace_.design;
  const PlaneMap* map = map_ ? &*map_ : nullptr;
  const Run request = workspace_.document.request();
  const std::size_t used = request.box ? inputs.samples->size() : request.sampleCount;
  present(*decisions_, decisionFigure(map, *inputs.samples, used), tr("Nothing to show"));
  const auto& design = mapped_.design;
  Figure errors = planeErrorFigure(map, design ? design->result.design.options.outputTolerance : 0);
  if (job.isMeasured()) errors.mark(Standing::Measured);
  if (!job.succeeded() || design != job.found()) errors.mark(Standing::OutOfDate);
  present(*errors_, std::move(errors), tr("There is no certified design"));
}

void PlanePage::present(PlotWidget& plot, Figure figure, const QString& whyEmpty) {
  const Inputs& inputs = workspace_.document.inputs();
  const DesignJob& job = workspace_.design;
  figure.parameters =
      job.isCurrent() ? job.describe() : describeRuns(*inputs.network, *inputs.samples, {});
  if (figure.hasData() && !figure.standing && job.isCertified()) {
    const auto dots = std::ranges::find(figure.series, SeriesKind::Dots, &Series::kind);
    figure.series.insert(dots,
                         certifiedBalls(*job.found()->request.samples, job.found()->result.design));
  }
  figure.placeholder = job.busy() || runner_.busy() ? tr("Computing…") : whyEmpty;
  plot.setFigure(std::move(figure));
}

}  // namespace ligar
