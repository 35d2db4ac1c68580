#include "app/explorer/pages/overview/overview_page.h"

#include <QBoxLayout>
#include <QEvent>
#include <QSplitter>

#include "app/explorer/pages/parts/iteration_view.h"
#include "core/ligar/coverage.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// Fewer allocations than this make no curve.
constexpr int kIterationsToSee = 3;

}  // namespace

OverviewPage::OverviewPage(Workspace& workspace)
    : Page(workspace, "overviewPage", tr("Overview"), tr("What does it cost?")),
      ranges_(addPlot("rangePlot")),
      lipschitz_(addPlot("lipschitzPlot")),
      allocation_(addPlot("allocationPlot")),
      convergence_(addPlot("convergencePlot")),
      iterations_(new IterationBar(workspace.analysis, this)),
      fit_(new FitPane(workspace, this)),
      map_(addNetworkMap()),
      cycle_(new QWidget(this)),
      rows_(splitter(Qt::Vertical, {splitter(Qt::Horizontal, {ranges_, lipschitz_, allocation_}),
                                    splitter(Qt::Horizontal, {fit_, cycle_})})) {
  auto* cycle = new QVBoxLayout(cycle_);
  cycle->setContentsMargins({});
  cycle->addWidget(convergence_, 1);
  cycle->addWidget(iterations_);
  static_cast<QSplitter*>(rows_->widget(1))->setSizes({20'000, 10'000});
  rows_->setSizes({9'000, 10'000});
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(6, 6, 6, 6);
  layout->addWidget(map_);
  layout->addWidget(rows_, 1);
  arrange();
  connect(convergence_, &PlotWidget::pointClicked, this, [this](const DataPoint& point) {
    workspace_.analysis.viewIteration(static_cast<std::size_t>(point.x) - 1);
  });
  connect(&workspace.analysis, &Analysis::changed, this, [this] { drawnStyle_.reset(); });
  followResults();
}

QWidget& OverviewPage::part(Part which) const {
  const std::array<QWidget*, kParts.size()> parts{ranges_, lipschitz_, allocation_, convergence_,
                                                  fit_};
  return *parts.at(static_cast<std::size_t>(which));
}

void OverviewPage::showOnly(const std::vector<Part>& parts) {
  enlarged_ = parts;
  arrange();
}

void OverviewPage::arrange() {
  const auto shows = [this](Part which) {
    return enlarged_.empty() ? which != Part::Convergence || hasIterations_
                             : std::ranges::count(enlarged_, which) > 0;
  };
  for (const Part which : kParts) part(which).setVisible(shows(which));
  cycle_->setVisible(shows(Part::Convergence));
  map_->setVisible(enlarged_.empty());
  rows_->setOrientation(enlarged_.empty() ? Qt::Vertical : Qt::Horizontal);
  rows_->widget(0)->setVisible(shows(Part::Ranges) || shows(Part::Lipschitz) ||
                               shows(Part::Allocation));
  rows_->widget(1)->setVisible(shows(Part::Fit) || shows(Part::Convergence));
}

void OverviewPage::toggleEnlarged() {
  if (!enlarged_.empty()) return showOnly({});
  const auto* focused =
      std::ranges::find_if(kParts, [this](Part which) { return part(which).hasFocus(); });
  showOnly({focused != kParts.end() ? *focused : Part::Fit});
}

void OverviewPage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::LanguageChange) drawnStyle_.reset();
  Page::changeEvent(event);
}

void OverviewPage::redraw() {
  if (std::exchange(drawnStyle_, style_) == style_) {
    // Only the selection can have changed, and a large network's plots are slow to make.
    const auto& subject = workspace_.fit.subject();
    for (PlotWidget* plot : {ranges_, lipschitz_, allocation_, convergence_})
      plot->select(subject ? std::optional(subject->id) : std::nullopt);
    return;
  }
  const Analysis& analysis = workspace_.analysis;
  const auto constants = [](const Estimate& estimate) { return estimate.lipschitz; };
  present(*ranges_, rangeFigure(boundsSeries(rangeWidths), style_), analysis.boundsView());
  present(*lipschitz_, lipschitzFigure(boundsSeries(constants), style_), analysis.boundsView());
  present(*allocation_, allocationFigure(allocationSeries(), style_), analysis.view());
  showConvergence();
}

