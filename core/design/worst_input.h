#pragma once

#include "core/design/design.h"

namespace ligar {

/// The largest error of the polynomial network that a random search finds in the regions of the
/// covered samples. Such an error really occurs, so no certificate can be below it.
double searchWorstInput(const Network& network, const Samples& samples, const Design& design,
                        const JobControl& control);

}  // namespace ligar
