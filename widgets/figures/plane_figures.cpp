#include "widgets/figures/plane_figures.h"

#include <QObject>

#include "core/numeric/rounding.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr std::size_t kCertifiedStyle = 2;
constexpr std::size_t kClassColors = 10;

/// Leaves green to the certified balls.
std::size_t styleOfClass(std::size_t index) {
  constexpr std::array<std::size_t, 4> kStyles{0, 1, 3, 4};
  index %= kClassColors;
  return index < kStyles.size() ? kStyles[index] : kExtraStyle + index - kStyles.size();
}

Figure emptyPlane(const QString& title, const PlaneMap* map) {
  Figure figure{.title = title, .x = {QObject::tr("Input 1")}, .y = {QObject::tr("Input 2")}};
  if (map == nullptr) return figure;
  figure.note = QObject::tr("measured at %1 × %1 points").arg(map->grid.nodes);
  figure.x.range = map->grid.x;
  figure.y.range = map->grid.y;
  return figure;
}

DataPoint placed(const PlaneGrid& grid, GridPoint point) {
  return {grid.xAt(point.column), grid.yAt(point.row)};
}

/// As holes, the rings run the other way.
void addRings(Series& series, const PlaneGrid& grid, const std::vector<Ring>& rings, bool holes) {
  for (const Ring& ring : rings) {
    std::vector<DataPoint> piece;
    for (const GridPoint point : ring) piece.push_back(placed(grid, point));
    if (holes) std::ranges::reverse(piece);
    series.addPiece(piece);
  }
}

/// The outlines of the classes, but for the parts that follow the edge of the map.
Series decisionBoundary(const PlaneMap& map) {
  Series boundary{QObject::tr("decision boundary"), SeriesKind::Path, kInkStyle};
  const auto onEdge = [last = static_cast<double>(map.grid.nodes - 1)](GridPoint point) {
    return std::min(point.column, point.row) == 0 || std::max(point.column, point.row) == last;
  };
  // Every boundary of the last class is also one of another.
  for (auto area = map.classes.begin(); std::next(area) != map.classes.end(); ++area) {
    for (const Ring& ring : area->second) {
      bool drawing = false;
      for (std::size_t index = 1; index < ring.size(); ++index) {
        const bool inside = !onEdge(ring[index - 1]) || !onEdge(ring[index]);
        if (inside && !drawing) boundary.addPiece({placed(map.grid, ring[index - 1])});
        if (inside) boundary.points.push_back(placed(map.grid, ring[index]));
        drawing = inside;
      }
    }
  }
  return boundary;
}

/// Dots in the colours of their labels.
void addSamples(Figure& figure, const Samples& samples, std::size_t count) {
  std::map<std::size_t, Series> byStyle;
  for (std::size_t sample = 0; sample < count; ++sample) {
    const std::size_t style =
        samples.labels.empty() ? kInkStyle : styleOfClass(samples.labels[sample]);
    Series& dots = byStyle[style];
    dots.kind = SeriesKind::Dots;
    dots.style = style;
    dots.points.push_back({samples.values(sample, 0), samples.values(sample, 1)});
  }
  for (auto& [style, dots] : byStyle) figure.series.push_back(std::move(dots));
}

/// The largest value among each node and its neighbours.
Matrix envelope(const Matrix& field) {
  Matrix largest = field;
  for (std::size_t row = 1; row + 1 < field.rows(); ++row) {
    for (std::size_t column = 1; column + 1 < field.columns(); ++column) {
      for (std::size_t near = 0; near < 9; ++near)
        largest(row, column) =
            std::max(largest(row, column), field(row - 1 + near / 3, column - 1 + near % 3));
    }
  }
  return largest;
}

void addUnlessEmpty(Figure& figure, Series series) {
  if (!series.points.empty()) figure.series.push_back(std::move(series));
}

}  // namespace

Figure decisionFigure(const PlaneMap* map, const Samples& samples, std::size_t count) {
  Figure figure = emptyPlane(QObject::tr("Decisions"), map);
  if (map == nullptr) return figure;
  for (const auto& [index, rings] : map->classes) {
    Series area{.kind = SeriesKind::Polygon, .style = styleOfClass(index), .opacity = 0.15F};
    if (map->classes.size() <= kClassColors) area.name = QObject::tr("class %1").arg(index);
    addRings(area, map->grid, rings, false);
    figure.series.push_back(std::move(area));
  }
  addUnlessEmpty(figure, decisionBoundary(*map));
  addSamples(figure, samples, count);
  return figure;
}

Figure planeErrorFigure(const PlaneMap* map, double outputTolerance) {
  Figure figure = emptyPlane(QObject::tr("Polynomial error"), map);
  if (map == nullptr || map->errors.empty()) return figure;
  const auto upTo = [](double error, float opacity) {
    return std::pair(error, Series{.name = QObject::tr("error ≤ %1").arg(formatNumber(error)),
                                   .opacity = opacity});
  };
  std::vector bands{
      upTo(outputTolerance / 100, 0.08F), upTo(outputTolerance / 10, 0.22F),
      upTo(outputTolerance, 0.45F),
      std::pair(kLargestBound,
                Series{.name = QObject::tr("above δ<sub>y</sub>"), .style = 4, .opacity = 0.6F}),
      std::pair(kInfinity, Series{.name = QObject::tr("escapes"), .style = 1, .opacity = 0.6F})};
  // The error oscillates faster than the grid, so the low bands follow its peaks. Those beyond δy
  // do not, since they could then seem to reach into a certified ball.
  const Matrix peaks = envelope(map->errors);
  std::vector<Ring> outer = outlinesAbove(map->errors, -1);
  for (auto& [limit, band] : bands) {
    std::vector<Ring> inner = outlinesAbove(limit < outputTolerance ? peaks : map->errors, limit);
    band.kind = SeriesKind::Polygon;
    // An empty band would have the same outlines twice.
    if (outer != inner) {
      addRings(band, map->grid, outer, false);
      addRings(band, map->grid, inner, true);
    }
    addUnlessEmpty(figure, std::move(band));
    outer = std::move(inner);
  }
  Series boundary = decisionBoundary(*map);
  boundary.name.clear();
  addUnlessEmpty(figure, std::move(boundary));
  return figure;
}

Series certifiedBalls(const Samples& samples, const Design& design) {
  Series balls{.name = QObject::tr("certified inputs"),
               .kind = SeriesKind::Boxed,
               .style = kCertifiedStyle,
               .opacity = 0.45F};
  // At δx = 0 a ball is a point, which has no outline to draw.
  if (!design.options.region.hasExtent(samples)) balls.kind = SeriesKind::Dots;
  for (const std::size_t sample : design.covered) {
    const Interval x = design.options.region.around(samples, sample, 0);
    const Interval y = design.options.region.around(samples, sample, 1);
    if (balls.kind == SeriesKind::Dots) {
      balls.points.push_back({x.midpoint(), y.midpoint()});
    } else {
      balls.addPiece({{x.lower, y.lower},
                      {x.upper, y.lower},
                      {x.upper, y.upper},
                      {x.lower, y.upper},
                      {x.lower, y.lower}});
    }
  }
  return balls;
}

}  // namespace ligar
