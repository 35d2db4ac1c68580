#include "widgets/figures/budget_figures.h"

#include <QObject>
#include <QStringList>
#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "widgets/wording.h"

namespace ligar {
namespace {

/// The share of the distance between two layers that their neurons fill.
constexpr double kLayerWidth = 0.8;

/// Of the values that a logarithmic axis shows, to six digits. Those are positive, so their bits
/// sort as they do, and a radix sort keeps a redraw of 200,000 neurons quick.
std::vector<std::uint32_t> ascendingOrder(const std::vector<double>& values, const Axis& axis) {
  constexpr int kDigitBits = 11;
  constexpr int kIndexBits = 31;
  constexpr std::uint64_t kIndexMask = (std::uint64_t{1} << kIndexBits) - 1;
  std::vector<std::uint64_t> keys;
  keys.reserve(values.size());
  for (std::uint32_t i = 0; i < values.size(); ++i) {
    if (axis.shows(values[i]))
      keys.push_back((std::bit_cast<std::uint64_t>(values[i]) & ~kIndexMask) | i);
  }
  std::vector<std::uint64_t> moved(keys.size());
  for (int shift = kIndexBits; shift < 64; shift += kDigitBits) {
    std::array<std::uint32_t, 1U << kDigitBits> starts{};
    for (const std::uint64_t key : keys) ++starts[(key >> shift) % starts.size()];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const std::uint64_t key : keys) moved[starts[(key >> shift) % starts.size()]++] = key;
    keys.swap(moved);
  }
  std::vector<std::uint32_t> order(keys.size());
  std::ranges::transform(keys, order.begin(), [](std::uint64_t key) { return key & kIndexMask; });
  return order;
}

/// Series divide a layer's width, so that equal values do not hide each other.
Series placeNeurons(const LayerSeries& source, const Axis& y, LayerStyle style, std::size_t index,
                    std::size_t seriesCount) {
  const double slot = kLayerWidth / static_cast<double>(seriesCount);
  const bool boxes = style == LayerStyle::Boxes;
  // Neighbouring curves need a gap, or they would read as one.
  const double filled = boxes ? 0 : seriesCount > 1 ? 0.65 : 1;
  Series series{.name = source.name,
                .kind = boxes ? SeriesKind::Box : SeriesKind::Sorted,
                .style = source.style,
                .boxWidth = 0.7 * std::min(slot, kLayerWidth / 2),
                .faded = source.faded};
  std::size_t neurons = 0;
  for (const std::vector<double>& layer : source.values) neurons += layer.size();
  series.points.reserve(neurons);
  for (std::size_t layer = 0; layer < source.values.size(); ++layer) {
    const std::vector<double>& values = source.values[layer];
    const std::vector<std::uint32_t> order = ascendingOrder(values, y);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
      const double share = (static_cast<double>(rank) + 0.5) / static_cast<double>(order.size());
      const double offset = slot * (static_cast<double>(index) + 0.5 + filled * (share - 0.5));
      series.points.push_back({layer + 1 - kLayerWidth / 2 + offset, values[order[rank]],
                               NeuronId{layer, order[rank]}});
    }
  }
  return series;
}

/// How the counts of zeros are worded, around a %1.
struct ZeroWords {
  QString remark = QObject::tr("%1 zeros left out");
  QString sentence = QObject::tr("Zeros are left out: %1.");
};

/// Tells what a logarithmic axis has no place for.
void tellLeftOut(Figure& figure, std::span<const LayerSeries> sources, const ZeroWords& zeros) {
  QStringList zeroCounts;
  bool anyZero = false;
  std::size_t offScale = 0;
  for (const LayerSeries& source : sources) {
    std::size_t count = 0;
    for (const std::vector<double>& layer : source.values) {
      count += std::ranges::count(layer, 0.0);
      offScale +=
          std::ranges::count_if(layer, [&](double v) { return v != 0 && !figure.y.shows(v); });
    }
    anyZero = anyZero || count > 0;
    zeroCounts << (source.values.empty() ? QString("–") : formatCount(count));
  }
  // Values that overflowed are a warning, which stays in the picture.
  if (offScale > 0) figure.note = QObject::tr("%1 off the scale").arg(offScale);
  if (!anyZero) return;
  figure.remark = zeros.remark.arg(zeroCounts.join(" / "));
  figure.caption << zeros.sentence.arg(
      sources.size() == 1
          ? zeroCounts.front()
          : QObject::tr("%1, in the order of the series").arg(zeroCounts.join(", ")));
}

