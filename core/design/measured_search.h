#pragma once

#include "core/design/design_search.h"

namespace ligar {

/// Runs one plan after another on the samples, in place of a proof. Empty if stopped. Throws
/// InputError if the samples are boxes.
std::optional<DesignResult> searchMeasured(const Network& network, const Samples& samples,
                                           const DesignOptions& options, const JobControl& control);

}  // namespace ligar
