#pragma once

#include <map>
#include <span>

#include "core/ligar/budget.h"
#include "widgets/plot/figure.h"

namespace ligar {

enum class LayerStyle {
  Neurons,  ///< Every neuron, sorted within its layer.
  Boxes,
};

/// A value for each neuron, which becomes one series.
struct LayerSeries {
  QString name;  ///< Rich text.
  LayerValues values;
  std::size_t style = 0;
  bool faded = false;
};

/// u − l for each neuron.
LayerValues rangeWidths(const Estimate& estimate);

/// The paper's Figure 4a, from range widths.
Figure rangeFigure(std::span<const LayerSeries> widths, LayerStyle style);
/// Figure 4b.
Figure lipschitzFigure(std::span<const LayerSeries> constants, LayerStyle style);
/// Figure 5. Stable neurons, whose ε is 0, are left out and counted.
Figure allocationFigure(std::span<const LayerSeries> epsilons, LayerStyle style);
/// The total degree of each iteration.
Figure convergenceFigure(const Budget& budget);
/// What the costliest covered sample needs, against the coverage in percent, with the
/// certified totals of some coverages.
Figure coverageFigure(std::vector<double> sampleCosts, const std::map<double, double>& totals);

}  // namespace ligar