void OverviewPage::showConvergence() {
  const Analysis& analysis = workspace_.analysis;
  Analysis::View view = analysis.budgetView();
  Figure figure = view.iteration ? iterationFigure(*analysis.budget(), view.index,
                                                   *workspace_.document.inputs().network)
                                 : convergenceFigure({});
  // This plot is of the whole budget, whichever iteration the others show.
  view.standing = analysis.standing();
  view.isBest = true;
  figure.mark(view.standing);
  // While a run may still gain iterations, the plots stay where they are.
  const bool worthSeeing =
      figure.hasData() && std::ssize(figure.series.front().points) >= kIterationsToSee;
  const bool mayGrow = analysis.state() == Analysis::State::Running;
  if (worthSeeing != hasIterations_ && (worthSeeing || !mayGrow)) {
    hasIterations_ = worthSeeing;
    arrange();
  }
  present(*convergence_, std::move(figure), view);
}

std::vector<LayerSeries> OverviewPage::allocationSeries() const {
  std::vector<LayerSeries> epsilons;
  for (const ShownRun& run : shownRuns(workspace_.analysis.view())) {
    if (!run.iteration.totalDegree) continue;
    const QString parameters = tr("δ<sub>x</sub> = %1, δ<sub>y</sub> = %2")
                                   .arg(formatExactly(run.options.region.radius),
                                        formatExactly(run.options.outputTolerance));
    epsilons.push_back({.name = run.method.isEmpty() ? parameters : run.method,
                        .values = run.iteration.epsilon,
                        .style = run.style,
                        .faded = run.faded});
  }
  return epsilons;
}

std::vector<OverviewPage::ShownRun> OverviewPage::shownRuns(const Analysis::View& view) const {
  const Analysis& analysis = workspace_.analysis;
  const Budget* comparison = analysis.comparison();
  std::vector<ShownRun> runs;
  if (view.iteration) {
    const QString method = view.options.method == Method::Tight ? tr("tight") : tr("paper");
    runs.push_back({*view.iteration, view.options, comparison != nullptr ? method : QString(), 0,
                    view.standing == Standing::OutOfDate});
  }
  if (comparison != nullptr)
    runs.push_back({reportedIteration(*comparison), comparison->options, tr("paper"), 2,
                    !analysis.comparisonIsCurrent()});
  return runs;
}

std::vector<LayerSeries> OverviewPage::boundsSeries(
    LayerValues (*quantity)(const Estimate&)) const {
  const Analysis& analysis = workspace_.analysis;
  std::vector<LayerSeries> series;
  if (const Run* pass = analysis.pass()) {
    series.push_back(
        {.name = tr("one pass at δ<sub>ε</sub> = %1").arg(formatExactly(pass->options.errorLimit)),
         .values = quantity(*pass->pass),
         .style = 1,
         .faded = !analysis.passIsCurrent()});
  }
  const Analysis::View view = analysis.boundsView();
  const QString name = view.isBest ? tr("refined") : tr("being refined");
  for (const ShownRun& run : shownRuns(view)) {
    series.push_back({.name = run.method.isEmpty() ? name : run.method,
                      .values = quantity(run.iteration.estimate),
                      .style = run.style,
                      .faded = run.faded});
  }
  return series;
}

void OverviewPage::present(PlotWidget& plot, Figure figure, const Analysis::View& view) const {
  const Analysis& analysis = workspace_.analysis;
  const bool running = analysis.state() == Analysis::State::Running;
  figure.placeholder = running ? tr("Computing…") : tr("Nothing to show");
  if (view.iteration && !view.iteration->totalDegree && (!running || analysis.budgetIsCurrent()))
    figure.placeholder = tr("This iteration allocates no errors");
  if (figure.hasData())
    figure.standing = analysis.passIsCurrent() ? Standing::Provisional : Standing::OutOfDate;
  label(figure, view, workspace_.document.inputs());
  // Exports do not fade, so the name must tell too.
  for (Series& series : figure.series) {
    if (series.faded && !series.name.isEmpty() && figure.standing != Standing::OutOfDate)
      series.name = tr("%1 (out of date)").arg(series.name);
  }
  if (const auto& subject = workspace_.fit.subject()) figure.selected = subject->id;
  plot.setFigure(std::move(figure));
}

}  // namespace ligar
