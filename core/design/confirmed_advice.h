#pragma once

#include <functional>

#include "core/design/design_search.h"

namespace ligar {

/// One search, whose smallest δy, δε and depth are only what its own passes suggest. Empty if
/// stopped.
using DesignSearcher = std::function<std::optional<DesignResult>(const DesignOptions&)>;

/// Follows the suggestions of a failed search until one succeeds, and puts the values that did in
/// their place. If none does, it clears them. Other options change the intervals and the passes, so
/// nothing short of a search shows that advice works.
void confirmAdvice(DesignResult& failed, const DesignOptions& options,
                   const DesignSearcher& search);

}  // namespace ligar
