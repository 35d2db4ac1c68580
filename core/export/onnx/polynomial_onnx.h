#pragma once

#include <string>

#include "core/design/design.h"

namespace ligar {

/// The whole network, in double precision. exportDesign() checks the design first.
std::string toPolynomialOnnx(const Network& network, const Design& design,
                             const std::string& description);

}  // namespace ligar
