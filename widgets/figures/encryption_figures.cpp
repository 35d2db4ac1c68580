#include "widgets/figures/encryption_figures.h"

#include <QObject>

#include "widgets/image_shape.h"

namespace ligar {
namespace {

using encryption::Operation;

/// The values, from 0 to 1, row by row.
Figure pictureFigure(const QString& title, std::span<const double> values, std::size_t columns) {
  Figure figure{.title = title, .x = {.scale = Scale::Unmarked}, .y = {.scale = Scale::Unmarked}};
  if (values.empty()) return figure;
  Series cells{.kind = SeriesKind::Cells};
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t row = i / columns;
    cells.points.push_back({static_cast<double>(i % columns), -static_cast<double>(row)});
    // Cells are shaded by their logarithm.
    cells.values.push_back(std::exp(values[i]));
  }
  figure.x.range = Interval{-0.5, static_cast<double>(columns) - 0.5};
  figure.y.range = Interval{cells.points.back().y - 0.5, 0.5};
  figure.series.push_back(std::move(cells));
  return figure;
}

Series seriesOfRow(const QString& name, SeriesKind kind, std::size_t style,
                   std::span<const double> values) {
  Series series{.name = name, .kind = kind, .style = style};
  for (const double value : values)
    series.points.push_back({static_cast<double>(series.points.size()), value});
  return series;
}

/// Adds a series of bars, one for each layer, on top of those in `tops`.
void stackBars(Figure& figure, const QString& name, std::size_t style,
               const std::vector<double>& heights, std::vector<double>& tops) {
  constexpr double kHalfWidth = 0.35;
  Series bars{.name = name, .kind = SeriesKind::Polygon, .style = style, .opacity = 0.75F};
  for (std::size_t place = 0; place < heights.size(); ++place) {
    if (heights[place] == 0) continue;
    const auto x = static_cast<double>(place);
    const double bottom = tops[place];
    tops[place] += heights[place];
    bars.addPiece({{x - kHalfWidth, bottom},
                   {x + kHalfWidth, bottom},
                   {x + kHalfWidth, tops[place]},
                   {x - kHalfWidth, tops[place]}});
  }
  if (!bars.points.empty()) figure.series.push_back(std::move(bars));
}

Series measuredSeconds(const encryption::Circuit& circuit, const encryption::EncryptedRun& run) {
  std::vector<double> seconds{run.keySeconds};
  for (std::size_t node = 0; node < run.levels.size(); ++node) {
    seconds.resize(circuit.nodes[node].layer + 2);
    seconds.back() += run.seconds[node];
  }
  return seriesOfRow(QObject::tr("measured"), SeriesKind::Points, kInkStyle, seconds);
}

}  // namespace

Figure clearSampleFigure(const Samples* samples, std::size_t sample) {
  const QString title = QObject::tr("The client's sample");
  if (samples == nullptr) return pictureFigure(title, {}, 1);
  const std::span<const double> values = samples->values.row(sample);
  const std::optional<ImageShape> shape = imageShapeOf(*samples);
  if (!shape) {
    return {.title = title,
            .x = {QObject::tr("Input"), Scale::Integer,
                  Interval{-0.5, static_cast<double>(values.size()) - 0.5}},
            .series = {seriesOfRow({}, SeriesKind::Points, 0, values)}};
  }
  const auto [least, most] = std::ranges::minmax(values);
  std::vector<double> greys(shape->rows * shape->columns);
  for (std::size_t pixel = 0; pixel < greys.size() && most > least; ++pixel) {
    for (std::size_t channel = 0; channel < 3; ++channel)
      greys[pixel] += (values[shape->indexOf(pixel, channel)] - least) / (most - least) / 3;
  }
  return pictureFigure(title, greys, shape->columns);
}

Figure ciphertextFigure(const std::vector<double>& glimpse) {
  return pictureFigure(QObject::tr("What the server sees"), glimpse,
                       std::lround(std::sqrt(glimpse.size())));
}

