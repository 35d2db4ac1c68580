#include "widgets/figures/training_figures.h"

#include <QObject>
#include <algorithm>
#include <cmath>
#include <utility>

#include "widgets/wording.h"

namespace ligar {
namespace {

using training::Performance;

void merge(TrainingHistory::Point& into, const TrainingHistory::Point& next) {
  into.epochs = next.epochs;
  into.ranges = next.ranges;
  into.steps += next.steps;
  const double weight = static_cast<double>(next.steps) / static_cast<double>(into.steps);
  into.mean = {std::lerp(into.mean.loss, next.mean.loss, weight),
               std::lerp(into.mean.accuracy, next.mean.accuracy, weight)};
}

Figure curves(const TrainingHistory& history, std::size_t plannedEpochs,
              double Performance::*measure, double unit) {
  constexpr std::size_t kMostMarkers = 12;
  Series batches{.name = QObject::tr("Training")};
  for (const TrainingHistory::Point& point : history.points())
    batches.points.push_back({point.epochs, unit * (point.mean.*measure)});
  const bool marked = plannedEpochs <= kMostMarkers || history.epochs.size() == 1;
  Series test{.name = QObject::tr("Test"),
              .kind = marked ? SeriesKind::MarkedLine : SeriesKind::Line,
              .style = 1};
  for (std::size_t epoch = 0; epoch < history.epochs.size(); ++epoch)
    test.points.push_back({epoch + 1.0, unit * (history.epochs[epoch].test.*measure)});
  return {.x = epochAxis(plannedEpochs), .series = {batches, test}};
}

Series polynomialCurve(const std::vector<double>& coefficients, double reach) {
  constexpr int kHalfSteps = 30;
  Series curve;
  for (int step = -kHalfSteps; step <= kHalfSteps; ++step) {
    const double x = reach * step / kHalfSteps;
    double y = 0;
    for (std::size_t i = coefficients.size(); i-- > 0;) y = y * x + coefficients[i];
    curve.points.push_back({x, y});
  }
  return curve;
}

}  // namespace

void TrainingHistory::add(const training::Step& step) {
  readings = step.readings;
  while (!points_.empty() && points_.back().epochs >= step.epochs) points_.pop_back();
  addPoint({step.epochs, step.batch, 1, step.readings.ranges});
}

void TrainingHistory::addPoint(const Point& point) {
  const auto append = [this](const Point& next) {
    if (points_.empty() || points_.back().steps >= stepsPerPoint_) return points_.push_back(next);
    merge(points_.back(), next);
  };
  append(point);
  if (points_.size() <= kMaxPoints) return;
  stepsPerPoint_ *= 2;
  std::ranges::for_each(std::exchange(points_, {}), append);
}

void TrainingHistory::continueFrom(const training::Checkpoint& checkpoint) {
  epochs = checkpoint.epochs;
  if (!points_.empty()) return;
  for (std::size_t epoch = 0; epoch < epochs.size(); ++epoch)
    addPoint({epoch + 1.0, epochs[epoch].training, 1});
}

Axis epochAxis(std::size_t plannedEpochs) {
  return {QObject::tr("Epoch"), Scale::Integer,
          Interval{0, 1.03 * static_cast<double>(plannedEpochs)}};
}

Interval accuracyRange(Interval accuracies) {
  constexpr double kLeastSpan = 5;
  const double room = std::max(0.12 * accuracies.width(), (kLeastSpan - accuracies.width()) / 2);
  return {accuracies.lower - room, accuracies.upper + room};
}

Figure lossFigure(const TrainingHistory& history, std::size_t plannedEpochs) {
  Figure figure = curves(history, plannedEpochs, &Performance::loss, 1);
  figure.title = QObject::tr("Loss");
  figure.y = {QObject::tr("Cross-entropy"), Scale::Logarithmic};
  return figure;
}

Figure accuracyFigure(const TrainingHistory& history, std::size_t plannedEpochs) {
  Figure figure = curves(history, plannedEpochs, &Performance::accuracy, 100);
  figure.title = QObject::tr("Accuracy");
  figure.y = {QObject::tr("Correct (%)"), Scale::Linear, Interval{0, 104}};
  return figure;
}

Figure activationFigure(const std::vector<training::ActivationReading>& activations) {
  constexpr double kReach = 3;  // A norm's output has a deviation of about 1.
  constexpr std::size_t kMostNamed = 7;
  Figure figure{.title = QObject::tr("Learnt activations"),
                .x = {QObject::tr("Input"), Scale::Linear, Interval{-kReach, kReach}},
                .y = {QObject::tr("Output")}};
  if (activations.empty()) return figure;
  figure.series.push_back({.name = "ReLU", .points = {{-kReach, 0}, {0, 0}, {kReach, kReach}}});
  for (std::size_t layer = 0; layer < activations.size(); ++layer) {
    Series curve = polynomialCurve(activations[layer].coefficients, kReach);
    curve.style = layer + 1;
    // A longer legend would leave no room for the curves.
    if (activations.size() <= kMostNamed || layer == 0 || layer + 1 == activations.size())
      curve.name = QString::fromStdString(activations[layer].layer).toHtmlEscaped();
    figure.series.push_back(std::move(curve));
  }
  return figure;
}

Figure safeRegionFigure(const std::vector<training::NormReading>& norms, double k) {
  constexpr double kLinearReach = 10;  // In multiples of k.
  const Interval span{0.5, norms.size() + 0.5};
  Figure figure{.title = QObject::tr("Variance <i>v</i> per layer"),
                .x = {QObject::tr("Norm layer"), Scale::Integer, span},
                .y = {"<i>v</i>"}};
  if (norms.empty()) return figure;
  Series safe{.name = QObject::tr("Safe: <i>v</i> ≤ %1").arg(formatExactly(k)),
              .kind = SeriesKind::Area,
              .style = 2,
              .points = {{span.lower, k}, {span.upper, k}}};
  Series least{.name = QObject::tr("Least"), .kind = SeriesKind::MarkedLine, .style = 3};
  Series mean{.name = QObject::tr("Mean"), .kind = SeriesKind::MarkedLine};
  Series largest{.name = QObject::tr("Largest"), .kind = SeriesKind::MarkedLine, .style = 1};
  double top = k;
  for (std::size_t layer = 0; layer < norms.size(); ++layer) {
    least.points.push_back({layer + 1.0, norms[layer].least});
    mean.points.push_back({layer + 1.0, norms[layer].mean});
    largest.points.push_back({layer + 1.0, norms[layer].largest});
    top = std::max(top, norms[layer].largest);
  }
  if (top > kLinearReach * k) {
    figure.y.scale = Scale::Logarithmic;
  } else {
    // Whole multiples keep the axis still while the values move.
    figure.y.range = Interval{0, k * (std::ceil(top / k) + 0.25)};
  }
  figure.series = {safe, least, mean, largest};
  return figure;
}

}  // namespace ligar
