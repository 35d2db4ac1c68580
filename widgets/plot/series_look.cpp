#include "widgets/plot/series_look.h"

#include "widgets/plot/cell_colors.h"
#include "widgets/plot/colors.h"

namespace ligar {

double strokeScale(const QWidget& plot) {
  constexpr double kUsualPixelSize = 13;
  return std::max(1.0, plot.fontInfo().pixelSize() / kUsualPixelSize);
}

Look lookOf(const Series& series, const QPalette& palette, double scale) {
  constexpr std::array kMarkers{QCPScatterStyle::ssCircle, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssSquare, QCPScatterStyle::ssDiamond};
  constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
  const QColor color = withAlpha(seriesColor(series.style, palette), series.faded ? 0.4F : 1.0F);
  const Qt::PenStyle dash = kDashes[series.style % kDashes.size()];
  const auto marker = [&](double size) {
    QCPScatterStyle style(kMarkers[series.style % kMarkers.size()], color, color, scale * size);
    style.setPen(Qt::NoPen);
    return style;
  };
  switch (series.kind) {
    case SeriesKind::Line:
    case SeriesKind::Path:
      return {.line = QPen(color, 1.7 * scale, dash)};
    case SeriesKind::MarkedLine:
      return {.line = QPen(color, 1.5 * scale, dash), .marker = marker(6)};
    case SeriesKind::Points:
      return {.marker = marker(6.5)};
    case SeriesKind::Dots:
      return {.marker = marker(4.5)};
    case SeriesKind::Sorted:
      return {.line = QPen(color, 0.9 * scale), .marker = marker(4.5)};
    case SeriesKind::Ring:
      return {
          .marker = {QCPScatterStyle::ssCircle, QPen(color, 1.5 * scale), Qt::NoBrush, 11 * scale}};
    case SeriesKind::Cells: {
      QLinearGradient shades(0, 0, 1, 0);
      shades.setCoordinateMode(QGradient::ObjectMode);
      shades.setStops(shadeStops());
      return {.fill = shades};
    }
    case SeriesKind::Box:
      return {.line = QPen(color, scale, dash), .fill = withAlpha(color, 0.25F)};
    case SeriesKind::Band:
    case SeriesKind::Area:
    case SeriesKind::Polygon:
      return {.fill = withAlpha(color, series.opacity)};
    case SeriesKind::Boxed:
      return {.line = QPen(color, scale), .fill = withAlpha(color, series.opacity)};
  }
  return {};
}

}  // namespace ligar
