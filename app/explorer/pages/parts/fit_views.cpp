#include "app/explorer/pages/parts/fit_views.h"

#include <QObject>

#include "widgets/figures/fit_figures.h"

namespace ligar {
namespace {

void markAsIllustration(Figure& figure, const QString& note) {
  if (figure.standing == Standing::OutOfDate) {
    figure.mark(Standing::OutOfDate);
  } else {
    figure.standing.reset();
  }
  figure.note = note;
  figure.parameters.emplace_back("shown", note.toStdString());
}

/// Adds a vertical line at each end of the range.
void markRange(Figure& figure, Interval range) {
  const Interval height = figure.yRange();
  figure.y.range = height;
  for (const double end : {range.lower, range.upper}) {
    figure.series.push_back({.name = end == range.lower ? QObject::tr("fitted range") : QString(),
                             .style = 2,
                             .points = {{end, height.lower}, {end, height.upper}}});
  }
}

}  // namespace

void showExchange(Figure& curve, Figure& error, const Activation& activation, const RemezStep& step,
                  const QString& position) {
  const MinimaxFit fit{.series = step.series, .alternationPoints = step.reference};
  curve.series = fitFigure(activation, step.series.range, &fit).series;
  error.series = fitErrorFigure(activation, fit, step.referenceError).series;
  error.series.front().name = QObject::tr("level");
  error.series.back().name = QObject::tr("reference points");
  for (Figure* figure : {&curve, &error}) markAsIllustration(*figure, position);
}

void showBeyondRange(Figure& curve, Figure& error, const Activation& activation,
                     const ChebyshevSeries& series) {
  const MinimaxFit fit{.series = series};
  const double reach = series.range.width() / 4;
  const Interval wide{series.range.lower - reach, series.range.upper + reach};
  curve.series = fitFigure(activation, wide, &fit).series;
  // The polynomial leaves the picture, or else it would flatten the activation.
  const Interval image = activation.image(wide);
  if (image.width() > 0)
    curve.y.range = Interval{image.lower - image.width(), image.upper + image.width()};
  Series distance{.points = curve.series.back().points};
  for (DataPoint& point : distance.points) point.y = std::abs(point.y - activation.value(point.x));
  error.series = {distance};
  error.y = {"|<i>p</i> − σ|", Scale::Logarithmic};
  for (Figure* figure : {&curve, &error}) {
    markRange(*figure, series.range);
    markAsIllustration(*figure, QObject::tr("beyond the range"));
  }
}

}  // namespace ligar
