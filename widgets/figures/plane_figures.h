#pragma once

#include "core/design/plane_map.h"
#include "widgets/plot/figure.h"

// Each figure is empty, but has its title, if the map is null.
namespace ligar {

/// The original network's classes and decision boundary, with the first `count` samples.
Figure decisionFigure(const PlaneMap* map, const Samples& samples, std::size_t count);

/// The polynomial network's error in bands up to δy, where it exceeds that, and where it escapes.
Figure planeErrorFigure(const PlaneMap* map, double outputTolerance);

/// The inputs that a design's certificate covers: a rectangle around each covered sample.
Series certifiedBalls(const Samples& samples, const Design& design);

}  // namespace ligar
