#include "app/explorer/shell/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <cmath>

namespace ligar {
namespace {

constexpr const char* kPaletteSetting = "view/palette";

QPalette paletteOf(QColor window, QColor base, QColor button, QColor text, QColor accent) {
  QPalette palette(button, window);
  const auto between = [&](float share) {
    return QColor::fromRgbF(std::lerp(base.redF(), text.redF(), share),
                            std::lerp(base.greenF(), text.greenF(), share),
                            std::lerp(base.blueF(), text.blueF(), share));
  };
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, between(0.45F));
  }
  palette.setColor(QPalette::Base, base);
  palette.setColor(QPalette::AlternateBase, between(0.04F));
  palette.setColor(QPalette::PlaceholderText, between(0.55F));
  palette.setColor(QPalette::Highlight, accent);
  palette.setColor(QPalette::HighlightedText, base);
  palette.setColor(QPalette::Link, accent);
  return palette;
}

}  // namespace

void addPaletteMenu(QMenu& viewMenu) {
  QMenu* menu = viewMenu.addMenu(QObject::tr("&Palette"));
  auto* group = new QActionGroup(menu);
  const QString remembered = QSettings().value(kPaletteSetting, "system").toString();
  const auto add = [&](const QString& key, const QString& text, const QPalette& palette) {
    QAction* action = group->addAction(text);
    action->setObjectName(key + "Palette");
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, menu, [palette](bool chosen) {
      if (chosen) QApplication::setPalette(palette);
    });
    QObject::connect(action, &QAction::triggered, menu,
                     [key] { QSettings().setValue(kPaletteSetting, key); });
    action->setChecked(key == remembered);
  };
  // A palette in which no colour is set leaves them all to the system.
  add("system", QObject::tr("&System"), QPalette());
  add("light", QObject::tr("&Light"), paletteOf(0xf1f2f4, 0xffffff, 0xf1f2f4, 0x1b1d21, 0x0072b2));
  add("dark", QObject::tr("&Dark"), paletteOf(0x2d3036, 0x1c1e22, 0x3b3f46, 0xe6e8eb, 0x56b4e9));
  menu->addActions(group->actions());
}

}  // namespace ligar
