#include "widgets/export/figure_pgfplots.h"

#include <cmath>

#include "core/export/reports/latex_text.h"
#include "widgets/english.h"
#include "widgets/export/figure_table.h"
#include "widgets/export/pgfplots_series.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// The room left of an axis and right of it, in lines of text.
constexpr double kLeftLines = 4.5;
constexpr double kRightLines = 1;

QString millimetres(double length) {
  return QString::number(length, 'f', 2) + "mm";
}

QString axisOptions(const QString& name, const Axis& axis, Interval range) {
  QString options =
      QString("  %1min=%2, %1max=%3, %1label={%4},")
          .arg(name, pgfNumber(range.lower), pgfNumber(range.upper), latexOfRichText(axis.label));
  if (axis.scale == Scale::Logarithmic) options += ' ' + name + "mode=log,";
  if (axis.scale == Scale::Unmarked) return options + ' ' + name + "tick=\\empty,\n";
  if (!axis.numbered) options += ' ' + name + "ticklabels={},";
  options +=
      axis.scale == Scale::Integer
          ? QString(" %1tick distance=%2,").arg(name, pgfNumber(std::ceil(range.width() / 10)))
          : ' ' + name + "majorgrids,";
  return options + '\n';
}

/// The options that all axes share.
QString pictureOptions(const ExportOptions& options) {
  constexpr std::array kFamilies{"", "\\sffamily", "\\rmfamily"};
  QString text =
      QString(R"(font=%1\fontsize{%2}{%3}\selectfont, /pgfplots/every axis/.append style={
  scale only axis, grid style={black!10}, empty line=jump, clip mode=individual,
  axis x line*=bottom, axis y line*=left, tick align=outside, major tick length=2pt, minor tick length=0pt,
  scaled ticks=false, ticklabel style={/pgf/number format/precision=6, /pgf/number format/std=-4:4},
  xlabel near ticks, ylabel near ticks, legend cell align=left})")
          .arg(kFamilies.at(static_cast<std::size_t>(options.typeface)),
               pgfNumber(options.size.fontPoints), pgfNumber(1.2 * options.size.fontPoints));
  // Ticks are set as mathematics, which follows no text font.
  if (options.typeface == Typeface::Sans)
    text +=
        ",\n  /pgfplots/every tick label/.append style={execute at begin "
        "node={\\everymath{\\mathsf{\\xdef\\LigarSans{\\the\\fam}}\\fam\\LigarSans\\relax}}}";
  if (numberLocale().decimalPoint() == ",") text += ",\n  /pgf/number format/use comma";
  return text;
}

struct Legend {
  QString options;
  double lines = 0;
};

/// As many columns as fit, or one whose entries wrap. Lengths are in millimetres.
Legend legendFor(const Figure& figure, double width, double line) {
  constexpr double kKeyWidth = 9;
  constexpr std::array kCorners{"north west", "north east", "south west", "south east"};
  if (figure.legend == LegendPlace::None) return {};
  const double room = std::max(line, width - kKeyWidth);
  int entries = 0;
  double longest = 0;
  double wrappedLines = 0;
  for (const Series& series : figure.series) {
    const double length = 0.42 * line * static_cast<double>(plainText(series.name).size());
    entries += series.name.isEmpty() ? 0 : 1;
    longest = std::max(longest, length);
    wrappedLines += std::ceil(length / room);
  }
  const QString wrapping =
      longest > room
          ? ", nodes={text width=\\dimexpr\\LigarAxis-10mm\\relax, text depth=, align=flush left}"
          : "";
  if (figure.legend != LegendPlace::Above) {
    return {QString("legend pos=%1, legend style={draw=black!25, fill opacity=0.85, text "
                    "opacity=1, inner sep=1pt%2}")
                .arg(kCorners.at(static_cast<std::size_t>(figure.legend) - 1), wrapping)};
  }
  const QString above =
      "legend style={at={(0,1.02)}, anchor=south west, draw=none, fill=none, inner sep=0pt, column "
      "sep=3pt" +
      wrapping + '}';
  if (longest > room) return {above, wrappedLines};
  const int fitting = std::max(1, static_cast<int>(width / (kKeyWidth + longest)));
  const int rows = std::max(1, (entries + fitting - 1) / fitting);
  return {above + QString(", legend columns=%1").arg(std::max(1, (entries + rows - 1) / rows)),
          static_cast<double>(rows)};
}

/// Within a decade, a logarithmic axis of pgfplots gets fractions for exponents, or overflows.
std::vector<Figure> withoutShortLogarithms(std::vector<Figure> panels) {
  for (Figure& panel : panels) {
    for (const auto& [axis, range] :
         {std::pair{&panel.x, panel.xRange()}, std::pair{&panel.y, panel.yRange()}}) {
      if (axis->scale == Scale::Logarithmic && range.upper < 10 * range.lower)
        axis->scale = Scale::Linear;
    }
  }
  return panels;
}

