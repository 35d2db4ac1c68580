#pragma once

#include "core/design/design_search.h"

namespace ligar {

struct SearchEffort {
  /// Whether a design on one box goes on with tuned slopes, which takes several times as long.
  bool refines = true;
  /// Whether a failure gets values that are known to work, and a success its worst error found.
  bool explains = true;
  /// Gets each better certified design on one box, on the calling thread.
  std::function<void(const DesignResult&)> onCertified;
};

/// The search of findDesign(), which may spend all of δy on the polynomials.
std::optional<DesignResult> searchDesign(const Network& network, const Samples& samples,
                                         DesignOptions options, const SearchEffort& effort,
                                         const JobControl& control);

}  // namespace ligar
