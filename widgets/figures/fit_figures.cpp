#include "widgets/figures/fit_figures.h"

#include <QObject>
#include <cmath>

#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr std::size_t kLeastCurvePoints = 400;

Axis potentialAxis() {
  return {QObject::tr("Potential <i>z</i>")};
}

/// Crowded at the ends, as a polynomial's swings are, and with ReLU's kink among them.
std::vector<double> curvePotentials(Interval range, std::size_t degree) {
  std::vector<double> potentials = chebyshevExtrema(std::max(kLeastCurvePoints, 8 * degree));
  for (double& potential : potentials) potential = fromUnit(range, potential);
  if (range.contains(0.0)) potentials.insert(std::ranges::lower_bound(potentials, 0.0), 0.0);
  return potentials;
}

std::vector<DataPoint> polynomialAt(const MinimaxFit& fit, const std::vector<double>& potentials) {
  const std::vector<double> values = fit.series(potentials);
  std::vector<DataPoint> points;
  points.reserve(values.size());
  for (std::size_t index = 0; index < values.size(); ++index)
    points.push_back({potentials[index], values[index]});
  return points;
}

std::vector<DataPoint> errorAt(const Activation& activation, const MinimaxFit& fit,
                               const std::vector<double>& potentials) {
  std::vector<DataPoint> points = polynomialAt(fit, potentials);
  for (DataPoint& point : points) point.y -= activation.value(point.x);
  return points;
}

Figure emptyErrorFigure(Interval range, double bound, std::optional<double> epsilon) {
  Figure figure{.title = QObject::tr("Error of the fit"),
                .note = std::isfinite(bound) ? QObject::tr("proven ≤ %1").arg(formatBound(bound))
                                             : QObject::tr("no proven bound"),
                .x = potentialAxis(),
                .y = {QObject::tr("<i>p</i> − σ")}};
  if (epsilon) {
    figure.series.push_back(
        {.name = QObject::tr("allocated ε = %1").arg(formatLowerBound(*epsilon)),
         .kind = SeriesKind::Band,
         .style = 2,
         .points = {{range.lower, *epsilon}, {range.upper, *epsilon}}});
  }
  return figure;
}

}  // namespace

Figure fitFigure(const Activation& activation, Interval range, const MinimaxFit* fit) {
  const std::vector<double> potentials = curvePotentials(range, 0);
  Series exact{.name = QObject::tr("activation σ")};
  for (const double potential : potentials)
    exact.points.push_back({potential, activation.value(potential)});
  Figure figure{.title = QObject::tr("Fit"),
                .x = potentialAxis(),
                .y = {QObject::tr("Value")},
                .series = {exact}};
  if (fit == nullptr) return figure;
  figure.series.push_back(
      {.name = QObject::tr("polynomial <i>p</i> of degree %1").arg(fit->series.degree()),
       .style = 1,
       .points = polynomialAt(*fit, potentials)});
  return figure;
}

Figure fitErrorFigure(const Activation& activation, const MinimaxFit& fit,
                      std::optional<double> epsilon) {
  const Interval range = fit.series.range;
  Figure figure = emptyErrorFigure(range, fit.errorUpper, epsilon);
  figure.series.push_back(
      {.points = errorAt(activation, fit, curvePotentials(range, fit.series.degree()))});
  figure.series.push_back({.name = QObject::tr("alternation points"),
                           .kind = SeriesKind::Points,
                           .style = 1,
                           .points = errorAt(activation, fit, fit.alternationPoints)});
  return figure;
}

Figure compositeFitFigure(const Activation& activation, const ScaledComposite& composite) {
  Figure figure = fitFigure(activation, composite.range, nullptr);
  const std::vector<double> potentials = curvePotentials(composite.range, 0);
  const std::vector<double> values = composite(potentials);
  Series& curve = figure.series.emplace_back(
      Series{.name = QObject::tr("<i>p</i> in %1 levels").arg(composite.depth), .style = 1});
  for (std::size_t index = 0; index < values.size(); ++index)
    curve.points.push_back({potentials[index], values[index]});
  return figure;
}

Figure compositeFitErrorFigure(const Activation& activation, const ScaledComposite& composite,
                               double epsilon) {
  // The error swings far faster than a plot can show, so each column has its extremes.
  constexpr std::size_t kColumns = 150;
  constexpr std::size_t kTries = 24;
  std::vector<double> potentials(kColumns * kTries);
  for (std::size_t i = 0; i < potentials.size(); ++i) {
    potentials[i] = std::lerp(composite.range.lower, composite.range.upper,
                              static_cast<double>(i) / static_cast<double>(potentials.size() - 1));
  }
  const std::vector<double> values = composite(potentials);
  Series error{.name = QObject::tr("sampled")};
  for (std::size_t first = 0; first < values.size(); first += kTries) {
    std::vector<DataPoint> column;
    for (std::size_t i = first; i < first + kTries; ++i)
      column.push_back({potentials[i], values[i] - activation.value(potentials[i])});
    const auto extremes = std::ranges::minmax(column, {}, &DataPoint::y);
    const bool rises = extremes.min.x < extremes.max.x;
    error.points.push_back(rises ? extremes.min : extremes.max);
    error.points.push_back(rises ? extremes.max : extremes.min);
  }
  Figure figure = emptyErrorFigure(composite.range, composite.errorUpper, epsilon);
  figure.series.push_back(std::move(error));
  return figure;
}

}  // namespace ligar
