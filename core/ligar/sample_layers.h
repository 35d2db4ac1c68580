#pragma once

#include "core/ligar/budget.h"

namespace ligar {

/// One sample's entry of neededDegrees(), divided among the layers by how strongly their errors
/// move its outputs. It is an estimate. The budget must rank samples. Empty if stopped.
std::optional<std::vector<double>> neededByLayer(const Network& network, const Samples& samples,
                                                 const Budget& budget, std::size_t sample,
                                                 const JobControl& control = {});

}  // namespace ligar
