#include "widgets/plot/cell_colors.h"

#include <algorithm>
#include <cmath>

namespace ligar {
namespace {

bool isShaded(double value) {
  return Axis{.scale = Scale::Logarithmic}.shows(value);
}

QColor shadeAt(const QGradientStops& stops, double share) {
  const double place = share * static_cast<double>(stops.size() - 1);
  const auto index = std::min(static_cast<qsizetype>(place), stops.size() - 2);
  const QColor& from = stops[index].second;
  const QColor& to = stops[index + 1].second;
  const auto step = static_cast<float>(place - static_cast<double>(index));
  return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), step),
                          std::lerp(from.greenF(), to.greenF(), step),
                          std::lerp(from.blueF(), to.blueF(), step));
}

}  // namespace

std::optional<Interval> shadedRange(const std::vector<double>& values) {
  constexpr std::ptrdiff_t kValuesPerIgnored = 50;
  std::vector<double> shaded;
  std::ranges::copy_if(values, std::back_inserter(shaded), isShaded);
  if (shaded.empty()) return std::nullopt;
  const auto lowest = shaded.begin() + std::ssize(shaded) / kValuesPerIgnored;
  std::nth_element(shaded.begin(), lowest, shaded.end());
  return Interval{*lowest, std::ranges::max(shaded)};
}

QGradientStops shadeStops() {
  return {{0, 0x3a1460}, {0.25, 0x35558f}, {0.5, 0x1f918c}, {0.75, 0x62c75e}, {1, 0xf6e335}};
}

std::vector<QColor> cellColors(const Series& series) {
  const Interval range = shadedRange(series.values).value_or(Interval{1, 1});
  const double span = std::log(range.upper / range.lower);
  const QGradientStops stops = shadeStops();
  std::vector<QColor> colors;
  colors.reserve(series.values.size());
  for (const double value : series.values) {
    colors.push_back(
        isShaded(value)
            ? shadeAt(stops, span > 0 ? std::log(std::max(1.0, value / range.lower)) / span : 0.5)
            : QColor(0xb4b4b4));
  }
  return colors;
}

}  // namespace ligar
