#pragma once

#include "core/study/run_description.h"

namespace ligar {

// Only certified budgets give numbers. Layers and neurons count from 1, as in the paper.

/// The paper's Table 1: the stable neurons of each layer, a row a run. It needs the budgets.
Table stableTable(const Network& network, const Samples& samples, std::span<const Run> runs);

/// Table 2: the largest error and accuracy of the abstracted network. It needs the trials.
Table accuracyTable(const Network& network, const Samples& samples, const Samples* holdout,
                    std::span<const Run> runs);

/// The levels and the total degree, a row a run. It needs the budgets and the levels.
Table costTable(const Network& network, const Samples& samples, std::span<const Run> runs);

enum class BudgetDetail { Layers, Neurons };

Table budgetTable(const Network& network, const Samples& samples, std::span<const Run> runs,
                  BudgetDetail detail);

}  // namespace ligar
