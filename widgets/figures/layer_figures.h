#pragma once

// Where in the network the cost lies.

#include "core/ligar/budget.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// Each neuron's ε against its L, or against L/C, with one layer picked out. A line has the slope
/// that the allocation aims for.
Figure ruleFigure(const Network& network, const Iteration& iteration, std::size_t chosenLayer,
                  bool overCost);

/// A value for each neuron of a layer with channels, as a tile of positions for each channel. If
/// they are too many, it shows the channels around the chosen neuron's. Empty for other layers.
Figure channelFigure(const QString& title, const Layer& layer, const std::vector<double>& values,
                     NeuronId chosen);

/// What one sample needs of each layer, beside the median sample and the certified budget.
struct SampleNeeds {
  std::size_t sample = 0;
  std::vector<double> own;  ///< neededByLayer()
  std::vector<double> median;
};
Figure sampleLayersFigure(const Network& network, const Iteration& iteration,
                          const SampleNeeds& needs);

}  // namespace ligar
