#include "app/cli/output/estimate_text.h"

#include <fmt/core.h>

#include "core/study/pins.h"

namespace ligar::cli {

std::string countSamples(const Inputs& inputs, std::size_t count) {
  if (inputs.samples->radii.empty()) return counted(count, "sample");
  return count == 1 ? "1 box" : fmt::format("{} boxes", count);
}

std::string describeInputs(const Inputs& inputs) {
  if (inputs.everyInput)
    return fmt::format("{}, with {}", inputs.network->source.name,
                       describeWholeBox(*inputs.wholeBox));
  return fmt::format("{}, with {} ({})", inputs.network->source.name,
                     countSamples(inputs, inputs.samples->size()), samplesNameOf(inputs));
}

std::string describeWholeBox(const WholeBox& box) {
  if (box.isExtremes()) return "every input within the samples' extremes";
  if (!box.commonRange) return "every input within the network's limits";
  return fmt::format("every input from {} to {}", box.commonRange->lower, box.commonRange->upper);
}

std::string certifiedFor(const Inputs& inputs, std::size_t covered, const InputRegion& region) {
  if (inputs.everyInput) return "Certified: for " + describeWholeBox(*inputs.wholeBox);
  if (inputs.sources.reading().box && region == InputRegion())
    return "Certified: for every input in the box";
  return "Certified: within δx of " + countSamples(inputs, covered);
}

std::vector<TextRow> estimateRows(const Network& network, const Estimate& estimate) {
  std::vector<TextRow> rows{{"Layer", "Neurons", "Stable", "Lowest l", "Highest u", "Largest L"}};
  const std::vector<std::size_t> stable = stableCounts(network, estimate);
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer)
    rows.push_back({std::to_string(layer + 1), std::to_string(network.layers[layer].size()),
                    std::to_string(stable[layer]),
                    lowerBound(std::ranges::min(estimate.lower[layer])),
                    upperBound(std::ranges::max(estimate.upper[layer])),
                    upperBound(std::ranges::max(estimate.lipschitz[layer]))});
  return rows;
}

std::string describeRegion(const InputRegion& region) {
  std::string text = fmt::format("δx = {}", region.radius);
  if (region.clip)
    text += fmt::format(" clipped to [{}, {}]", region.clip->lower, region.clip->upper);
  return text;
}

}  // namespace ligar::cli
