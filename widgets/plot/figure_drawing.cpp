#include "widgets/plot/figure_drawing.h"

#include "widgets/plot/axis_style.h"
#include "widgets/plot/cell_colors.h"
#include "widgets/plot/colors.h"
#include "widgets/plot/figure_captions.h"
#include "widgets/plot/marker_spacing.h"
#include "widgets/plot/series_look.h"

namespace ligar {
namespace {

/// Skips each marker that would nearly coincide with an earlier one, at the present zoom.
class ThinnedGraph : public QCPGraph {
 public:
  using QCPGraph::QCPGraph;

  /// Also skips those that would touch.
  void keepApart() { apart_ = true; }

 protected:
  void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& positions,
                       const QCPScatterStyle& style) const override {
    const QVector<QPointF> kept = distinct(positions, style);
    drawMarkers(painter, apart_ ? spacedApart(kept, 1.2 * style.size()) : kept, style);
  }

  void drawMarkers(QCPPainter* painter, const QVector<QPointF>& positions,
                   const QCPScatterStyle& style) const {
    QCPGraph::drawScatterPlot(painter, positions, style);
  }

  QVector<QPointF> distinct(const QVector<QPointF>& positions, const QCPScatterStyle& style) const {
    const double step = 0.4 * style.size();
    // The positions come by ascending x, so it is enough to know the last one kept at each height.
    const QRect area = clipRect();
    std::vector<double> lastX(qCeil(area.height() / step) + 1, -qInf());
    QVector<QPointF> kept;
    for (const QPointF& position : positions) {
      const double height = std::clamp<double>(position.y() - area.top(), 0, area.height());
      double& last = lastX[static_cast<std::size_t>(height / step)];
      if (position.x() - last < step) continue;
      last = position.x();
      kept.append(position);
    }
    if (!kept.empty() && kept.back() != positions.back()) kept.append(positions.back());
    return kept;
  }

 private:
  bool apart_ = false;
};

/// Joins the points of each layer, so that its markers can stand apart without losing its shape.
class SortedGraph : public ThinnedGraph {
 public:
  using ThinnedGraph::ThinnedGraph;

 protected:
  void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& positions,
                       const QCPScatterStyle& style) const override {
    for (auto first = positions.begin(); first != positions.end();) {
      const double edge =
          mKeyAxis->coordToPixel(std::round(mKeyAxis->pixelToCoord(first->x())) + 0.5);
      const auto end =
          std::partition_point(first + 1, positions.end(),
                               [edge](const QPointF& position) { return position.x() < edge; });
      const QVector<QPointF> line = distinct({first, end}, style);
      painter->setAntialiasing(true);
      painter->setPen(pen());
      painter->drawPolyline(line.data(), static_cast<int>(line.size()));
      drawMarkers(painter, spacedApart(line, 1.7 * style.size()), style);
      first = end;
    }
  }
};

/// Draws the pieces of a series. They are filled as one path, since some may be holes.
class PiecedCurve : public QCPCurve {
 public:
  PiecedCurve(QCustomPlot& plot, Series series, const Look& look)
      : QCPCurve(plot.xAxis, plot.yAxis), series_(std::move(series)) {
    setPen(look.line);
    setBrush(look.fill);
  }

 protected:
  void draw(QCPPainter* painter) override {
    QList<QPolygonF> lines;
    QPainterPath area;
    area.setFillRule(Qt::WindingFill);
    for (const auto piece : series_.pieces()) {
      QPolygonF& line = lines.emplace_back();
      for (const DataPoint& point : piece) line << coordsToPixels(point.x, point.y);
      area.addPolygon(line);
    }
    painter->setAntialiasing(true);
    if (brush().style() != Qt::NoBrush) painter->fillPath(area, brush());
    if (pen().style() == Qt::NoPen) return;
    painter->setPen(pen());
    for (const QPolygonF& line : lines) painter->drawPolyline(line);
  }

 private:
  Series series_;
};

class CellMap : public QCPCurve {
 public:
  CellMap(QCustomPlot& plot, const Series& series)
      : QCPCurve(plot.xAxis, plot.yAxis),
        points_(series.points),
        colors_(cellColors(series)),
        opacity_(series.faded ? 0.4 : 1) {}

 protected:
  void draw(QCPPainter* painter) override {
    // Smoothed edges would show as seams.
    painter->setAntialiasing(false);
    painter->setOpacity(opacity_);
    for (std::size_t index = 0; index < points_.size(); ++index) {
      const DataPoint& point = points_[index];
      painter->fillRect(QRectF(coordsToPixels(point.x - 0.5, point.y + 0.5),
                               coordsToPixels(point.x + 0.5, point.y - 0.5)),
                        colors_[index]);
    }
  }

 private:
  std::vector<DataPoint> points_;
  std::vector<QColor> colors_;
  double opacity_;
};

