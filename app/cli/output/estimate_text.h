#pragma once

#include "app/cli/output/text_table.h"
#include "core/study/inputs.h"

namespace ligar::cli {

/// "3 samples" or "3 boxes".
std::string countSamples(const Inputs& inputs, std::size_t count);
/// A line that names the network and the samples.
std::string describeInputs(const Inputs& inputs);

/// Headings, then each layer's stable neurons and extreme bounds.
std::vector<TextRow> estimateRows(const Network& network, const Estimate& estimate);

/// Such as "δx = 0.01 clipped to [0, 1]".
std::string describeWholeBox(const WholeBox& box);
/// The first words of a verdict.
std::string certifiedFor(const Inputs& inputs, std::size_t covered, const InputRegion& region);
std::string describeRegion(const InputRegion& region);

inline constexpr std::string_view kCheaperBoundsNote =
    "The network is too large for linear bounds throughout, so cheaper interval bounds were used. "
    "They are sound, but looser.";

}  // namespace ligar::cli
