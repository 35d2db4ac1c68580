#include "widgets/export/figure_export.h"

#include <QBuffer>
#include <QClipboard>
#include <QMimeData>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

#include "core/export/reports/latex_text.h"
#include "widgets/english.h"
#include "widgets/export/export_file.h"
#include "widgets/export/figure_pgfplots.h"
#include "widgets/export/figure_table.h"
#include "widgets/plot/colors.h"
#include "widgets/plot/figure_drawing.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// A page is laid out in units of which the font has this many, so that no screen's resolution
/// enters, and lines and markers grow with the text.
constexpr int kFontUnits = 12;
constexpr double kPointsPerInch = 72;
constexpr double kMillimetresPerInch = 25.4;
constexpr double kPngDotsPerInch = 300;
constexpr int kLeastAxisUnits = 2 * kFontUnits;

double unitsPerInch(const PageSize& size) {
  return kPointsPerInch * kFontUnits / size.fontPoints;
}

QSizeF millimetresOf(const PageSize& size) {
  return {size.width, size.height};
}

QSizeF unitsOf(const PageSize& size) {
  return millimetresOf(size) / kMillimetresPerInch * unitsPerInch(size);
}

/// What a reader needs: no selection, and a standing only if it is a warning.
Figure forPrint(Figure figure, const ExportOptions& options) {
  if (!options.title) figure.title.clear();
  if (figure.standing == Standing::Certified) figure.standing.reset();
  figure.selected.reset();
  for (Series& series : figure.series) series.faded = false;
  for (Figure& other : figure.beside) other = forPrint(other, options);
  return figure;
}

class Panel : public QCustomPlot {
 public:
  Panel(const Figure& figure, QRect place, const ExportOptions& options)
      : corner_(place.topLeft()) {
    const InEnglish english(!options.translated);
    QFont print(options.typeface == Typeface::Serif ? "DejaVu Serif" : "DejaVu Sans");
    print.setPixelSize(kFontUnits);
    print.setHintingPreference(QFont::PreferNoHinting);
    setFont(print);
    QLocale ticks = numberLocale();
    ticks.setNumberOptions(QLocale::OmitGroupSeparator);
    setLocale(ticks);
    setViewport({{}, place.size()});
    drawFigure(*this, figure, printPalette(), Medium::Print);
    xAxis->setRange(figure.xRange().lower, figure.xRange().upper);
    yAxis->setRange(figure.yRange().lower, figure.yRange().upper);
    setAntialiasedElements(QCP::aeAll);
    QCustomPlot::updateLayout();
  }

  QRect area() const { return axisRect()->rect().translated(corner_); }

  QMargins margins() const { return axisRect()->margins(); }
  /// Lines it up with other panels.
  void indent(const QMargins& least) {
    axisRect()->setMinimumMargins(axisRect()->minimumMargins() | least);
    QCustomPlot::updateLayout();
  }

  void showOnly(const QStringList& names) {
    // The layout and the axis rectangle are parents of all else, which would vanish with them.
    plotLayout()->setLayer("background");
    for (QCPLayer* one : mLayers)
      one->setVisible(one->name() == "background" || names.contains(one->name()));
  }

  void paint(QCPPainter& painter) {
    painter.save();
    painter.translate(corner_);
    draw(&painter);
    painter.restore();
  }

 private:
  QPoint corner_;
};

using Panels = std::vector<std::unique_ptr<Panel>>;

Panels layOutPanels(const Figure& whole, const ExportOptions& options) {
  const std::vector<Figure> sides = sidesOf(forPrint(whole, options));
  const bool inRow = setsPairSideBySide(options.size);
  QSize side = unitsOf(options.size).toSize();
  (inRow ? side.rwidth() : side.rheight()) /= static_cast<int>(sides.size());
  Panels panels;
  std::vector<Panel*> uppermost;
  QMargins common;
  for (QPoint corner; const Figure& figure : sides) {
    const std::vector<Figure> stack = stackedPanels(figure);
    QRect place(corner, QSize(side.width(), side.height() / static_cast<int>(stack.size())));
    for (const Figure& part : stack) {
      Panel& panel = *panels.emplace_back(std::make_unique<Panel>(part, place, options));
      if (std::min(panel.area().width(), panel.area().height()) < kLeastAxisUnits)
        refuseInWords(
            QObject::tr("The figure's text leaves no room for its data. Choose a larger "
                        "size or a smaller font."));
      if (inRow && place.top() == 0) uppermost.push_back(&panel);
      common = common |
               QMargins(panel.margins().left(), place.top() == 0 ? panel.margins().top() : 0, 0, 0);
      place.translate(0, place.height());
    }
    corner += inRow ? QPoint(side.width(), 0) : QPoint(0, side.height());
  }
  for (const auto& panel : panels) panel->indent({common.left(), 0, 0, 0});
  for (Panel* panel : uppermost) panel->indent(common);
  return panels;
}

void paintOn(QPaintDevice& device, std::span<const std::unique_ptr<Panel>> panels, double scale) {
  QCPPainter painter(&device);
  painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
  painter.scale(scale, scale);
  for (const auto& panel : panels) panel->paint(painter);
}