/// One figure, or one of a pair.
class Side {
 public:
  Side(const Figure& figure, QSizeF size, double line, QString name)
      : figure_(figure),
        panels_(withoutShortLogarithms(stackedPanels(figure))),
        line_(line),
        name_(std::move(name)),
        width_(std::max(line, size.width() - (kLeftLines + kRightLines) * line)),
        outerHeight_(size.height()),
        legend_(legendFor(figure, width_, line)) {}

  double axisWidth() const { return width_; }
  /// Of the legend and the note.
  double linesAbove() const { return legend_.lines + (note().isEmpty() ? 0 : 1); }

  /// The axes end so many lines below the top. Their width is \LigarAxis.
  QString text(const QString& shift, double above) const {
    const auto count = static_cast<double>(panels_.size());
    const QSizeF size(width_,
                      std::max(line_, (outerHeight_ - (above + 2.5 + count) * line_) / count));
    QString text = "\\begin{scope}[" + shift + "]\n";
    for (std::size_t index = 0; index < panels_.size(); ++index) {
      const Figure& panel = panels_[index];
      const auto place = static_cast<double>(index);
      text += QString("\\begin{axis}[name=%1%2, yshift=%3, width=\\LigarAxis, height=%4,\n")
                  .arg(name_, QString::number(index),
                       millimetres(-size.height() - (size.height() + line_) * place),
                       millimetres(size.height()));
      text += axisOptions("x", panel.x, panel.xRange()) + axisOptions("y", panel.y, panel.yRange());
      text += "  " + legend_.options + "]\n" + pgfplotsSeries(panel, size) + "\\end{axis}\n";
      if (const QString cells = pgfplotsCells(panel, size); !cells.isEmpty()) {
        text +=
            QString(
                "\\begin{scope}[shift={(%1%2.south west)}, x=\\LigarAxis, y=%3]\n%4\\end{scope}\n")
                .arg(name_, QString::number(index), millimetres(size.height()), cells);
      }
    }
    if (!note().isEmpty()) {
      text += QString(
                  "\\node[anchor=south west, inner xsep=0pt, inner ysep=1pt, text "
                  "width=\\LigarAxis, align=flush left] at (0,0 |- %1.outer north) {%2};\n")
                  .arg(name_ + '0', note());
    }
    if (!figure_.tag.isEmpty()) {
      text += QString("\\node[anchor=north west, inner sep=0pt] at (%1,%2) {\\bfseries %3};\n")
                  .arg(millimetres(-kLeftLines * line_),
                       millimetres(std::max(above, 1.0) * line_ + 1), figure_.tag);
    }
    return text + "\\end{scope}\n";
  }

 private:
  QString note() const {
    QStringList notes{latexOfRichText(figure_.title)};
    for (const Figure& panel : panels_) notes << latexOfRichText(panel.note);
    if (figure_.standing) notes << latexOfRichText(standingName(*figure_.standing).section(' ', 1));
    notes.removeAll(QString());
    return notes.join("; ");
  }

  Figure figure_;
  std::vector<Figure> panels_;
  double line_;  ///< In millimetres, like the two below.
  QString name_;
  double width_;
  double outerHeight_;
  Legend legend_;
};

}  // namespace

std::string pgfplotsText(const Figure& figure, const QString& caption,
                         const ExportOptions& options) {
  const InEnglish english(!options.translated);
  const PageSize& page = options.size;
  const std::vector<Figure> figures = sidesOf(figure);
  const int across = setsPairSideBySide(page) ? static_cast<int>(figures.size()) : 1;
  const QSizeF size(page.width / across,
                    page.height * across / static_cast<double>(figures.size()));
  const double line = 1.3 * page.fontPoints * 25.4 / 72;
  std::vector<Side> sides;
  double above = 0;
  for (const Figure& one : figures) {
    sides.emplace_back(one, size, line, sides.empty() ? "a" : "b");
    above = std::max(above, sides.back().linesAbove());
  }
  QString body = "\\begingroup" + QString::fromStdString(latexWidth(page.width));
  body += QString("\\edef\\LigarAxis{\\the\\dimexpr\\LigarWidth/%1-%2\\relax}%\n")
              .arg(across)
              .arg(millimetres(size.width() - sides.front().axisWidth()));
  body += "\\noindent\\begin{tikzpicture}[" + pictureOptions(options) + "]\n" +
          sides.front().text({}, above);
  if (sides.size() > 1)
    body += sides.back().text(
        across > 1 ? "xshift=\\LigarWidth/2" : "yshift=" + millimetres(-size.height()), above);
  body += "\\end{tikzpicture}\\endgroup%\n";
  return latexFile("pgfplots", latexOfRichText(caption).toStdString(), parametersOf(figure),
                   body.toStdString());
}

}  // namespace ligar
