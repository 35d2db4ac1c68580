#include "app/explorer/pages/parts/iteration_view.h"

#include "core/bounds/neuron_layout.h"
#include "core/ligar/allocation.h"
#include "core/study/run_description.h"
#include "widgets/figures/budget_figures.h"

namespace ligar {
namespace {

/// No allocation within an iteration's domain can be cheaper than Σ Cᵢ/δᵢ.
Series domainFloors(const Budget& budget, const Network& network) {
  Series floors{
      .name = QObject::tr("its floor Σ <i>C</i>/δ"), .kind = SeriesKind::MarkedLine, .style = 1};
  for (std::size_t index = 0; index < budget.iterations.size(); ++index) {
    const Iteration& iteration = budget.iterations[index];
    if (!iteration.totalDegree) continue;
    floors.points.push_back({index + 1.0, totalDegree(neuronCosts(network, iteration.estimate),
                                                      flatten(iteration.errorDomain))});
  }
  return floors;
}

}  // namespace

QString viewNote(const Analysis::View& view) {
  if (!view.iteration || view.isBest) return {};
  if (view.fewSamples) return QObject::tr("first %1 samples").arg(view.sampleCount);
  const std::size_t number = view.index + 1;
  if (view.iteration->certified()) return QObject::tr("iteration %1, not the best").arg(number);
  const bool survey = std::ranges::all_of(flatten(view.iteration->errorDomain),
                                          [](double error) { return error == 0; });
  return survey ? QObject::tr("survey without errors")
                : QObject::tr("iteration %1, no guarantee").arg(number);
}

void label(Figure& figure, const Analysis::View& view, const Inputs& inputs) {
  if (!view.iteration || !figure.hasData()) return;
  figure.standing = view.standing;
  QStringList notes{viewNote(view), figure.note};
  notes.removeAll(QString());
  figure.note = notes.join(" · ");
  const Run run{.options = view.options,
                .sampleCount = view.sampleCount,
                .budget = view.budget ? view.budget : std::make_shared<const Budget>(),
                .box = view.box};
  figure.parameters = describeRuns(*inputs.network, *inputs.samples, {&run, 1});
  if (!view.isBest) figure.parameters.emplace_back("shown", viewNote(view).toStdString());
}

Figure iterationFigure(const Budget& budget, std::size_t viewed, const Network& network) {
  Figure figure = convergenceFigure(budget);
  if (!figure.hasData()) return figure;
  figure.series.front().name = QObject::tr("total Σ <i>C</i>/ε");
  figure.x.range = Interval{0.5, static_cast<double>(budget.iterations.size()) + 0.5};
  if (budget.options.method == Method::Tight) {
    figure.series.push_back(domainFloors(budget, network));
    figure.y.range.reset();
  }
  const Interval height = figure.yRange();
  figure.y.range = height;
  const double x = static_cast<double>(viewed) + 1;
  figure.series.push_back(
      {.name = QObject::tr("shown"), .style = 2, .points = {{x, height.lower}, {x, height.upper}}});
  return figure;
}

}  // namespace ligar
