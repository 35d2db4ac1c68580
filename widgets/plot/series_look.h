#pragma once

#include <qcustomplot.h>

#include "widgets/plot/figure.h"

namespace ligar {

/// How a series looks, in the plot and in the legend.
struct Look {
  QPen line = Qt::NoPen;
  QBrush fill;
  QCPScatterStyle marker;
};

/// What multiplies the sizes of lines and markers, so that they grow with large type.
double strokeScale(const QWidget& plot);

Look lookOf(const Series& series, const QPalette& palette, double scale);

}  // namespace ligar
