#pragma once

#include <QColor>
#include <QPalette>
#include <array>

#include "widgets/plot/figure.h"

namespace ligar {

/// The opacity of the ink behind every other layer.
inline constexpr float kLayerShade = 0.06F;

inline bool isDark(const QPalette& palette) {
  return palette.color(QPalette::Base).lightness() < 128;
}

/// Black on white, whatever the theme.
inline QPalette printPalette() {
  return {Qt::black, Qt::white, Qt::white, Qt::gray, Qt::gray,
          Qt::black, Qt::black, Qt::white, Qt::white};
}

inline QColor withAlpha(QColor color, float alpha) {
  color.setAlphaF(color.alphaF() * alpha);
  return color;
}

/// Okabe and Ito's colours, which stay apart under every kind of colour blindness.
inline QColor seriesColor(std::size_t style, const QPalette& palette) {
  if (style == kInkStyle) return palette.color(QPalette::Text);
  constexpr std::array<QRgb, 6> kExtras{0x7b52c7, 0x9c6b3c, 0x22bbd6, 0x999933, 0xcc2244, 0x808080};
  if (style >= kExtraStyle) return kExtras[(style - kExtraStyle) % kExtras.size()];
  constexpr std::array<QRgb, 5> kOnLight{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00};
  constexpr std::array<QRgb, 5> kOnDark{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442};
  return (isDark(palette) ? kOnDark : kOnLight)[style % kOnLight.size()];
}

inline QColor standingColor(Standing standing, const QPalette& palette) {
  if (standing == Standing::Certified) return isDark(palette) ? 0x4fd1a5 : 0x00754f;
  if (standing == Standing::Provisional) return isDark(palette) ? 0xf0b849 : 0x9a5b00;
  if (standing == Standing::Measured) return isDark(palette) ? 0x8fb8ff : 0x2a55b0;
  return isDark(palette) ? 0xb0b0b0 : 0x666666;
}

}  // namespace ligar
