#include "app/explorer/pages/parts/verdict_text.h"

#include <QGuiApplication>

#include "widgets/controls/panel_parts.h"
#include "widgets/plot/colors.h"
#include "widgets/wording.h"

namespace ligar {

QString warningText(const QString& html) {
  return emphasised("⚠ " + html, standingColor(Standing::Provisional, QGuiApplication::palette()));
}

QString levelsHeadline(int levels) {
  return "<big><big><b>" + levelCount(levels) + "</b></big></big>";
}

}  // namespace ligar
