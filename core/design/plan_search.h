#pragma once

#include "core/design/search_effort.h"

namespace ligar {

/// Surveys the samples, and gives one plan after another a pass until none promises better. The
/// smallest δy, δε and depth of a failure are only what those passes suggest. Empty if stopped.
std::optional<DesignResult> searchPlans(const Network& network, const Samples& samples,
                                        const DesignOptions& options, const SearchEffort& effort,
                                        const JobControl& control);

}  // namespace ligar
