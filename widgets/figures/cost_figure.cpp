#include "widgets/figures/cost_figure.h"

#include <QObject>
#include <algorithm>

#include "widgets/wording.h"

namespace ligar {
namespace {

/// Gives each run its x. A logarithmic axis has no place for δx = 0 or for the whole box, so they
/// stand a decade beyond its ends, with labels.
class CostAxis {
 public:
  CostAxis(std::span<const Run> runs, SweptParameter against)
      : alongRadius_(against == SweptParameter::InputRadius) {
    std::optional<Interval> values;
    for (const Run& run : runs) {
      const double x = valueOf(run);
      if (x > 0) values = hull(values.value_or(Interval{x, x}), {x, x});
    }
    ends_ = values.value_or(Interval{1, 1});
    if (alongRadius_) ends_ = {ends_.lower / 10, ends_.upper * 10};
  }

  bool standsApart(const Run& run) const { return valueOf(run) == 0; }
  double placeOf(const Run& run) const {
    if (!standsApart(run)) return valueOf(run);
    return run.box ? ends_.upper : ends_.lower;
  }
  Axis axis() const {
    return {alongRadius_ ? QObject::tr("Input radius δ<sub>x</sub>")
                         : QObject::tr("Output tolerance δ<sub>y</sub>"),
            Scale::Logarithmic, Interval{ends_.lower / 2, ends_.upper * 2}};
  }

 private:
  double valueOf(const Run& run) const {
    return alongRadius_ ? run.options.region.radius : run.options.outputTolerance;
  }

  bool alongRadius_;
  Interval ends_;
};

/// The curve, δx = 0, the whole box, and the present run.
std::vector<Series> costSeries(std::span<const Run> runs, const CostAxis& axis, const Run* present,
                               std::optional<double> (*costOf)(const Run&)) {
  Series curve{.kind = SeriesKind::MarkedLine};
  Series exact{.kind = SeriesKind::Points, .style = 2};
  Series whole{.kind = SeriesKind::Points, .style = 1};
  Series chosen{.kind = SeriesKind::Ring, .style = kInkStyle};
  for (const Run& run : runs) {
    const std::optional<double> cost = costOf(run);
    if (!cost) continue;
    Series& apart = run.box ? whole : exact;
    (axis.standsApart(run) ? apart : curve).points.push_back({axis.placeOf(run), *cost});
    if (present != nullptr && sameRun(run, *present))
      chosen.points.push_back({axis.placeOf(run), *cost});
  }
  return {curve, exact, whole, chosen};
}

std::optional<double> levelsCost(const Run& run) {
  return run.totalLevels();
}

std::optional<double> degreeCost(const Run& run) {
  const Iteration* best = run.certifiedIteration();
  return best != nullptr ? best->totalDegree : std::nullopt;
}

QString withoutDesigns(std::span<const Run> runs, const CostAxis& axis) {
  QStringList failed;
  for (const Run& run : runs) {
    if (!run.levels || run.levels->total) continue;
    const QString apart = run.box ? QObject::tr("the whole box") : "0";
    failed << (axis.standsApart(run) ? apart : formatExactly(axis.placeOf(run)));
  }
  return failed.isEmpty() ? QString() : QObject::tr("no design for %1").arg(failed.join("; "));
}

}  // namespace

std::string costFigureName(SweptParameter against) {
  return against == SweptParameter::InputRadius ? "costByRadius" : "costByTolerance";
}

Figure costFigure(std::span<const Run> runs, SweptParameter against, const Run* present) {
  const CostAxis axis(runs, against);
  const bool alongRadius = against == SweptParameter::InputRadius;
  Figure figure{.title = alongRadius ? QObject::tr("Cost against δ<sub>x</sub>")
                                     : QObject::tr("Cost against δ<sub>y</sub>"),
                .note = withoutDesigns(runs, axis),
                .x = axis.axis(),
                .y = {QObject::tr("Levels")},
                .series = costSeries(runs, axis, present, levelsCost)};
  const bool measured =
      std::ranges::any_of(runs, [](const Run& run) { return run.levels && run.levels->measured; });
  const QString onSamples = measured ? QObject::tr("samples, measured") : QObject::tr("samples");
  const bool onBox = !alongRadius && !runs.empty() && runs.front().box;
  const QStringList names{onBox ? QObject::tr("whole box") : onSamples, "δ<sub>x</sub> = 0",
                          QObject::tr("whole box"), QObject::tr("present")};
  double most = 4;  // A lower end would give ticks between whole levels.
  for (int index = 0; index < names.size(); ++index) {
    Series& series = figure.series[index];
    if (!series.points.empty()) series.name = names[index];
    if (series.kind == SeriesKind::Ring) continue;
    for (const DataPoint& point : series.points) {
      series.labels.push_back(formatExactly(point.y));
      most = std::max(most, point.y);
    }
  }
  figure.y.range = Interval{0, 1.25 * most};
  figure.below = {{.x = figure.x,
                   .y = {QObject::tr("Total degree"), Scale::Logarithmic},
                   .series = costSeries(runs, axis, present, degreeCost)}};
  if (figure.hasData()) figure.standing = measured ? Standing::Measured : Standing::Certified;
  return figure;
}

const Run* runDrawnAt(std::span<const Run> runs, SweptParameter against, double x) {
  const CostAxis axis(runs, against);
  const auto found =
      std::ranges::find_if(runs, [&](const Run& run) { return axis.placeOf(run) == x; });
  return found != runs.end() ? &*found : nullptr;
}

}  // namespace ligar
