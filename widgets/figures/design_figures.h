#pragma once

#include "core/design/design_search.h"
#include "core/design/polynomial_network.h"
#include "widgets/plot/figure.h"

// Each figure is empty, but has its title, if there is nothing to draw.
namespace ligar {

/// Each layer's activation levels, with one layer picked out.
Figure depthFigure(const Design& design, std::size_t chosenLayer);
/// A layer's stages side by side: stage k at t is drawn at x = k + 0.45·t.
Figure stageFigure(const Design& design, std::size_t layer);
/// The error of the layer's neuron with the widest interval, which errs most.
Figure compositeErrorFigure(const Network& network, const DesignResult& result, std::size_t layer);
/// The extremes of z/B for each neuron with a polynomial.
Figure holdoutFigure(const Design& design, const HoldoutReport& report);

}  // namespace ligar
