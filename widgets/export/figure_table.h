#pragma once

#include "core/export/reports/table_text.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// Those in which the two of a pair differ start with a_ and b_.
ExportParameters parametersOf(const Figure& figure);

/// A row for each point. A pair's start with their panel, a or b.
Table figureTable(const Figure& figure);

}  // namespace ligar
