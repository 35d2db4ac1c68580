#pragma once

#include <QSizeF>

#include "widgets/plot/figure.h"

namespace ligar {

QString pgfNumber(double value);
QString latexOfRichText(const QString& html);

/// What stands inside an axis of about this size: the layers' shading, the series with their legend
/// entries, and the points' labels.
QString pgfplotsSeries(const Figure& figure, QSizeF millimetres);

/// Cells follow the axis, which would hold them all in TeX's memory. Their unit is its size.
QString pgfplotsCells(const Figure& figure, QSizeF millimetres);

}  // namespace ligar
