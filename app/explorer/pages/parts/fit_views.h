#pragma once

#include "core/polynomial/remez.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// Turns the figures of a fit and its error into those of one exchange, which proves nothing.
void showExchange(Figure& curve, Figure& error, const Activation& activation, const RemezStep& step,
                  const QString& position);

/// Turns them into the polynomial and its error on its range and a quarter of that width on each
/// side.
void showBeyondRange(Figure& curve, Figure& error, const Activation& activation,
                     const ChebyshevSeries& series);

}  // namespace ligar
