#pragma once

#include <nlohmann/json.hpp>

#include "core/network/network.h"

namespace ligar {

/// Whether a study packs values for this many neurons.
bool isPacked(const LayerValues& values);

/// A study's field with a value for each neuron. A layer is a list of numbers, or in a large
/// network a text that holds the upper half of each. Those are rounded the way that keeps a bound
/// true.
struct NeuronValues {
  enum Rounding { Down, Up };

  LayerValues& values;
  Rounding rounding;

  nlohmann::json stored() const;
  void take(const nlohmann::json& node) const;
};

}  // namespace ligar
