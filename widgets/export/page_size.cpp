#include "widgets/export/page_size.h"

#include <QMap>
#include <QObject>
#include <QRegularExpression>

#include "widgets/wording.h"

namespace ligar {

PageSize parsePageSize(const QString& text, bool forPair) {
  const QString name = text.toLower().remove(' ');
  if (name == "one-column" || name == "column") return usualSizes(forPair)[0];
  if (name == "two-columns" || name == "two-column") return usualSizes(forPair)[1];
  if (name == "slide") return usualSizes(forPair)[2];

  const QRegularExpression pattern(R"(^(\d*\.?\d+)(mm|cm|in|pt)?[x×](\d*\.?\d+)(mm|cm|in|pt)$)");
  const QRegularExpressionMatch match = pattern.match(name);
  if (!match.hasMatch())
    refuseInWords(QObject::tr("expected one-column, two-columns, slide, or WxH with a unit (mm, "
                              "cm, in or pt) such as 85x60mm, not '%1'.")
                      .arg(text));
  const QMap<QString, double> millimetres{{"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72}};
  const double heightUnit = millimetres[match.captured(4)];
  const double width =
      match.captured(1).toDouble() * millimetres.value(match.captured(2), heightUnit);
  const double height = match.captured(3).toDouble() * heightUnit;
  if (std::min(width, height) < PageSize::kLeastMillimetres ||
      std::max(width, height) > PageSize::kMostMillimetres)
    refuseInWords(QObject::tr("each side must be %1 to %2 mm, unlike '%3'.")
                      .arg(PageSize::kLeastMillimetres)
                      .arg(PageSize::kMostMillimetres)
                      .arg(text));
  return {width, height};
}

}  // namespace ligar
