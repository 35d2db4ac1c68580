#include "widgets/figures/design_figures.h"

#include <QObject>
#include <QStringList>
#include <algorithm>
#include <cmath>

#include "core/polynomial/chebyshev.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr double kHalfSlot = 0.45;
/// Dashes would break up an oscillating curve.
constexpr std::size_t kOtherSolidStyle = 12;

Axis countingAxis(const QString& label, std::size_t count) {
  return {label, Scale::Integer, Interval{0.5, count + 0.5}};
}

Series level(const QString& name, std::size_t style, Interval span, double y) {
  return {.name = name, .style = style, .points = {{span.lower, y}, {span.upper, y}}};
}

/// The error against ReLU for z in [smallest, 1]. It oscillates far faster than a plot can show, so
/// each point is the worst of its neighbourhood.
std::vector<DataPoint> errorEnvelope(const LayerDesign& layer, double smallest) {
  constexpr std::size_t kPoints = 240;
  constexpr std::size_t kTries = 48;
  std::vector<double> inputs(kPoints * kTries);
  for (std::size_t i = 0; i < inputs.size(); ++i)
    inputs[i] = std::pow(smallest, 1 - (i + 1.0) / inputs.size());
  const std::vector<double> magnitudes = approximateMagnitude(layer.stages, layer.closing, inputs);
  std::vector<DataPoint> points(kPoints);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const double error = std::abs(inputs[i] - magnitudes[i]) / 2;
    if (error >= points[i / kTries].y) points[i / kTries] = {inputs[i], error};
  }
  return points;
}

std::vector<std::size_t> polynomialNeurons(const LayerDesign& layer) {
  std::vector<std::size_t> neurons;
  for (std::size_t neuron = 0; neuron < layer.roles.size(); ++neuron)
    if (layer.roles[neuron] == NeuronRole::Polynomial) neurons.push_back(neuron);
  return neurons;
}

std::size_t widestNeuron(const LayerDesign& layer) {
  return std::ranges::max(polynomialNeurons(layer), {},
                          [&](std::size_t neuron) { return std::abs(layer.scales[neuron]); });
}

/// A smooth layer's one polynomial, which all its neurons share.
ChebyshevSeries sharedSeries(const LayerDesign& layer) {
  const double scale = std::ranges::max(layer.scales);
  return {layer.series, {-scale, scale}};
}

/// What a single polynomial makes of one neuron's potential.
ChebyshevSeries singleSeries(const LayerDesign& layer, PieceSlopes slopes, std::size_t neuron) {
  const double scale = layer.scales[neuron];
  ChebyshevSeries series{layer.closing.series, layer.intervalOf(neuron)};
  for (std::size_t k = 0; k < series.coefficients.size(); ++k)
    series.coefficients[k] *=
        (slopes.upper - slopes.lower) / 2 * (k % 2 == 0 ? std::abs(scale) : scale);
  series.coefficients[0] += (slopes.lower + slopes.upper) / 2 * series.range.midpoint();
  series.coefficients[1] += (slopes.lower + slopes.upper) / 4 * series.range.width();
  return series;
}

Series seriesCurve(const ChebyshevSeries& series) {
  std::vector<double> potentials =
      chebyshevExtrema(std::max<std::size_t>(400, 8 * series.degree()));
  for (double& potential : potentials) potential = fromUnit(series.range, potential);
  const std::vector<double> values = series(potentials);
  Series curve;
  for (std::size_t i = 0; i < values.size(); ++i)
    curve.points.push_back({potentials[i], values[i]});
  return curve;
}

Figure seriesFigure(const ChebyshevSeries& series, std::size_t layer) {
  return {.title = QObject::tr("Polynomial of layer %1").arg(layer + 1),
          .note = QObject::tr("degree %1").arg(series.degree()),
          .x = {QObject::tr("Potential <i>z</i>")},
          .y = {QObject::tr("Output")},
          .series = {seriesCurve(series)}};
}

