#pragma once

#include "core/design/design_search.h"

namespace ligar {

/// The polynomial network of least depth that provably meets δy, or of least error within
/// `options.depthLimit`. For Lattigo, it leaves room within δy for the estimated noise of CKKS
/// wherever a design can. With `options.measured`, it is the least depth found whose measured error
/// is at most half of δy. Empty if stopped. Throws InputError.
std::optional<DesignResult> findDesign(const Network& network, const Samples& samples,
                                       const DesignOptions& options,
                                       const JobControl& control = {});

}  // namespace ligar
