#pragma once

#include "core/polynomial/fitting_composite.h"
#include "core/polynomial/remez.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// The activation on a range and, unless `fit` is null, its polynomial (the paper's Figure 3a).
Figure fitFigure(const Activation& activation, Interval range, const MinimaxFit* fit);

/// The fit's error curve and alternation points, with a band at the allocated ε if there is one.
Figure fitErrorFigure(const Activation& activation, const MinimaxFit& fit,
                      std::optional<double> epsilon);

/// The same two for a composite.
Figure compositeFitFigure(const Activation& activation, const ScaledComposite& composite);
Figure compositeFitErrorFigure(const Activation& activation, const ScaledComposite& composite,
                               double epsilon);

}  // namespace ligar