Figure decryptedFigure(const Matrix& original, const Matrix& decrypted) {
  Figure figure{.title = QObject::tr("Decrypted outputs"),
                .x = {QObject::tr("Output"), Scale::Integer},
                .y = {QObject::tr("Value")}};
  if (original.empty()) return figure;
  figure.x.range = Interval{-0.5, static_cast<double>(original.columns()) - 0.5};
  figure.series.push_back(seriesOfRow(QObject::tr("network, in plaintext"), SeriesKind::Ring,
                                      kInkStyle, original.values()));
  if (!decrypted.empty()) {
    figure.series.push_back(
        seriesOfRow(QObject::tr("decrypted"), SeriesKind::Points, 1, decrypted.values()));
  }
  return figure;
}

Figure levelsLeftFigure(const encryption::Schedule* schedule, const encryption::EncryptedRun* run) {
  Figure figure{.title = QObject::tr("Levels left"),
                .x = {QObject::tr("Layers done"), Scale::Integer},
                .y = {QObject::tr("Levels"), Scale::Integer}};
  if (schedule == nullptr) return figure;
  const std::span<const encryption::Node> nodes = schedule->circuit.nodes;
  Series planned{.name = QObject::tr("planned")};
  Series reached{.name = QObject::tr("measured"), .kind = SeriesKind::MarkedLine, .style = 1};
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    // A layer's steps share its unit of the axis evenly.
    const std::size_t layer = nodes[node].layer;
    const auto steps = [&](std::size_t count) {
      return static_cast<double>(
          std::ranges::count(nodes.subspan(1, count), layer, &encryption::Node::layer));
    };
    const double x =
        static_cast<double>(layer) + (node > 0 ? steps(node) / steps(nodes.size() - 1) : 0);
    planned.points.push_back({x, static_cast<double>(schedule->levelAfter(node))});
    if (run != nullptr && node < run->levels.size())
      reached.points.push_back({x, static_cast<double>(run->levels[node])});
  }
  if (schedule->bootstraps() > 0) figure.note = QObject::tr("a bootstrap restores them");
  figure.series.push_back(std::move(planned));
  if (!reached.points.empty()) figure.series.push_back(std::move(reached));
  return figure;
}

Figure runCostFigure(const encryption::Schedule* schedule, const encryption::RunCost& cost,
                     const encryption::EncryptedRun* run) {
  Figure figure{.title = QObject::tr("Estimated time"),
                .x = {QObject::tr("Layer (0 is the keys, the last the outputs)"), Scale::Integer},
                .y = {QObject::tr("Seconds")}};
  if (schedule == nullptr) return figure;
  const encryption::Circuit& circuit = schedule->circuit;
  const std::vector<double> zeros(circuit.layerCount() + 1);
  std::vector<double> weights = zeros;
  std::vector<double> polynomials = zeros;
  std::vector<double> bootstraps = zeros;
  std::vector<double> working = zeros;
  for (std::size_t node = 0; node < circuit.nodes.size(); ++node) {
    const Operation operation = circuit.nodes[node].operation;
    const std::size_t place = circuit.nodes[node].layer + 1;
    (operation == Operation::Linear      ? weights
     : operation == Operation::Bootstrap ? bootstraps
                                         : polynomials)[place] += cost.seconds[node];
    working[place] = std::max(working[place], cost.bytes[node] / 1e9);
  }
  figure.x.range = Interval{-0.6, static_cast<double>(zeros.size()) - 0.4};
  std::vector<double> tops = zeros;
  stackBars(figure, QObject::tr("keys"), 3, {cost.keySeconds}, tops);
  stackBars(figure, QObject::tr("weights"), 0, weights, tops);
  stackBars(figure, QObject::tr("polynomials"), 1, polynomials, tops);
  stackBars(figure, QObject::tr("bootstraps"), 2, bootstraps, tops);
  if (run != nullptr && run->logModulus > 0)
    figure.series.push_back(measuredSeconds(circuit, *run));
  figure.y.range = Interval{0, figure.yRange().upper};

  Figure memory{.title = QObject::tr("Estimated memory"), .x = figure.x, .y = {QObject::tr("GB")}};
  tops = zeros;
  stackBars(memory, QObject::tr("keys"), 3, std::vector(zeros.size(), cost.keyBytes / 1e9), tops);
  stackBars(memory, QObject::tr("ciphertexts"), 4, working, tops);
  memory.y.range = Interval{0, memory.yRange().upper};
  figure.below.push_back(std::move(memory));
  return figure;
}

}  // namespace ligar