Figure layerFigure(const QString& title, const QString& quantity, const ZeroWords& zeros,
                   std::span<const LayerSeries> sources, LayerStyle style) {
  const bool boxes = style == LayerStyle::Boxes;
  Figure figure{
      .title = title,
      .caption = {boxes ? QObject::tr("Boxes span the quartiles of a layer's neurons, and whiskers "
                                      "reach the extremes.")
                        : QObject::tr(
                              "Each curve runs through a layer's neurons in ascending order.")},
      .x = {boxes ? QObject::tr("Layer") : QObject::tr("Layer, with its neurons sorted"),
            Scale::Integer},
      .y = {quantity, Scale::Logarithmic}};
  tellLeftOut(figure, sources, zeros);
  for (std::size_t index = 0; index < sources.size(); ++index) {
    figure.series.push_back(placeNeurons(sources[index], figure.y, style, index, sources.size()));
    if (sources[index].values.empty()) continue;
    figure.x.layers = sources[index].values.size();
    figure.x.range = Interval{0.5, static_cast<double>(figure.x.layers) + 0.5};
  }
  return figure;
}

}  // namespace

LayerValues rangeWidths(const Estimate& estimate) {
  LayerValues widths = estimate.upper;
  for (std::size_t layer = 0; layer < widths.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < widths[layer].size(); ++neuron)
      widths[layer][neuron] = estimate.range(layer, neuron).width();
  }
  return widths;
}

Figure rangeFigure(std::span<const LayerSeries> widths, LayerStyle style) {
  return layerFigure(QObject::tr("Potential ranges"), QObject::tr("Width <i>u</i> − <i>l</i>"), {},
                     widths, style);
}

Figure lipschitzFigure(std::span<const LayerSeries> constants, LayerStyle style) {
  return layerFigure(QObject::tr("Lipschitz constants"), QObject::tr("Constant <i>L</i>"), {},
                     constants, style);
}

Figure allocationFigure(std::span<const LayerSeries> epsilons, LayerStyle style) {
  return layerFigure(QObject::tr("Error allocation"), QObject::tr("Error ε"),
                     {QObject::tr("%1 stable left out"),
                      QObject::tr("Stable neurons need no polynomial and are left out: %1.")},
                     epsilons, style);
}

Figure convergenceFigure(const Budget& budget) {
  Series totals{.kind = SeriesKind::MarkedLine};
  for (std::size_t index = 0; index < budget.iterations.size(); ++index) {
    if (const auto total = budget.iterations[index].totalDegree)
      totals.points.push_back({index + 1.0, *total});
  }
  const double last = std::max<double>(5, budget.iterations.size());
  Figure figure{.title = QObject::tr("Convergence"),
                .x = {QObject::tr("Iteration"), Scale::Integer, Interval{0.5, last + 0.5}},
                .y = {QObject::tr("Total degree"), Scale::Logarithmic},
                .series = {totals}};
  // Within one decade a logarithmic axis would show the descent as flat.
  if (!totals.points.empty()) {
    const auto extremes = std::ranges::minmax(totals.points, {}, &DataPoint::y);
    if (extremes.max.y <= 10 * extremes.min.y) figure.y.scale = Scale::Linear;
    // A single total, or nearly equal ones, would get ticks that differ in the last digits only.
    if (extremes.max.y < 1.01 * extremes.min.y) figure.y.range = Interval{0, 1.5 * extremes.max.y};
  }
  if (!budget.certified()) return figure;
  const double best = budget.bestIteration().totalDegree.value_or(0);
  figure.note =
      QObject::tr("best: %1 in iteration %2").arg(formatNumber(best)).arg(*budget.best + 1);
  return figure;
}

Figure coverageFigure(std::vector<double> sampleCosts, const std::map<double, double>& totals) {
  std::ranges::sort(sampleCosts);
  const std::size_t count = sampleCosts.size();
  Series estimate{.name = QObject::tr("estimate: the costliest covered sample")};
  // The steps shrink towards full coverage, where the cost climbs.
  for (std::size_t dropped = 0; 2 * dropped < count; dropped += 1 + dropped / 50) {
    const std::size_t kept = count - dropped;
    estimate.points.push_back({100.0 * kept / count, sampleCosts[kept - 1]});
  }
  std::ranges::reverse(estimate.points);
  Series certified{.name = QObject::tr("certified run"), .kind = SeriesKind::Points, .style = 1};
  for (const auto& [coverage, total] : totals) certified.points.push_back({100 * coverage, total});
  return {.title = QObject::tr("Cost against coverage"),
          .x = {QObject::tr("Coverage in %")},
          .y = {QObject::tr("Total degree"), Scale::Logarithmic},
          .series = {estimate, certified}};
}

}  // namespace ligar
