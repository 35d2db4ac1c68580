#include "widgets/figures/layer_figures.h"

#include <QObject>
#include <algorithm>
#include <cmath>
#include <map>

#include "core/network/neuron_place.h"
#include "core/numeric/rounding.h"
#include "widgets/plot/cell_colors.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// Beyond this a cell is too small to see.
constexpr std::size_t kMostCells = 20'000;
/// Of the room that a map usually gets.
constexpr double kMapAspect = 2;

/// Fits the logarithmic axes closely to the points, and draws a line through their median.
void addRuleLine(Figure& figure, const QString& name) {
  constexpr double kRoom = 1.5;
  std::vector<double> factors;
  Interval x{kInfinity, 0};
  Interval y = x;
  for (const Series& series : figure.series) {
    for (const DataPoint& point : series.points) {
      factors.push_back(point.y * std::sqrt(point.x));
      x = hull(x, {point.x / kRoom, point.x * kRoom});
      y = hull(y, {point.y / kRoom, point.y * kRoom});
    }
  }
  figure.x.range = x;
  figure.y.range = y;
  const auto median = factors.begin() + std::ssize(factors) / 2;
  std::nth_element(factors.begin(), median, factors.end());
  const double factor = *median;
  figure.series.push_back(
      {.name = name,
       .style = kInkStyle,
       .points = {{x.lower, factor / std::sqrt(x.lower)}, {x.upper, factor / std::sqrt(x.upper)}}});
}

/// A channel's positions, with all axes but the last as rows.
struct Tile {
  std::vector<std::size_t> axes;
  std::size_t channels = 1;
  std::size_t rows = 1;
  std::size_t columns = 1;

  explicit Tile(const LayerOrigin& origin) : axes(origin.shape) {
    const auto channel = origin.channels == ChannelAxis::First ? axes.begin() : axes.end() - 1;
    channels = *channel;
    axes.erase(channel);
    for (const std::size_t length : axes) rows *= std::exchange(columns, length);
  }

  std::size_t indexOf(const NeuronPlace& place) const {
    std::size_t index = 0;
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
      index = index * axes[axis] + place.position[axis];
    return index;
  }
};

}  // namespace

Figure ruleFigure(const Network& network, const Iteration& iteration, std::size_t chosenLayer,
                  bool overCost) {
  Figure figure{
      .title = overCost ? QObject::tr("The allocation rule") : QObject::tr("ε against <i>L</i>"),
      .x = {overCost ? QObject::tr("<i>L</i> over the range's cost <i>C</i>")
                     : QObject::tr("Lipschitz constant <i>L</i>"),
            Scale::Logarithmic},
      .y = {QObject::tr("Error ε"), Scale::Logarithmic}};
  Series others{.name = QObject::tr("other layers"), .kind = SeriesKind::Dots};
  Series chosen{
      .name = QObject::tr("layer %1").arg(chosenLayer + 1), .kind = SeriesKind::Dots, .style = 1};
  for (std::size_t layer = 0; layer < iteration.epsilon.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < iteration.epsilon[layer].size(); ++neuron) {
      const Interval range = iteration.estimate.range(layer, neuron);
      const double epsilon = iteration.epsilon[layer][neuron];
      if (epsilon == 0) continue;
      const double cost = overCost ? network.layers[layer].activation->cost(range) : 1;
      const DataPoint point{iteration.estimate.lipschitz[layer][neuron] / cost, epsilon,
                            NeuronId{layer, neuron}};
      if (figure.shows(point)) (layer == chosenLayer ? chosen : others).points.push_back(point);
    }
  }
  if (!others.points.empty()) figure.series.push_back(std::move(others));
  figure.series.push_back(std::move(chosen));
  if (!figure.hasData()) return figure;
  if (!overCost) figure.note = QObject::tr("wider ranges lie higher");
  addRuleLine(figure, overCost ? "ε ∝ √(<i>C</i>/<i>L</i>)" : "ε ∝ 1/√<i>L</i>");
  return figure;
}

