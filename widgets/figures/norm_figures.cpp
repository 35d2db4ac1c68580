#include "widgets/figures/norm_figures.h"

#include <QObject>
#include <cmath>
#include <fmt/core.h>
#include <functional>

#include "core/training/operators/inverse_root.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

using training::Statistics;
using training::VarianceSimulation;

constexpr double kLargestX = 11;
constexpr double kLargestY = 2.2;
constexpr int kCurveSteps = 220;

// The same thing has the same look in both figures.
constexpr std::size_t kPolyNormStyle = 0;
constexpr std::size_t kSharedStyle = 1;
constexpr std::size_t kExactStyle = 2;
constexpr std::size_t kSafeStyle = 4;

/// Without what lies far above the plot, where TeX's lengths would overflow.
std::vector<DataPoint> curve(const std::function<double(double)>& function) {
  std::vector<DataPoint> points;
  for (int step = 0; step <= kCurveSteps; ++step) {
    const double x = kLargestX * step / kCurveSteps;
    if (const double y = function(x); y <= 2 * kLargestY) points.push_back({x, y});
  }
  return points;
}

void addVariances(Figure& figure, const VarianceSimulation& simulation, Statistics statistics,
                  const QString& name, std::size_t style) {
  Series series{.name = name, .kind = SeriesKind::MarkedLine, .style = style};
  for (const double variance : simulateVariance(simulation, statistics))
    series.points.push_back({static_cast<double>(series.points.size()), variance});
  if (std::ssize(series.points) <= simulation.layers) {
    series.name = QObject::tr("%1: overflows in layer %2").arg(name).arg(series.points.size());
    series.labels.resize(series.points.size());
    series.labels.back() = QObject::tr("then overflow");
  }
  figure.series.push_back(std::move(series));
}

}  // namespace

Figure inverseRootFigure(double k, double mu) {
  const auto g = [=](double x) { return training::quadraticInverseRoot(x, k, mu); };
  const Axis x{QObject::tr("<i>x</i> = μ<i>v</i>, at <i>v</i> times the mean variance"),
               Scale::Linear, Interval{0, kLargestX}};
  const Interval height{0, kLargestY};
  Series safe{.kind = SeriesKind::Area,
              .style = kSafeStyle,
              .points = {{0, kLargestY}, {k * mu, kLargestY}}};
  const Figure deviation{.x = x,
                         .y = {QObject::tr("Output deviation"), Scale::Linear, height},
                         .series = {safe,
                                    {.style = kExactStyle, .points = {{0, 1}, {kLargestX, 1}}},
                                    {.style = kPolyNormStyle, .points = curve([&](double at) {
                                                                return std::sqrt(at) * g(at);
                                                              })}}};
  safe.name = QObject::tr("safe region 0 &lt; <i>x</i> ≤ <i>k</i>μ");
  return {.title = QObject::tr("PolyNorm's quadratic"),
          .note = QString("<i>k</i> = %1; μ = %2").arg(formatExactly(k), formatExactly(mu)),
          .x = x,
          .y = {QObject::tr("Value"), Scale::Linear, height},
          .series = {safe,
                     {.name = "1/√<i>x</i>", .style = kExactStyle, .points = curve([](double at) {
                                                                     return 1 / std::sqrt(at);
                                                                   })},
                     {.name = "<i>g</i>(<i>x</i>)", .style = kPolyNormStyle, .points = curve(g)}},
          .parameters = {{"k", fmt::format("{}", k)}, {"mu", fmt::format("{}", mu)}},
          .below = {deviation}};
}

Figure varianceFigure(const VarianceSimulation& simulation) {
  Figure figure{
      .title = QObject::tr("Variance through depth"),
      .note = QObject::tr("<i>r</i> = %1; degree %2; <i>k</i> = %3")
                  .arg(formatExactly(simulation.ratio))
                  .arg(simulation.degree)
                  .arg(formatExactly(simulation.k)),
      .x = {QObject::tr("Layers passed"), Scale::Integer, Interval{-0.5, simulation.layers + 0.5}},
      .y = {QObject::tr("Variance of the unusual sample"), Scale::Logarithmic},
      .parameters = {{"ratio", fmt::format("{}", simulation.ratio)},
                     {"degree", std::to_string(simulation.degree)},
                     {"layers", std::to_string(simulation.layers)},
                     {"k", fmt::format("{}", simulation.k)},
                     {"samples", std::to_string(VarianceSimulation::kSamples)},
                     {"width", std::to_string(VarianceSimulation::kWidth)},
                     {"seed", std::to_string(simulation.seed)}}};
  addVariances(figure, simulation, Statistics::Shared, QObject::tr("shared statistics"),
               kSharedStyle);
  addVariances(figure, simulation, Statistics::Exact, QObject::tr("per sample, exact"),
               kExactStyle);
  addVariances(figure, simulation, Statistics::PolyNorm, QObject::tr("per sample, PolyNorm"),
               kPolyNormStyle);
  // With room for a label above the highest point.
  const Interval fitted = figure.yRange();
  figure.y.range =
      Interval{fitted.lower, fitted.upper * std::pow(fitted.upper / fitted.lower, 0.1)};
  return figure;
}

}  // namespace ligar
