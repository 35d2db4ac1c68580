#pragma once

#include "core/polynomial/composite.h"

// How a Closing is evaluated under encryption, and what that costs.
namespace ligar {

struct SeriesCost {
  int levels = 0;
  int products = 0;
};

/// Of a refitted last stage of degree 2ᵏ − 1. The exports evaluate it themselves, so both libraries
/// have the same.
SeriesCost refittedCost(int degree);

/// An even series is one of half its degree in T₂(z), which takes fewer products. This says whether
/// it takes no more levels that way.
bool squaresFirst(Backend backend, int degree, bool even);

/// Of any form, by its degrees. The closing's is below 1 in the classic form, and `even` speaks of
/// a single polynomial.
SeriesCost formCost(Backend backend, std::span<const int> stageDegrees, int closingDegree,
                    bool even);

}  // namespace ligar
