#include "widgets/export/pgfplots_series.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <cmath>

#include "core/export/reports/latex_text.h"
#include "widgets/plot/cell_colors.h"
#include "widgets/plot/colors.h"
#include "widgets/plot/marker_spacing.h"

namespace ligar {
namespace {

/// TeX's memory holds only some thousands of markers, so those that overlap anyway are dropped.
constexpr double kMarkerMillimetres = 0.4;
/// Small markers at this distance do not touch.
constexpr double kDotMillimetres = 1.6;
/// An outline with more points than this is coarsened further.
constexpr std::ptrdiff_t kMostOutlinePoints = 2500;

QString colorOption(const QColor& rgb) {
  return QString("color={rgb,255:red,%1;green,%2;blue,%3}, ")
      .arg(rgb.red())
      .arg(rgb.green())
      .arg(rgb.blue());
}

QString colorOption(std::size_t style) {
  return colorOption(seriesColor(style, printPalette()));
}

QString plotStyle(const Series& series) {
  constexpr std::array kMarks{"*", "triangle*", "square*", "diamond*"};
  constexpr std::array kDashes{"solid", "densely dashed", "densely dotted", "dashdotted"};
  const QString color = colorOption(series.style);
  const QString dash = kDashes[series.style % kDashes.size()];
  const QString mark = QString("mark=%1, mark options={solid}, mark size=")
                           .arg(kMarks[series.style % kMarks.size()]);
  switch (series.kind) {
    case SeriesKind::Line:
    case SeriesKind::Path:
      return color + dash + ", thick";
    case SeriesKind::MarkedLine:
      return color + dash + ", thick, " + mark + "1.5pt";
    case SeriesKind::Points:
      return color + "only marks, " + mark + "1.5pt";
    case SeriesKind::Dots:
      return color + "only marks, " + mark + "1pt";
    case SeriesKind::Sorted:
      return color + mark + "0.9pt";
    case SeriesKind::Ring:
      return color + "only marks, mark=o, mark size=3pt";
    case SeriesKind::Cells:
      return "area legend, draw=none, shade, left " + colorOption(shadeStops().front().second) +
             "right " + colorOption(shadeStops().back().second) + "middle " +
             colorOption(shadeStops()[2].second);
    case SeriesKind::Box:
      return color + dash + ", fill, fill opacity=0.25, area legend";
    case SeriesKind::Band:
    case SeriesKind::Area:
    case SeriesKind::Polygon:
      return color + "fill, draw=none, area legend, opacity=" + QString::number(series.opacity);
    case SeriesKind::Boxed:
      return color + "fill, area legend, fill opacity=" + QString::number(series.opacity);
  }
  return {};
}

QString coordinate(double x, double y) {
  return '(' + pgfNumber(x) + ',' + pgfNumber(y) + ") ";
}

/// One path for all boxes: an empty line lifts the pen.
QString boxPath(const std::vector<DataPoint>& points, double width) {
  QString path;
  for (const auto& [x, q] : quartilesByX(points)) {
    const double left = x - width / 2;
    const double right = x + width / 2;
    path += coordinate(left, q[1]) + coordinate(right, q[1]) + coordinate(right, q[3]) +
            coordinate(left, q[3]) + coordinate(left, q[1]) + "\n\n";
    path += coordinate(left, q[2]) + coordinate(right, q[2]) + "\n\n";
    for (const int end : {0, 4}) {
      path += coordinate(x, q[end == 0 ? 1 : 3]) + coordinate(x, q[end]) + "\n\n";
      path += coordinate(x - width / 4, q[end]) + coordinate(x + width / 4, q[end]) + "\n\n";
    }
  }
  return path;
}

double shareOf(const Axis& axis, Interval range, double value) {
  if (axis.scale != Scale::Logarithmic) return (value - range.lower) / range.width();
  return std::log(value / range.lower) / std::log(range.upper / range.lower);
}

/// Gives a point's place within axes of this size.
auto placesIn(const Figure& figure, QSizeF millimetres) {
  return [&figure, millimetres, x = figure.xRange(), y = figure.yRange()](const DataPoint& point) {
    return QPointF(shareOf(figure.x, x, point.x) * millimetres.width(),
                   shareOf(figure.y, y, point.y) * millimetres.height());
  };
}

/// TeX cannot compute with a point far outside the axes, so such points move nearer.
std::vector<DataPoint> withinReach(const Figure& figure, const Series& series) {
  const auto reachOf = [](const Axis& axis, Interval range) {
    constexpr double kReach = 8;
    if (axis.scale != Scale::Logarithmic)
      return Interval{range.lower - kReach * range.width(), range.upper + kReach * range.width()};
    const double factor = std::pow(range.upper / range.lower, kReach);
    return Interval{range.lower / factor, range.upper * factor};
  };
  const Interval x = reachOf(figure.x, figure.xRange());
  const Interval y = reachOf(figure.y, figure.yRange());
  std::vector<DataPoint> points = figure.shownPoints(series);
  for (DataPoint& point : points)
    point = {std::clamp(point.x, x.lower, x.upper), std::clamp(point.y, y.lower, y.upper)};
  return points;
}

QString markersOf(const Figure& figure, std::vector<DataPoint> points, QSizeF millimetres,
                  double distance) {
  std::ranges::stable_sort(points, {}, &DataPoint::x);
  QList<QPointF> positions(std::ssize(points));
  std::ranges::transform(points, positions.begin(), placesIn(figure, millimetres));
  QString text;
  for (qsizetype index = 0; const QPointF& kept : spacedApart(positions, distance)) {
    index = positions.indexOf(kept, index);
    text += coordinate(points[index].x, points[index].y).trimmed() + '\n';
  }
  return text;
}

QString pathOf(const Figure& figure, const Series& series, QSizeF millimetres) {
  if (series.kind == SeriesKind::Cells) return {};
  std::vector<DataPoint> points = withinReach(figure, series);
  if (series.kind == SeriesKind::Dots)
    return markersOf(figure, points, millimetres, kDotMillimetres);
  if (series.kind == SeriesKind::Box) return boxPath(points, series.boxWidth);
  if (series.kind == SeriesKind::Band) {
    for (std::size_t index = points.size(); index-- > 0;)
      points.push_back({points[index].x, -points[index].y});
  }
  if (series.kind == SeriesKind::Area && !points.empty()) {
    const double base = figure.y.scale == Scale::Logarithmic ? figure.yRange().lower : 0;
    points.insert(points.end(),
                  {DataPoint{points.back().x, base}, DataPoint{points.front().x, base}});
  }
  const auto placeOf = placesIn(figure, millimetres);
  const auto coordinates = [&](std::span<const DataPoint> piece, double leastStep) {
    QString text;
    std::optional<QPointF> last;
    for (const DataPoint& point : piece) {
      const QPointF at = placeOf(point);
      const bool needed = series.hasPieces() && &point == &piece.back();
      if (!needed && last && (at - *last).manhattanLength() < leastStep) continue;
      last = at;
      text += coordinate(point.x, point.y).trimmed() + '\n';
    }
    return text;
  };
  if (!series.hasPieces()) return coordinates(points, 0);
  // Boxes keep their corners.
  for (double step = series.kind == SeriesKind::Boxed ? 0 : kMarkerMillimetres;; step *= 1.5) {
    QString path;
    for (const auto piece : series.pieces()) {
      const QString text = coordinates(piece, step);
      const bool speck = series.kind == SeriesKind::Polygon && text.count('(') < 4;
      if (!speck) path += text + '\n';
    }
    if (step == 0 || step > millimetres.width() || path.count('(') <= kMostOutlinePoints)
      return path;
  }
}

QString labelNodes(const Figure& figure) {
  QString nodes;
  for (const PointLabel& label : figure.shownLabels()) {
    if (!figure.xRange().contains(label.point.x) || !figure.yRange().contains(label.point.y))
      continue;
    nodes +=
        QString("\\node[%1%2] at (axis cs:%3,%4) {%5};\n")
            .arg(colorOption(label.style), label.above ? "above" : "below",
                 pgfNumber(label.point.x), pgfNumber(label.point.y), latexOfRichText(label.text));
  }
  return nodes;
}

/// A sorted series is a line for each layer, and then the markers that have room.
QString plotsOf(const Figure& figure, const Series& series, QSizeF millimetres) {
  const auto plot = [&](const char* options, const QString& path) {
    return path.isEmpty() ? QString()
                          : QString("\\addplot[forget plot, %1%2] coordinates {\n%3};\n")
                                .arg(plotStyle(series), options, path);
  };
  if (series.kind != SeriesKind::Sorted) return plot("", pathOf(figure, series, millimetres));
  std::map<double, std::vector<DataPoint>> layers;
  for (const DataPoint& point : withinReach(figure, series))
    layers[std::round(point.x)].push_back(point);
  Series line{.kind = SeriesKind::Path};
  QString markers;
  for (const auto& [layer, points] : layers) {
    line.addPiece(points);
    markers += markersOf(figure, points, millimetres, kDotMillimetres);
  }
  return plot(", mark=none", pathOf(figure, line, millimetres)) + plot(", only marks", markers);
}

QString layerShades(const Figure& figure) {
  const Interval y = figure.yRange();
  const Interval x = figure.xRange();
  QString fills;
  for (std::size_t layer = 2; layer <= figure.x.layers; layer += 2) {
    const double left = std::max(static_cast<double>(layer) - 0.5, x.lower);
    const double right = std::min(static_cast<double>(layer) + 0.5, x.upper);
    if (left >= right) continue;
    fills += QString("\\fill[opacity=%1] (axis cs:%2,%3) rectangle (axis cs:%4,%5);\n")
                 .arg(QString::number(kLayerShade), pgfNumber(left), pgfNumber(y.lower),
                      pgfNumber(right), pgfNumber(y.upper));
  }
  return fills;
}

/// Lets a very long word, such as a file's name, break where it would otherwise overflow.
QString breakable(QString text) {
  return text.replace(QRegularExpression(R"((\S{12})(?=\S{12}))"), "\\1\u200b");
}

}  // namespace

QString pgfNumber(double value) {
  return QString::number(value, 'g', 10);
}

QString latexOfRichText(const QString& html) {
  QTextDocument document;
  document.setHtml(QString(html).replace(QRegularExpression("δ<sub>(.)</sub>"), "δ\\1"));
  QString latex;
  for (auto part = document.begin().begin(); !part.atEnd(); ++part) {
    const QTextCharFormat format = part.fragment().charFormat();
    QString text =
        QString::fromStdString(latexText(breakable(part.fragment().text()).toStdString()));
    if (format.fontItalic()) text = "\\textit{" + text + '}';
    if (format.verticalAlignment() == QTextCharFormat::AlignSubScript)
      text = "\\textsubscript{" + text + '}';
    latex += text;
  }
  return latex;
}

QString pgfplotsSeries(const Figure& figure, QSizeF millimetres) {
  QString text = layerShades(figure);
  for (const Series& series : figure.series) {
    if (!series.name.isEmpty() && figure.legend != LegendPlace::None)
      text += QString("\\addlegendimage{%1}\\addlegendentry{{%2}}\n")
                  .arg(plotStyle(series), latexOfRichText(series.name));
    text += plotsOf(figure, series, millimetres);
  }
  return text + labelNodes(figure);
}

QString pgfplotsCells(const Figure& figure, QSizeF millimetres) {
  const Interval x = figure.xRange();
  const Interval y = figure.yRange();
  const QSizeF cell(millimetres.width() / x.width(), millimetres.height() / y.width());
  // Where they are too small to see, one stands for its neighbours.
  const double stride = std::ceil(kMarkerMillimetres / std::min(cell.width(), cell.height()));
  QString fills;
  for (const Series& series : figure.series) {
    const std::vector<QColor> colors = cellColors(series);
    for (std::size_t index = 0; index < colors.size(); ++index) {
      const DataPoint& point = series.points[index];
      if (std::fmod(point.x, stride) != 0 || std::fmod(point.y, stride) != 0 ||
          !x.contains(point.x) || !y.contains(point.y))
        continue;
      fills += QString("\\fill[%1] (%2,%3) rectangle ++(%4,-%5);\n")
                   .arg(colorOption(colors[index]))
                   .arg((point.x - 0.5 - x.lower) / x.width(), 0, 'f', 5)
                   .arg((point.y + 0.5 - y.lower) / y.width(), 0, 'f', 5)
                   .arg(stride / x.width(), 0, 'f', 5)
                   .arg(stride / y.width(), 0, 'f', 5);
    }
  }
  return fills;
}

}  // namespace ligar
