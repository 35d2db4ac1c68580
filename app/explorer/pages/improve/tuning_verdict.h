#pragma once

#include "app/explorer/pages/parts/verdict_text.h"

namespace ligar {

class TuneJob;

/// How tuning stands, and what is proven of which network.
VerdictText tuningVerdict(const TuneJob& job);

}  // namespace ligar
