#include "widgets/export/figure_edits.h"

#include <QObject>
#include <QRegularExpression>
#include <algorithm>

#include "widgets/english.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// The author's text, in which a symbol is italic if it was in the text that it replaces.
QString editedText(const QString& original, const std::optional<std::string>& text) {
  if (!text) return original;
  QString rich = richLabel(*text);
  static const QRegularExpression italic("<i>(\\w)</i>");
  for (const QRegularExpressionMatch& symbol : italic.globalMatch(original)) {
    rich.replace(QRegularExpression("(?<![\\w<>/'’])" + symbol.captured(1) + "(?![\\w'’])",
                                    QRegularExpression::UseUnicodePropertiesOption),
                 symbol.captured());
  }
  return rich;
}

void editAxis(Axis& axis, Interval own, const AxisEdits& edits) {
  // Closer limits would give ticks that a double cannot tell apart.
  constexpr double kLeastRelativeWidth = 1e-9;
  constexpr double kLeastWidth = 1e-150;
  axis.label = editedText(axis.label, edits.label);
  if (!edits.lower && !edits.upper) return;
  const Interval range{edits.lower.value_or(own.lower), edits.upper.value_or(own.upper)};
  const QString problem =
      QObject::tr("The axis “%1” cannot run from %2 to %3.")
          .arg(plainText(axis.label), formatExactly(range.lower), formatExactly(range.upper));
  if (axis.scale == Scale::Logarithmic && range.lower <= 0)
    refuseInWords(QObject::tr("%1 It is logarithmic, so its limits are above 0.").arg(problem));
  if (!axis.shows(range.lower) || !axis.shows(range.upper) ||
      !(range.width() > kLeastWidth + kLeastRelativeWidth * std::abs(range.lower)))
    refuseInWords(problem);
  axis.range = range;
}

bool cutsOffValues(const Figure& panel) {
  const Interval x = panel.xRange();
  const Interval y = panel.yRange();
  return std::ranges::any_of(panel.series, [&](const Series& series) {
    return std::ranges::any_of(series.points, [&](const DataPoint& point) {
      return panel.shows(point) && !(x.contains(point.x) && y.contains(point.y));
    });
  });
}

Figure editedFigure(const ExportSource& source, const ExportChoices& choices) {
  const FigureEdits edits = choices.editsOf(source.name);
  Figure figure = source.figureFor(choices);
  const Interval x = figure.xRange();
  editAxis(figure.x, x, edits.x);
  editAxis(figure.y, figure.yRange(), edits.y);
  for (Figure& panel : figure.below) {
    editAxis(panel.x, x, edits.x);
    editAxis(panel.y, panel.yRange(), edits.y2);
  }
  figure.note = editedText(figure.note, edits.note);
  figure.legend = edits.legend;
  const std::size_t count = std::min(figure.series.size(), source.english.series.size());
  for (std::size_t index = 0; index < count; ++index) {
    const std::string original = plainText(source.english.series[index].name).toStdString();
    const std::string name = choices.nameOf(original);
    if (name != original) figure.series[index].name = editedText(figure.series[index].name, name);
  }
  const bool hasLimits =
      std::ranges::any_of(std::array{edits.x, edits.y, edits.y2},
                          [](const AxisEdits& axis) { return axis.lower || axis.upper; });
  if (hasLimits && std::ranges::any_of(stackedPanels(figure), cutsOffValues)) {
    const InEnglish english(!choices.translated);
    figure.caption << QObject::tr("Some values lie beyond the axes.");
  }
  return figure;
}

}  // namespace

std::string sheetName(std::span<const ExportSource> sources) {
  const std::string& first = sources.front().name;
  return sources.size() == 1 ? first : first.substr(0, first.size() - 1);
}

EditedFigure applyEdits(std::span<const ExportSource> sources, const ExportChoices& choices) {
  const FigureEdits sheet = choices.editsOf(sheetName(sources));
  const bool isPair = sources.size() > 1;
  EditedFigure edited{editedFigure(sources.front(), choices),
                      {.size = sheet.size.value_or(defaultSize(isPair)),
                       .title = sheet.title,
                       .typeface = choices.typeface,
                       .translated = choices.translated}};
  if (isPair) edited.figure.beside = {editedFigure(sources.back(), choices)};
  return edited;
}

}  // namespace ligar
