#pragma once

#include "widgets/plot/figure_drawing.h"

namespace ligar {

/// Replaces the plot's title, legend and labels. QCustomPlot's own cannot show rich text.
void setCaptions(QCustomPlot& plot, const Figure& figure, const QPalette& palette, Medium medium);

}  // namespace ligar
