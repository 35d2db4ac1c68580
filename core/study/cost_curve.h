#pragma once

#include "core/study/run_cache.h"
#include "core/study/study.h"

namespace ligar {

/// The runs that show how the cost follows δx or δy, with what is known of them, in the order in
/// which to compute them. Empty `values` stand for a usual range and the present value.
///
/// Along δx they are on the samples, except one on the whole box. They end with the first δx that
/// has no design, since larger ones take long to fail too.
std::vector<Run> costCurve(const StudyChoices& choices, const Inputs& inputs, Sweep sweep,
                           const RunCache& known);

}  // namespace ligar
