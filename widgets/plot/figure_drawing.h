#pragma once

#include "widgets/plot/figure.h"

class QCustomPlot;
class QPalette;

namespace ligar {

enum class Medium { Screen, Print };

/// Replaces what the plot holds by the figure. It leaves the axes' ranges to the caller.
void drawFigure(QCustomPlot& plot, const Figure& figure, const QPalette& palette, Medium medium);

}  // namespace ligar
