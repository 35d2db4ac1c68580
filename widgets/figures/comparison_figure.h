#pragma once

#include "core/training/fitting/comparison.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// Accuracy against levels, for a trained polynomial model, LiGAR's designs and tuned networks,
/// each named with what it guarantees. A default Comparison gives a placeholder.
Figure comparisonFigure(const training::Comparison& comparison);

}  // namespace ligar
