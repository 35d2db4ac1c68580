#pragma once

#include <QStringList>

#include "app/explorer/pages/what_if/listed_run.h"
#include "core/study/run_tables.h"

namespace ligar {

/// Rows of a quantity, its two values and their difference: first the parameters that differ, then
/// the results. The network is the open one.
std::vector<QStringList> changeRows(const Network& network, const ListedRun& first,
                                    const ListedRun& second);

/// The neurons whose estimated degree changed most. It has no rows unless both runs are certified.
Table changedNeuronsTable(const Network& network, const Run& from, const Run& to);

}  // namespace ligar
