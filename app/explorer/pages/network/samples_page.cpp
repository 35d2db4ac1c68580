#include "app/explorer/pages/network/samples_page.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTableView>
#include <cmath>

#include "app/explorer/pages/network/sample_model.h"
#include "app/explorer/pages/parts/sample_preview.h"
#include "core/ligar/coverage.h"
#include "core/ligar/sample_layers.h"
#include "core/study/run_description.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/figures/budget_figures.h"

namespace ligar {

SamplesPage::SamplesPage(Workspace& workspace)
    : Page(workspace, "samplesPage", tr("Samples")),
      model_(new SampleModel(this)),
      table_(new QTableView(this)),
      layers_(new PlotWidget(this, "sampleLayersPlot")),
      coverage_(new PlotWidget(this, "coveragePlot")) {
  auto* heading = new QLabel(
      tr("<b>Who pays.</b> Click a sample to see the layers that it drives, or a point of the "
         "coverage to leave the costliest out."));
  heading->setWordWrap(true);
  table_->setObjectName("sampleTable");
  table_->setAccessibleName(tr("Samples by cost"));
  table_->setModel(model_);
  styleAsList(*table_);
  table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
  table_->horizontalHeader()->setResizeContentsPrecision(0);  // Only the visible rows.
  table_->setWordWrap(false);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  layout->addWidget(new SamplePreview(workspace.document, this));
  layout->addWidget(heading);
  layout->addWidget(
      splitter(Qt::Horizontal, {table_, splitter(Qt::Vertical, {layers_, coverage_})}), 1);

  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) {
            if (!index.isValid()) return;
            chosen_ = model_->order()[index.row()];
            refresh();
          });
  connect(&workspace.document, &Document::inputsChanged, this, [this] { chosen_.reset(); });
  connect(&runner_, &JobRunner::finished, this, &SamplesPage::refresh);
  connect(layers_, &PlotWidget::pointClicked, this, [this](const DataPoint& point) {
    workspace_.document.selectLayer(static_cast<std::size_t>(point.x) - 1);
  });
  connect(coverage_, &PlotWidget::pointClicked, this, [this](const DataPoint& point) {
    // Down to the control's two decimals, since the count of samples is rounded up.
    workspace_.document.setCoverage(std::max(1.0, std::floor(point.x * 100 + 1e-6)) / 1e4);
  });
  followResults();
}

void SamplesPage::redraw() {
  const Analysis& analysis = workspace_.analysis;
  // A budget for the whole box ranks no samples.
  const bool wholeBox = analysis.budgetView().box.has_value();
  const Budget* budget = wholeBox ? nullptr : analysis.budget();
  model_->show(workspace_.document.inputs().samples, budget, analysis.standing());
  const bool images = model_->hasThumbnails();
  table_->setColumnHidden(SampleModel::Values, images);
  table_->horizontalHeader()->setSectionResizeMode(images ? QHeaderView::Stretch
                                                          : QHeaderView::ResizeToContents);
  table_->horizontalHeader()->setStretchLastSection(!images);
  table_->verticalHeader()->setDefaultSectionSize(
      4 + (images ? SampleModel::kThumbnailSize : fontMetrics().height()));
  present(*coverage_,
          coverageFigure(budget != nullptr ? neededDegrees(*budget) : std::vector<double>(),
                         analysis.totalsByCoverage()));
  followSample(budget != nullptr && !budget->sampleCosts.empty() ? analysis.budgetView().budget
                                                                 : nullptr);
  present(*layers_, needs_ ? sampleLayersFigure(*workspace_.document.inputs().network,
                                                reportedIteration(*asked_.first), *needs_)
                           : sampleLayersFigure({}, {}, {}));
}

void SamplesPage::followSample(const std::shared_ptr<const Budget>& budget) {
  const std::vector<std::size_t>& order = model_->order();
  const bool isListed = chosen_ && *chosen_ < order.size();
  const std::size_t sample = isListed ? chosen_.value_or(0) : budget ? order.front() : 0;
  if (std::exchange(asked_, {budget, sample}) == asked_) return;
  needs_.reset();
  runner_.discard();
  if (!budget) return;
  runner_.start([this, budget, sample, median = order[order.size() / 2],
                 inputs = workspace_.document.inputs()](const JobControl& control,
                                                        const JobRunner::Deliver& deliver) {
    const auto own = neededByLayer(*inputs.network, *inputs.samples, *budget, sample, control);
    const auto usual = neededByLayer(*inputs.network, *inputs.samples, *budget, median, control);
    if (own && usual)
      deliver([this, needs = SampleNeeds{sample, *own, *usual}] { needs_ = needs; });
  });
}

void SamplesPage::present(PlotWidget& plot, Figure figure) const {
  const Analysis& analysis = workspace_.analysis;
  // Both are estimates, whatever the budget's standing.
  figure.mark(analysis.budgetIsCurrent() ? Standing::Provisional : Standing::OutOfDate);
  if (const Analysis::View view = analysis.budgetView(); view.budget && !view.box) {
    const Inputs& inputs = workspace_.document.inputs();
    const Run run{.options = view.options, .sampleCount = view.sampleCount, .budget = view.budget};
    figure.parameters = describeRuns(*inputs.network, *inputs.samples, {&run, 1});
  }
  figure.placeholder = analysis.state() == Analysis::State::Running || runner_.busy()
                           ? tr("Computing…")
                           : tr("Nothing to show");
  if (workspace_.document.parameters().budget.method == Method::Paper)
    figure.placeholder = tr("Only the method Tight ranks samples");
  if (workspace_.document.certifiedBox() != nullptr)
    figure.placeholder = tr("For every input, the samples serve only as a test");
  plot.setFigure(std::move(figure));
}

}  // namespace ligar
