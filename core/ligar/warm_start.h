#pragma once

#include "core/ligar/budget.h"

namespace ligar {

/// allocateBudget(), for someone who watches it. `start` is null, or certified for the same inputs
/// and options, as rescaleBudget() or a stopped run leaves it. Its allocation becomes the first
/// iteration of every certified budget that the run reports, so that the total never gets worse.
Budget allocateFrom(const Budget* start, const Network& network, const Samples& samples,
                    const BudgetOptions& options, const JobControl& control,
                    const BudgetObserver& observer);

}  // namespace ligar
