#pragma once

#include <QColor>
#include <QGradient>

#include "widgets/plot/figure.h"

namespace ligar {

/// Of the values that a logarithmic scale shows, without the lowest few, which may be rounding
/// errors that would take up the whole scale. Empty if there are none.
std::optional<Interval> shadedRange(const std::vector<double>& values);

/// From dark to light, so that it also reads in grey.
QGradientStops shadeStops();

/// A colour for each of a series' values. Those off the scale are grey.
std::vector<QColor> cellColors(const Series& series);

}  // namespace ligar
