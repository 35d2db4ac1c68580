#pragma once

#include <QString>
#include <optional>

#include "widgets/plot/figure.h"

namespace ligar {

struct InputRegion;
struct Network;
struct Run;
struct Samples;
struct WholeBox;

/// Three significant digits, in the user's locale.
QString formatNumber(double value);
/// Likewise, but rounded up, so that an upper bound stays one.
QString formatBound(double value);
/// Rounded down, for a lower bound or an allowance.
QString formatLowerBound(double value);
/// The shortest text that reads back as the same value.
QString formatExactly(double value);
QString formatCount(std::size_t count);
/// Such as "8.5 s" or "4 min", and "1.4 GB".
QString formatSeconds(double seconds);
QString formatGigabytes(double bytes);
/// Takes the locale's decimal mark or a point, and no digit groups. Empty unless finite.
std::optional<double> parseNumber(const QString& text);

/// Rich text without its markup.
QString plainText(const QString& html);
/// Rich text for plain text, such as a label from runLabels().
QString richLabel(const std::string& label);

/// As rich text, and by channel and position where the network, which may be null, has those.
/// Counts from 1, as the paper does.
QString neuronName(NeuronId id, const Network* network);
/// The inputs that a guarantee speaks of, as rich text. `exception` is empty, or words the samples
/// that are left out around a %1 for those used.
QString coveredInputs(const Samples& samples, std::size_t used, const QString& exception,
                      const InputRegion& region);
/// Likewise, for a guarantee on the whole box.
QString coveredInputs(const WholeBox& box);
/// A verdict's first words, for a certificate on the whole box, or else on this many of the
/// samples.
QString certifiedFor(const WholeBox* box, const Samples& samples, std::size_t covered);
/// Such as "12 levels".
QString levelCount(int levels);
/// For a list: the count, with the mark of a measured design, or a dash while it is unknown.
QString levelsText(const Run& run);
/// Likewise, the total degree of a certified budget.
QString degreeText(const Run& run);

/// Throws InputError with a translated message.
[[noreturn]] void refuseInWords(const QString& message);

QString standingName(Standing standing);

}  // namespace ligar