QString parameterText(const Figure& figure) {
  std::string text;
  for (const auto& [key, value] : parametersOf(figure)) text += key + ": " + oneLine(value) + '\n';
  return QString::fromStdString(text);
}

QByteArray pdfBytes(const Figure& figure, const ExportOptions& options) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setPageSize(
      QPageSize(millimetresOf(options.size), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
  writer.setPageMargins({});
  writer.setCreator("LiGAR Explorer");
  // The title is the one free text of Qt's that every PDF viewer shows.
  writer.setTitle(
      (plainText(figure.title) + '\n' + parameterText(figure)).trimmed().replace('\n', " | "));
  paintOn(writer, layOutPanels(figure, options), writer.resolution() / unitsPerInch(options.size));
  return buffer.data();
}

/// The SVG elements that draw some layers of a panel.
QString svgElements(const std::unique_ptr<Panel>& panel, const QStringList& layers) {
  QBuffer buffer;
  QSvgGenerator generator;
  generator.setOutputDevice(&buffer);
  generator.setSize(panel->viewport().size());
  panel->showOnly(layers);
  paintOn(generator, {&panel, 1}, 1);
  return QString::fromUtf8(buffer.data()).section("</defs>", 1).section("</svg>", 0, 0);
}

/// Qt's generator does not clip, so the data's layer goes into a clipped group of ours.
QByteArray svgBytes(const Figure& figure, const ExportOptions& options) {
  const QSizeF units = unitsOf(options.size);
  QString svg =
      QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%1mm" height="%2mm" viewBox="0 0 %3 %4">
<title>%5</title>
<desc>%6</desc>
<rect width="100%" height="100%" fill="white"/>
)")
          .arg(QString::number(options.size.width), QString::number(options.size.height),
               QString::number(units.width()), QString::number(units.height()),
               plainText(figure.title).toHtmlEscaped(), parameterText(figure).toHtmlEscaped());
  for (const auto& panel : layOutPanels(figure, options)) {
    const QRect area = panel->area();
    svg += svgElements(panel, {"grid", "axes"});
    svg +=
        QString(
            R"svg(<clipPath id="area%1-%2"><rect x="%1" y="%2" width="%3" height="%4"/></clipPath><g clip-path="url(#area%1-%2)">)svg")
            .arg(area.x())
            .arg(area.y())
            .arg(area.width())
            .arg(area.height());
    svg += svgElements(panel, {"main"}) + "</g>";
    svg += svgElements(panel, {"legend"});
  }
  return (svg + "</svg>\n").toUtf8();
}

QByteArray pngBytes(const Figure& figure, const ExportOptions& options) {
  QBuffer buffer;
  figureImage(figure, options, kPngDotsPerInch).save(&buffer, "PNG");
  return buffer.data();
}

}  // namespace

FigureFormat figureFormatOf(const std::filesystem::path& path) {
  return static_cast<FigureFormat>(formatIndex(path, {"pdf", "svg", "png", "tex", "csv"}));
}

std::string exportFigure(const Figure& figure, FigureFormat format, const ExportOptions& options) {
  switch (format) {
    case FigureFormat::Pdf:
      return pdfBytes(figure, options).toStdString();
    case FigureFormat::Svg:
      return svgBytes(figure, options).toStdString();
    case FigureFormat::Png:
      return pngBytes(figure, options).toStdString();
    case FigureFormat::Pgfplots:
      return pgfplotsText(forPrint(figure, options), captionOf(figure, options), options);
    case FigureFormat::Csv: {
      const InEnglish english(!options.translated);
      return tableText(figureTable(figure), TableFormat::Csv);
    }
  }
  return {};
}

QString captionOf(const Figure& figure, const ExportOptions& options) {
  const InEnglish english(!options.translated);
  QStringList words;
  QStringList said;
  for (const Figure& side : sidesOf(figure)) {
    words << side.tag << QObject::tr("%1.").arg(side.title);
    if (side.standing && side.standing != Standing::Certified)
      words << QObject::tr("%1.").arg(standingName(*side.standing).section(' ', 1));
    QStringList sentences = side.caption;
    const auto repeated =
        sentences.removeIf([&](const QString& one) { return said.contains(one); });
    words << sentences;
    if (repeated > 0) words << QObject::tr("All else is as in (a).");
    said = side.caption;
  }
  words.removeAll(QString());
  return words.join(' ');
}

QImage figureImage(const Figure& figure, const ExportOptions& options, double dotsPerInch) {
  const double dotsPerMillimetre = dotsPerInch / kMillimetresPerInch;
  QImage image((millimetresOf(options.size) * dotsPerMillimetre).toSize(), QImage::Format_RGB32);
  image.fill(Qt::white);
  paintOn(image, layOutPanels(figure, options), dotsPerInch / unitsPerInch(options.size));
  image.setDotsPerMeterX(qRound(1000 * dotsPerMillimetre));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  image.setText("Description", parameterText(figure));
  return image;
}

void copyFigure(const Figure& figure, const ExportOptions& options) {
  auto data = std::make_unique<QMimeData>();
  data->setImageData(figureImage(figure, options, kPngDotsPerInch));
  data->setData("image/svg+xml", svgBytes(figure, options));
  data->setData("application/pdf", pdfBytes(figure, options));
  QGuiApplication::clipboard()->setMimeData(data.release());
}

}  // namespace ligar
