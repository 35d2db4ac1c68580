#pragma once

#include <string>
#include <vector>

#include "core/support/prose.h"

namespace ligar::cli {

using TextRow = std::vector<std::string>;

/// Rows of equal length, headings first, as right-aligned columns without a closing line break.
std::string formatTable(const std::vector<TextRow>& rows);

/// Four significant digits.
std::string brief(double value);

/// A share from 0 to 1, with two decimals.
std::string percent(double share);

/// Six significant digits, rounded outward so that a bound stays one.
std::string upperBound(double value);
std::string lowerBound(double value);

}  // namespace ligar::cli