Figure channelFigure(const QString& title, const Layer& layer, const std::vector<double>& values,
                     NeuronId chosen) {
  Figure figure{.title = title, .x = {.scale = Scale::Unmarked}, .y = {.scale = Scale::Unmarked}};
  const std::optional<NeuronPlace> centre = placeOf(layer, chosen.neuron);
  if (!centre) return figure;
  const Tile tile(layer.origin);
  const std::size_t perPage = std::max<std::size_t>(1, kMostCells / (tile.rows * tile.columns));
  const std::size_t first = centre->channel / perPage * perPage;
  const std::size_t count = std::min(perPage, tile.channels - first);
  const double wanted = std::sqrt(kMapAspect * static_cast<double>(count * tile.rows) /
                                  static_cast<double>(tile.columns));
  const auto across = std::clamp<std::size_t>(std::lround(wanted), 1, count);

  // Several of a MaxPool's comparisons share a place, which shows the largest value.
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> shown;
  for (std::size_t neuron = 0; neuron < values.size(); ++neuron) {
    const NeuronPlace place = placeOf(layer, neuron).value_or(NeuronPlace());
    if (place.channel < first || place.channel >= first + count) continue;
    const std::size_t slot = place.channel - first;
    const std::size_t index = tile.indexOf(place);
    const std::pair cell{slot / across * (tile.rows + 1) + index / tile.columns,
                         slot % across * (tile.columns + 1) + index % tile.columns};
    std::size_t& held = shown.emplace(cell, neuron).first->second;
    if (values[neuron] > values[held]) held = neuron;
  }
  Series cells{.kind = SeriesKind::Cells};
  for (const auto& [cell, neuron] : shown) {
    cells.points.push_back({static_cast<double>(cell.second), -static_cast<double>(cell.first),
                            NeuronId{chosen.layer, neuron}});
    cells.values.push_back(values[neuron]);
  }
  if (const std::optional<Interval> range = shadedRange(cells.values)) {
    cells.name = QObject::tr("from %1 or less to %2, logarithmic")
                     .arg(formatNumber(range->lower), formatNumber(range->upper));
  }
  if (std::ranges::count(cells.values, 0.0) > 0) figure.note = QObject::tr("grey is 0");
  const std::size_t down = (count + across - 1) / across;
  figure.x.label =
      QObject::tr("Channels %1 to %2 of %3, row by row")
          .arg(formatCount(first + 1), formatCount(first + count), formatCount(tile.channels));
  figure.x.range = Interval{-1, static_cast<double>(across * (tile.columns + 1)) - 1};
  figure.y.range = Interval{1 - static_cast<double>(down * (tile.rows + 1)), 1};
  figure.series.push_back(std::move(cells));
  return figure;
}

Figure sampleLayersFigure(const Network& network, const Iteration& iteration,
                          const SampleNeeds& needs) {
  const std::size_t layers = needs.own.size();
  Figure figure{
      .title = QObject::tr("Layers that it drives"),
      .x = {QObject::tr("Layer"), Scale::Integer, Interval{0.5, static_cast<double>(layers) + 0.5}},
      .y = {QObject::tr("Degree")}};
  Series own{.name = QObject::tr("sample %1").arg(needs.sample + 1),
             .kind = SeriesKind::MarkedLine,
             .style = 1};
  Series median{.name = QObject::tr("median sample"), .kind = SeriesKind::MarkedLine, .style = 2};
  Series all{.name = QObject::tr("budget for all"), .kind = SeriesKind::MarkedLine};
  double largestExcess = 0;
  for (std::size_t layer = 0; layer < layers; ++layer) {
    double degree = 0;
    for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron)
      degree += estimatedDegree(network, iteration, layer, neuron);
    const auto x = static_cast<double>(layer + 1);
    all.points.push_back({x, degree});
    median.points.push_back({x, needs.median[layer]});
    own.points.push_back({x, needs.own[layer]});
    const double excess = needs.own[layer] - needs.median[layer];
    if (!(excess > largestExcess)) continue;
    largestExcess = excess;
    figure.note = QObject::tr("most above the median in layer %1").arg(layer + 1);
  }
  figure.series = {all, median, own};
  figure.y.range = Interval{0, figure.yRange().upper};
  return figure;
}

}  // namespace ligar
