#pragma once

#include "app/cli/output/console.h"
#include "core/design/design_search.h"
#include "core/study/inputs.h"

// What `composite`, `design` and `verify` share.
namespace ligar::cli {

/// The stages' degrees, such as "7, 15, 31".
std::string listDegrees(const Stages& stages, const Closing& closing);

/// The parameters, each layer's polynomial, the total cost and what is proven. It must hold.
void printCertificate(Console& console, const Inputs& inputs, const Design& design,
                      const Verdict& verdict);

/// Likewise, for a measured design.
void printMeasurement(Console& console, const Inputs& inputs, const DesignResult& result);

}  // namespace ligar::cli
