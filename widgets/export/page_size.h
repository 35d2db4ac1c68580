#pragma once

#include <QString>
#include <array>

#include "core/study/export_choices.h"

namespace ligar {

inline constexpr std::size_t kUsualSizeCount = 3;

/// One column, two columns and a slide. In one column, a pair's figures stand one above the other.
constexpr std::array<PageSize, kUsualSizeCount> usualSizes(bool forPair) {
  return {{{85, forPair ? 124.0 : 62.0, 8}, {178, 75, 9}, {254, 143, 16}}};
}

constexpr PageSize defaultSize(bool forPair) {
  return usualSizes(forPair)[forPair ? 1 : 0];
}

constexpr bool setsPairSideBySide(const PageSize& size) {
  return size.width > size.height;
}

/// one-column, two-columns, slide, or WxH in mm, cm, in or pt. Throws InputError.
PageSize parsePageSize(const QString& text, bool forPair = false);

}  // namespace ligar
