#pragma once

#include "widgets/plot/figure_drawing.h"

class QCPAxis;

namespace ligar {

/// Sets the scale, ticks, grid and colours of one axis.
void styleAxis(QCPAxis& drawn, const Axis& axis, const QPalette& palette, Medium medium);

}  // namespace ligar
