#pragma once

#include "core/bounds/estimate.h"

namespace ligar {

/// The largest output error that a gradient search finds, over errors within ±ε and inputs in the
/// regions of the `suspects`. Such an error really occurs, so no certificate can be below it.
double searchWorstError(const Network& network, const Samples& samples,
                        std::span<const std::size_t> suspects, const InputRegion& region,
                        const LayerValues& epsilon, const JobControl& control = {});

}  // namespace ligar
