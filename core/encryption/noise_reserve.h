#pragma once

#include "core/design/search_effort.h"

namespace ligar {

/// findDesign() with a choice of effort: searchDesign(), repeated for a smaller error while the
/// estimated noise does not fit beside the proven one. `effort.onCertified` also gets the first
/// search's design.
std::optional<DesignResult> searchDesignWithNoiseReserve(const Network& network,
                                                         const Samples& samples,
                                                         const DesignOptions& options,
                                                         const SearchEffort& effort,
                                                         const JobControl& control);

}  // namespace ligar
