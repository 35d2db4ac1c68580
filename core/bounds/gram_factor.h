#pragma once

#include <optional>
#include <stop_token>

#include "core/network/products.h"

namespace ligar {

/// kLanes columns of a matrix, which are zero above `firstRow`.
struct Panel {
  std::size_t firstRow = 0;
  std::vector<Lanes> rows;
};

/// The most columns for which boundUnderGram() covers its rounding.
inline constexpr std::size_t kMostGramColumns = 4096;

/// A number b with |cᵀv| ≤ b·√(‖v‖² − ‖K·v‖²) for every v. Empty unless ‖K‖₂ < 1 can be proven, or
/// if stopped. It also holds if each entry of K and c is off by up to four roundings.
///
/// K is square but for the zero columns that fill its last panel, and its panels start at ascending
/// rows. `c` has an entry for each panel.
std::optional<double> boundUnderGram(std::span<const Panel> k, std::span<const Lanes> c,
                                     const std::stop_token& stop);

}  // namespace ligar