template <typename Graph = ThinnedGraph>
Graph* addGraph(QCustomPlot& plot, const std::vector<DataPoint>& points, const Look& look,
                double sign = 1) {
  QVector<QCPGraphData> data(std::ssize(points));
  std::ranges::transform(points, data.begin(), [sign](const DataPoint& point) {
    return QCPGraphData(point.x, sign * point.y);
  });
  auto* graph = new Graph(plot.xAxis, plot.yAxis);
  graph->setAdaptiveSampling(false);
  if (look.line.style() == Qt::NoPen && look.fill.style() == Qt::NoBrush)
    graph->setLineStyle(QCPGraph::lsNone);
  graph->data()->set(data, std::ranges::is_sorted(points, {}, &DataPoint::x));
  graph->setPen(look.line);
  graph->setScatterStyle(look.marker);
  return graph;
}

void addBoxes(QCustomPlot& plot, const std::vector<DataPoint>& points, const Look& look,
              double width) {
  auto* boxes = new QCPStatisticalBox(plot.xAxis, plot.yAxis);
  for (const auto& [x, q] : quartilesByX(points)) boxes->addData(x, q[0], q[1], q[2], q[3], q[4]);
  boxes->setWidth(width);
  boxes->setWhiskerWidth(width / 2);
  boxes->setPen(look.line);
  boxes->setBrush(look.fill);
  boxes->setWhiskerPen(look.line);
  boxes->setWhiskerBarPen(QPen(look.line.color(), look.line.widthF()));
  boxes->setMedianPen(QPen(look.line.color(), 2 * look.line.widthF(), Qt::SolidLine, Qt::FlatCap));
}

void addSeries(QCustomPlot& plot, const Figure& figure, const Series& series, const Look& look,
               Medium medium) {
  if (series.hasPieces()) {
    new PiecedCurve(plot, series, look);
    return;
  }
  if (series.kind == SeriesKind::Cells) {
    new CellMap(plot, series);
    return;
  }
  // A copy of a large network's points would be much of a redraw.
  const bool showsAll = std::ranges::all_of(
      series.points, [&](const DataPoint& point) { return figure.shows(point); });
  const std::vector<DataPoint> some =
      showsAll ? std::vector<DataPoint>() : figure.shownPoints(series);
  const std::vector<DataPoint>& points = showsAll ? series.points : some;
  if (series.kind == SeriesKind::Box) return addBoxes(plot, points, look, series.boxWidth);
  if (series.kind == SeriesKind::Sorted)
    return addGraph<SortedGraph>(plot, points, look)->setLineStyle(QCPGraph::lsNone);
  ThinnedGraph* graph = addGraph(plot, points, look);
  if (series.kind == SeriesKind::Dots && medium == Medium::Print) graph->keepApart();
  graph->setBrush(look.fill);
  if (series.kind == SeriesKind::Band) graph->setChannelFillGraph(addGraph(plot, points, look, -1));
}

void shadeLayers(QCustomPlot& plot, std::size_t layers, const QPalette& palette) {
  for (std::size_t layer = 2; layer <= layers; layer += 2) {
    auto* band = new QCPItemRect(&plot);
    for (QCPItemPosition* corner : {band->topLeft, band->bottomRight})
      corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
    band->topLeft->setCoords(static_cast<double>(layer) - 0.5, 0);
    band->bottomRight->setCoords(static_cast<double>(layer) + 0.5, 1);
    band->setPen(Qt::NoPen);
    band->setBrush(withAlpha(palette.color(QPalette::Text), kLayerShade));
  }
}

void ringSelection(QCustomPlot& plot, const Figure& figure, const QPalette& palette) {
  std::vector<DataPoint> points;
  for (const Series& series : figure.series) {
    for (const DataPoint& point : series.points)
      if (point.neuron == figure.selected && figure.shows(point)) points.push_back(point);
  }
  addGraph(plot, points,
           lookOf({.kind = SeriesKind::Ring, .style = kInkStyle}, palette, strokeScale(plot)));
}

}  // namespace

void drawFigure(QCustomPlot& plot, const Figure& figure, const QPalette& palette, Medium medium) {
  plot.clearPlottables();
  plot.clearItems();
  plot.setAutoAddPlottableToLegend(false);
  // Without this hint a wide pen takes a second to draw an oscillating curve.
  plot.setPlottingHint(QCP::phFastPolylines);
  plot.setBackground(palette.brush(QPalette::Base));
  styleAxis(*plot.xAxis, figure.x, palette, medium);
  styleAxis(*plot.yAxis, figure.y, palette, medium);
  plot.axisRect()->setVisible(figure.hasData());
  if (figure.hasData()) shadeLayers(plot, figure.x.layers, palette);
  for (const Series& series : figure.series)
    addSeries(plot, figure, series, lookOf(series, palette, strokeScale(plot)), medium);
  if (figure.selected) ringSelection(plot, figure, palette);
  setCaptions(plot, figure, palette, medium);
}

}  // namespace ligar
