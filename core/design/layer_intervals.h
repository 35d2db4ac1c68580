#pragma once

#include "core/design/design.h"

namespace ligar {

/// How a layer's ranges become the intervals of its polynomials.
struct IntervalRule {
  double margin = 1;
  double noiseReserve = 0;
  bool shared = false;   ///< All neurons take the hull of the ranges.
  double lowerEnd = -1;  ///< As in Closing.
};

/// A layer with its roles and scales, and no polynomial yet.
LayerDesign intervalsFor(const Activation& activation, std::span<const Interval> ranges,
                         const IntervalRule& rule);

/// The lower end at which a single polynomial errs least, if each neuron's error has this weight.
double bestLowerEnd(std::span<const Interval> ranges, std::span<const double> weights);

std::vector<Interval> layerRanges(const Estimate& estimate, std::size_t layer);

}  // namespace ligar
