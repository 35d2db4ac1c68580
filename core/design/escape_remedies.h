#pragma once

#include "core/design/design_advice.h"

namespace ligar {

/// A change with which a design was certified, and drew no escapeWarning().
struct WorkingRemedy {
  Remedy remedy;
  DesignOptions options;  ///< With the change.
  int depth = 0;
};

/// A design on the first samples that drew an escapeWarning(). The last two may be null.
struct EscapingDesign {
  const Network& network;
  const Samples& samples;  ///< All of them.
  std::size_t used;
  const DesignOptions& options;
  const DesignResult& result;
  const Samples* holdout;
  const HoldoutReport* report;
};

/// Tries shared ranges, a larger margin and all samples, and passes on each that works.
void tryRemedies(const EscapingDesign& design,
                 const std::function<void(const WorkingRemedy&)>& onWorking,
                 const JobControl& control);

}  // namespace ligar