Figure singleFigure(const LayerDesign& design, std::size_t layer) {
  Figure figure = seriesFigure({design.closing.series, {design.closing.lowerEnd, 1}}, layer);
  for (DataPoint& point : figure.series.front().points) point.y = (point.x + point.y) / 2;
  figure.x.label = QObject::tr("Scaled potential <i>z</i>/<i>B</i>");
  return figure;
}

Figure seriesErrorFigure(const Activation& activation, const ChebyshevSeries& series, double bound,
                         const QString& title) {
  Series error = seriesCurve(series);
  error.name = QObject::tr("Sampled");
  for (DataPoint& point : error.points) point.y -= activation.value(point.x);
  Series proven = level(QObject::tr("Proven: %1").arg(formatBound(bound)), 2, series.range, bound);
  proven.kind = SeriesKind::Band;
  return {.title = title,
          .x = {QObject::tr("Potential <i>z</i>")},
          .y = {QObject::tr("Error")},
          .series = {proven, error}};
}

}  // namespace

Figure depthFigure(const Design& design, std::size_t chosenLayer) {
  Series all{.kind = SeriesKind::MarkedLine};
  Series chosen{.kind = SeriesKind::Points, .style = 1};
  double deepest = 1;
  for (std::size_t layer = 0; layer < design.layers.size(); ++layer) {
    const double depth = layerDepth(design.layers[layer], design.options.composite.backend);
    all.points.push_back({layer + 1.0, depth});
    if (layer == chosenLayer) chosen.points.push_back(all.points.back());
    deepest = std::max(deepest, depth);
  }
  return {.title = QObject::tr("Depth per layer"),
          .x = countingAxis(QObject::tr("Layer"), design.layers.size()),
          .y = {QObject::tr("Levels"), Scale::Integer, Interval{0, 1.15 * deepest}},
          .series = {all, chosen}};
}

Figure stageFigure(const Design& design, std::size_t layer) {
  constexpr int kSteps = 400;
  Figure figure{.title = QObject::tr("Stages of layer %1").arg(layer + 1),
                .y = {QObject::tr("Output")}};
  if (layer >= design.layers.size() || !design.layers[layer].hasPolynomials()) return figure;
  if (!design.layers[layer].series.empty())
    return seriesFigure(sharedSeries(design.layers[layer]), layer);
  if (design.layers[layer].isSingle()) return singleFigure(design.layers[layer], layer);
  // With no stages, s(z) = z.
  const Stages& stored = design.layers[layer].stages;
  Stages stages = stored.empty() ? Stages{{0, 1}} : stored;
  // Of a refitted stage, the even part is too small to see.
  const std::vector<double>& refitted = design.layers[layer].closing.series;
  if (!refitted.empty()) stages.push_back(oddPart(refitted));
  std::vector<double> inputs;
  for (int step = 0; step <= kSteps; ++step) inputs.push_back(-std::cos(M_PI * step / kSteps));
  QStringList degrees;
  for (std::size_t stage = 0; stage < stages.size(); ++stage) {
    const std::vector<double> outputs = applyStages(std::span(stages).subspan(stage, 1), inputs);
    Series& curve = figure.series.emplace_back();
    curve.style = stage % 2 == 0 ? 0 : kOtherSolidStyle;
    for (std::size_t i = 0; i < inputs.size(); ++i)
      curve.points.push_back({stage + 1 + kHalfSlot * inputs[i], outputs[i]});
    degrees << formatCount(stages[stage].size() - 1);
  }
  figure.note =
      (refitted.empty() ? QObject::tr("degree %1") : QObject::tr("degree %1, the last refitted"))
          .arg(degrees.join(", "));
  figure.x = countingAxis(QObject::tr("Stage, each with its input from −1 to 1"), stages.size());
  return figure;
}

