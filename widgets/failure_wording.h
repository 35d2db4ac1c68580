#pragma once

#include <QString>

#include "core/ligar/failure.h"

namespace ligar {

/// Its cause, the values that suffice and the remedies, as translated rich text.
QString failureText(const Failure& failure);
/// Such as "3, 5 and 12 more on the Samples page". Counts from 1, like the rest of the window.
QString sampleNumbers(std::span<const std::size_t> samples);
/// For an estimate with `usedCheaperBounds`.
QString cheaperBoundsNote();
/// What a measured design is, for a tooltip.
QString measuringHelp();

}  // namespace ligar
