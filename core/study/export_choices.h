#pragma once

#include <optional>
#include <string>
#include <vector>

// What an author has changed about exports. All text is plain, and an empty optional keeps the
// figure's own.
namespace ligar {

enum class LegendPlace { Above, TopLeft, TopRight, BottomLeft, BottomRight, None };

inline std::vector<std::string> optionNames(LegendPlace /*place*/) {
  return {"above", "top-left", "top-right", "bottom-left", "bottom-right", "none"};
}

/// The usual one is sans, and in pgfplots the document's own.
enum class Typeface { Usual, Sans, Serif };

inline std::vector<std::string> optionNames(Typeface /*typeface*/) {
  return {"usual", "sans", "serif"};
}

struct PageSize {
  static constexpr double kLeastMillimetres = 30;
  static constexpr double kMostMillimetres = 500;
  static constexpr double kLeastFontPoints = 4;
  static constexpr double kMostFontPoints = 40;

  double width = 85;  ///< In millimetres, like the height.
  double height = 62;
  double fontPoints = 8;

  bool operator==(const PageSize&) const = default;
};

struct AxisEdits {
  std::optional<std::string> label;
  std::optional<double> lower;
  std::optional<double> upper;

  bool operator==(const AxisEdits&) const = default;
};

/// A pair takes its size and title from an entry of its own, and all else from its two figures'.
struct FigureEdits {
  std::string figure;  ///< Such as "figure4a", or "figure4" for the pair.
  AxisEdits x;
  AxisEdits y;
  AxisEdits y2;  ///< Of a panel below the first.
  std::optional<std::string> note;
  LegendPlace legend = LegendPlace::Above;
  std::optional<PageSize> size;
  bool title = false;

  bool operator==(const FigureEdits&) const = default;
};

struct SeriesName {
  std::string original;  ///< In English.
  std::string name;      ///< If empty, the series stays out of the legend.

  bool operator==(const SeriesName&) const = default;
};

struct ExportChoices {
  Typeface typeface = Typeface::Usual;
  bool translated = false;        ///< In the window's language and with its decimal mark.
  std::vector<SeriesName> names;  ///< They hold in every figure.
  std::vector<FigureEdits> figures;

  FigureEdits editsOf(const std::string& figure) const;
  void setEdits(const FigureEdits& edits);
  std::string nameOf(const std::string& original) const;
  void rename(const SeriesName& series);
  /// Throws InputError unless each size lies within its limits.
  void validate() const;
  bool operator==(const ExportChoices&) const = default;
};

}  // namespace ligar