Figure compositeErrorFigure(const Network& network, const DesignResult& result, std::size_t layer) {
  Figure figure{.title = QObject::tr("Error in layer %1").arg(layer + 1),
                .x = {QObject::tr("Potential |<i>z</i>|"), Scale::Logarithmic},
                .y = {QObject::tr("Error"), Scale::Logarithmic}};
  const Verdict& verdict = result.verdict;
  if (layer >= verdict.layerErrors.size()) return figure;
  const LayerDesign& design = result.design.layers[layer];
  const double unitError = verdict.layerErrors[layer];
  if (!design.hasPolynomials() || !std::isfinite(unitError)) return figure;

  const Activation& activation = *network.layers[layer].activation;
  if (!design.series.empty())
    return seriesErrorFigure(activation, sharedSeries(design), unitError, figure.title);

  const std::size_t widest = widestNeuron(design);
  const double scale = std::abs(design.scales[widest]);
  const PieceSlopes slopes = pieceSlopes(activation);
  const double gain = scale * std::abs(slopes.upper - slopes.lower);
  const QString note = QObject::tr("neuron %1, the widest").arg(widest + 1);
  if (design.isSingle()) {
    figure = seriesErrorFigure(activation, singleSeries(design, slopes, widest), gain * unitError,
                               figure.title);
    figure.note = note;
    return figure;
  }
  const double smallest = unitError / 30;
  Series found{.name = QObject::tr("Sampled"), .points = errorEnvelope(design, smallest)};
  for (DataPoint& point : found.points) point = {scale * point.x, gain * point.y};

  const Interval span{scale * smallest, scale};
  const double bound = gain * unitError;
  const double budget = verdict.epsilon[layer][widest];
  figure.series = {found, level(QObject::tr("Proven: %1").arg(formatBound(bound)), 1, span, bound),
                   level(QObject::tr("Budget ε: %1").arg(formatBound(budget)), 2, span, budget)};
  figure.note = note;
  figure.x.range = span;
  figure.y.range = Interval{bound / 1e4, 3 * budget};
  return figure;
}

Figure holdoutFigure(const Design& design, const HoldoutReport& report) {
  Figure figure{.title = QObject::tr("Held-out potentials"),
                .x = countingAxis(QObject::tr("Layer, with its neurons sorted"),
                                  report.scaledPotentials.size()),
                .y = {QObject::tr("Extremes of <i>z</i>/<i>B</i>")}};
  if (report.scaledPotentials.empty()) return figure;
  Series interval = level(QObject::tr("Interval"), 2, *figure.x.range, 1);
  interval.kind = SeriesKind::Band;
  Series inside{.name = QObject::tr("Inside"), .kind = SeriesKind::Dots};
  Series outside{.name = QObject::tr("Escapes"), .kind = SeriesKind::Points, .style = 1};
  for (std::size_t layer = 0; layer < report.scaledPotentials.size(); ++layer) {
    const std::vector<Interval>& potentials = report.scaledPotentials[layer];
    std::vector<std::size_t> neurons = polynomialNeurons(design.layers[layer]);
    std::ranges::sort(neurons, {}, [&](std::size_t i) { return potentials[i].magnitude(); });
    for (std::size_t rank = 0; rank < neurons.size(); ++rank) {
      const double x = layer + 1 + kHalfSlot * ((2 * rank + 1.0) / neurons.size() - 1);
      const Interval extremes = potentials[neurons[rank]];
      // A tooltip names a neuron's first point, which should be the one that matters.
      const bool upperFirst = extremes.upper >= -extremes.lower;
      for (const double y : {upperFirst ? extremes.upper : extremes.lower,
                             upperFirst ? extremes.lower : extremes.upper}) {
        (std::abs(y) <= 1 ? inside : outside)
            .points.push_back({x, y, NeuronId{layer, neurons[rank]}});
      }
    }
  }
  figure.series = {interval, inside};
  if (!outside.points.empty()) figure.series.push_back(outside);
  return figure;
}

}  // namespace ligar
