#pragma once

#include <QStringList>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/numeric/interval.h"
#include "core/study/export_choices.h"

namespace ligar {

struct NeuronId {
  std::size_t layer = 0;
  std::size_t neuron = 0;

  bool operator==(const NeuronId&) const = default;
};

/// How far the numbers on screen can be trusted.
enum class Standing {
  Certified,
  Provisional,  ///< Made for the present parameters, but no guarantee.
  OutOfDate,    ///< Made for other parameters.
  Measured,     ///< Finished, but seen on some inputs and not proven.
};

struct DataPoint {
  double x = 0;
  double y = 0;
  std::optional<NeuronId> neuron;

  bool operator==(const DataPoint&) const = default;
};

enum class SeriesKind {
  Line,
  MarkedLine,
  Points,
  Dots,     ///< Small markers, for many points.
  Sorted,   ///< A line through the points near each whole x, with the small markers that have room.
  Box,      ///< The extremes and quartiles of the points that share an x.
  Band,     ///< The area from −y to y.
  Area,     ///< The area from 0 to y, on a logarithmic axis too. It marks a region.
  Path,     ///< Lines through the points in their order, which may turn back.
  Polygon,  ///< The area that its pieces enclose, by the non-zero rule.
  Boxed,    ///< A polygon with an outline, which stays visible however small it is.
  Ring,     ///< Picks out points of other series.
  Cells,    ///< A unit square at each point, coloured by its value.
};

/// The style of a series in the colour of the text.
inline constexpr std::size_t kInkStyle = 1000;
/// The first of six further colours, for the classes of a map.
inline constexpr std::size_t kExtraStyle = kInkStyle + 1;

struct Series {
  QString name;  ///< Rich text. A series without a name stays out of the legend.
  SeriesKind kind = SeriesKind::Line;
  std::size_t style = 0;  ///< Picks a colour together with a marker and a dash.
  std::vector<DataPoint> points;
  double boxWidth = 0;  ///< In units of x.
  bool faded = false;
  std::vector<QString> labels;  ///< Rich text to write beside the points: one for each, or none.
  std::vector<std::size_t> breaks;  ///< The points, but the first, at which a new piece starts.
  float opacity = 0.2F;             ///< Of an area.
  std::vector<double> values;       ///< Of cells: one for each point.

  bool hasPieces() const {
    return kind == SeriesKind::Path || kind == SeriesKind::Polygon || kind == SeriesKind::Boxed;
  }
  void addPiece(const std::vector<DataPoint>& piece);
  std::vector<std::span<const DataPoint>> pieces() const;
  bool operator==(const Series&) const = default;
};

struct PointLabel {
  DataPoint point;
  QString text;
  std::size_t style = 0;
  bool above = true;  ///< Neighbours take turns, so that they do not collide.
};

enum class Scale {
  Linear,
  Logarithmic,
  Integer,
  Unmarked,  ///< Linear, without ticks, for a map.
};

struct Axis {
  QString label;  ///< Rich text.
  Scale scale = Scale::Linear;
  std::optional<Interval> range;  ///< Fits the data if empty.
  std::size_t layers = 0;         ///< Of so many at 1, 2, …, every other one is shaded.
  bool numbered = true;

  /// Whether the axis has a place for this value. Points without one are left out.
  bool shows(double value) const {
    constexpr double kLargestShown = 1e150;  // Beyond it the ratio of an axis' ends could overflow.
    return std::abs(value) <= kLargestShown &&
           (scale != Scale::Logarithmic || value >= 1 / kLargestShown);
  }
  bool operator==(const Axis&) const = default;
};

/// All that a plot shows, as a plain value that needs no window. Its texts are rich text.
struct Figure {
  QString title;
  QString note;         ///< Follows the title.
  QString remark;       ///< Follows the note on screen. In print, the caption says it.
  QStringList caption;  ///< Sentences that follow the title, for the author to copy.
  QString placeholder;  ///< Stands in for the data while there are none.
  Axis x;
  Axis y;
  std::vector<Series> series;
  std::optional<Standing> standing;
  std::optional<NeuronId> selected;
  /// What made the figure, as plain text that every export carries. See describeRuns().
  std::vector<std::pair<std::string, std::string>> parameters;
  std::vector<Figure> below;  ///< Further panels with the same x axis.
  // These three are for exports.
  std::vector<Figure> beside;  ///< The (b) of a pair.
  QString tag;                 ///< Such as "(a)".
  LegendPlace legend = LegendPlace::Above;

  bool shows(const DataPoint& point) const { return x.shows(point.x) && y.shows(point.y); }
  std::vector<DataPoint> shownPoints(const Series& one) const;
  std::vector<PointLabel> shownLabels() const;
  bool hasData() const;
  QString noteAndRemark() const;
  /// Sets the standing of a figure that has data, and fades them if they are out of date.
  void mark(Standing newStanding);
  Interval xRange() const;
  Interval yRange() const;
  bool operator==(const Figure&) const = default;
};

/// The figure and the panels below it, on one x range that only the last one labels.
std::vector<Figure> stackedPanels(const Figure& figure);
/// The figure alone, or the two of a pair with their tags.
std::vector<Figure> sidesOf(const Figure& figure);

/// For each x, the least y, the three quartiles and the largest y.
std::map<double, std::array<double, 5>> quartilesByX(const std::vector<DataPoint>& points);

}  // namespace ligar
