#pragma once

#include "core/study/parameters.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// Names its plot in the window, and its edits in a study.
std::string costFigureName(SweptParameter against);

/// The levels of the runs of a costCurve(), and below them their total degrees, as far as they are
/// known. The run that is the `present` one, which may be null, is picked out.
Figure costFigure(std::span<const Run> runs, SweptParameter against, const Run* present = nullptr);

/// The run that is drawn at this x, or null.
const Run* runDrawnAt(std::span<const Run> runs, SweptParameter against, double x);

}  // namespace ligar
