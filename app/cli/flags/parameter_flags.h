#pragma once

#include "app/cli/flags/flags.h"
#include "core/export/option_names.h"
#include "core/polynomial/composite.h"
#include "core/study/parameters.h"

namespace ligar::cli {

/// --delta-x, --delta-eps, --delta-y and --clip.
void declareParameters(Flags& flags, Overrides& given, Sign errorLimitSign = Sign::Positive);
/// --method and --coverage.
void declareMethod(Flags& flags, Overrides& given);
void declareCoverage(Flags& flags, Overrides& given);
void declareMargin(Flags& flags, std::optional<double>& margin);
/// --max-degree, --form and --backend. Returns the flag of the form.
Flag declareCompositeOptions(Flags& flags, CompositeOptions& options);

}  // namespace ligar::cli
