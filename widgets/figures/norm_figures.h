#pragma once

#include "core/training/operators/variance_simulation.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// PolyNorm's g against 1/√x and, below, the standard deviation of its output. The axes stay still,
/// and suit μ from 0.5 to 2.
Figure inverseRootFigure(double k, double mu);

/// An unusual sample's variance through the layers, under each kind of statistics.
Figure varianceFigure(const training::VarianceSimulation& simulation);

}  // namespace ligar
