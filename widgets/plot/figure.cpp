#include "widgets/plot/figure.h"

#include <algorithm>
#include <cmath>

namespace ligar {
namespace {

/// Whole decades keep the axis still while a slider moves the data.
Interval wholeDecades(Interval data) {
  const double upper = std::ceil(std::log10(data.upper) + 0.05);
  const double lower = std::min(std::floor(std::log10(data.lower) - 0.05), upper - 2);
  return {std::pow(10.0, lower), std::pow(10.0, upper)};
}

Interval fittedRange(const Figure& figure, const Axis& axis, double DataPoint::*coordinate) {
  if (axis.range) return *axis.range;
  std::optional<Interval> data;
  for (const Series& series : figure.series) {
    const bool mirrored = series.kind == SeriesKind::Band && coordinate == &DataPoint::y;
    for (const DataPoint& point : series.points) {
      if (!figure.shows(point)) continue;
      const Interval extent{mirrored ? -point.y : point.*coordinate, point.*coordinate};
      data = hull(data.value_or(extent), extent);
    }
  }
  const Interval range = data.value_or(Interval{1, 1});
  if (axis.scale == Scale::Logarithmic) return wholeDecades(range);
  const double margin = range.width() > 0 ? 0.08 * range.width() : 1;
  return {range.lower - margin, range.upper + margin};
}

}  // namespace

void Series::addPiece(const std::vector<DataPoint>& piece) {
  if (!points.empty()) breaks.push_back(points.size());
  points.insert(points.end(), piece.begin(), piece.end());
}

std::vector<std::span<const DataPoint>> Series::pieces() const {
  std::vector<std::span<const DataPoint>> all;
  for (std::size_t index = 0; !points.empty() && index <= breaks.size(); ++index) {
    const std::size_t first = index == 0 ? 0 : breaks[index - 1];
    const std::size_t end = index == breaks.size() ? points.size() : breaks[index];
    all.emplace_back(&points[first], end - first);
  }
  return all;
}

std::vector<DataPoint> Figure::shownPoints(const Series& one) const {
  std::vector<DataPoint> points = one.points;
  std::erase_if(points, [this](const DataPoint& point) { return !shows(point); });
  return points;
}

std::vector<PointLabel> Figure::shownLabels() const {
  std::vector<PointLabel> shown;
  for (const Series& one : series) {
    std::optional<bool> above;
    for (std::size_t index = 0; index < one.labels.size(); ++index) {
      if (one.labels[index].isEmpty() || !shows(one.points.at(index))) continue;
      const bool rises =
          index + 1 < one.points.size() && one.points[index + 1].y > one.points[index].y;
      above = !above.value_or(rises);
      shown.push_back({one.points[index], one.labels[index], one.style, *above});
    }
  }
  return shown;
}

bool Figure::hasData() const {
  return std::ranges::any_of(series, [this](const Series& one) {
    return std::ranges::any_of(one.points, [this](const DataPoint& point) { return shows(point); });
  });
}

QString Figure::noteAndRemark() const {
  return note.isEmpty() || remark.isEmpty() ? note + remark : note + " · " + remark;
}

void Figure::mark(Standing newStanding) {
  if (!hasData()) return;
  standing = newStanding;
  for (Series& one : series) one.faded = newStanding == Standing::OutOfDate;
}

Interval Figure::xRange() const {
  return fittedRange(*this, x, &DataPoint::x);
}

Interval Figure::yRange() const {
  return fittedRange(*this, y, &DataPoint::y);
}

std::vector<Figure> stackedPanels(const Figure& figure) {
  std::vector<Figure> panels{figure};
  for (Figure panel : figure.below) {
    panels.back().x.label.clear();
    panels.back().x.numbered = false;
    panel.x.range = figure.xRange();
    panels.push_back(std::move(panel));
  }
  return panels;
}

std::vector<Figure> sidesOf(const Figure& figure) {
  if (figure.beside.empty()) return {figure};
  std::vector<Figure> sides{figure, figure.beside.front()};
  sides.front().beside.clear();
  sides.front().tag = "(a)";
  sides.back().tag = "(b)";
  return sides;
}

std::map<double, std::array<double, 5>> quartilesByX(const std::vector<DataPoint>& points) {
  std::map<double, std::vector<double>> groups;
  for (const DataPoint& point : points) groups[point.x].push_back(point.y);
  std::map<double, std::array<double, 5>> quartiles;
  for (auto& [x, values] : groups) {
    std::ranges::sort(values);
    for (std::size_t which = 0; which < 5; ++which) {
      const double rank = 0.25 * static_cast<double>(which * (values.size() - 1));
      quartiles[x][which] =
          std::lerp(values[std::floor(rank)], values[std::ceil(rank)], rank - std::floor(rank));
    }
  }
  return quartiles;
}

}  // namespace ligar
