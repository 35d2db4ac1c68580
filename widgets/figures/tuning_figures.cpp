#include "widgets/figures/tuning_figures.h"

#include <QObject>

namespace ligar {

Figure rangeHistoryFigure(const TrainingHistory& history, std::size_t plannedEpochs) {
  constexpr std::size_t kMostNamed = 7;
  Figure figure{.title = QObject::tr("Ranges over the box"),
                .x = epochAxis(plannedEpochs),
                .y = {QObject::tr("Range / allowed"), Scale::Logarithmic}};
  const std::size_t layers = history.readings.ranges.size();
  if (layers == 0) return figure;
  figure.series.push_back({.name = QObject::tr("Fits the levels"),
                           .kind = SeriesKind::Area,
                           .style = 2,
                           .points = {{0, 1}, {figure.xRange().upper, 1}}});
  for (std::size_t layer = 0; layer < layers; ++layer) {
    Series reach{.style = layer};
    // A longer legend would leave no room for the curves.
    if (layers <= kMostNamed || layer == 0 || layer + 1 == layers)
      reach.name = QObject::tr("Layer %1").arg(layer + 1);
    for (const TrainingHistory::Point& point : history.points()) {
      const training::RangeReading range = point.ranges.at(layer);
      reach.points.push_back({point.epochs, range.reach / range.allowed});
    }
    figure.series.push_back(std::move(reach));
  }
  return figure;
}

Figure tuningQualityFigure(const TrainingHistory& history, std::size_t plannedEpochs,
                           const training::TuningResult& result) {
  Figure figure{.title = QObject::tr("Test accuracy"),
                .x = epochAxis(plannedEpochs),
                .y = {QObject::tr("Correct (%)")}};
  const bool learnsOutputs = result.goal == training::Goal::Outputs;
  if (learnsOutputs) {
    figure.title = QObject::tr("Distance from the original");
    figure.y = {QObject::tr("Share of the outputs’ spread"), Scale::Logarithmic};
  } else if (!result.before.accuracy && result.goal != training::Goal::Auto) {
    figure.title = QObject::tr("Agreement with the original");
    figure.y.label = QObject::tr("Same class (%)");
  }
  if (history.epochs.empty()) return figure;
  Series tuned{.name = QObject::tr("Tuned"), .kind = SeriesKind::MarkedLine, .style = 3};
  for (const training::Epoch& epoch : history.epochs) {
    tuned.points.push_back(
        {static_cast<double>(tuned.points.size() + 1),
         learnsOutputs ? std::sqrt(epoch.test.loss) : 100 * epoch.test.accuracy});
  }
  figure.series.push_back(std::move(tuned));
  if (learnsOutputs || !result.before.accuracy) return figure;
  const double original = 100 * *result.before.accuracy;
  figure.series.push_back(
      {.name = QObject::tr("Original"),
       .style = 2,
       .points = {{0, original}, {static_cast<double>(plannedEpochs), original}}});
  figure.y.range = accuracyRange(figure.yRange());
  return figure;
}

}  // namespace ligar
