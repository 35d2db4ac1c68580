#include "app/cli/output/design_text.h"

#include <algorithm>
#include <fmt/core.h>

#include "app/cli/flags/input_flags.h"
#include "app/cli/output/estimate_text.h"
#include "core/export/option_names.h"

namespace ligar::cli {
namespace {

std::string layerTable(const Design& design, const Verdict& verdict) {
  const Backend backend = design.options.composite.backend;
  std::vector<TextRow> rows{
      {"Layer", "Polynomials", "Depth", "Multiplications", "Largest ε", "Degrees"}};
  for (std::size_t index = 0; index < design.layers.size(); ++index) {
    const LayerDesign& layer = design.layers[index];
    rows.push_back(
        {std::to_string(index + 1),
         fmt::format("{} of {}", std::ranges::count(layer.roles, NeuronRole::Polynomial),
                     layer.roles.size()),
         std::to_string(layerDepth(layer, backend)),
         std::to_string(layerMultiplications(layer, backend)),
         upperBound(std::ranges::max(verdict.epsilon[index])),
         listDegrees(layer.series.empty() ? layer.stages : Stages{layer.series}, layer.closing)});
  }
  return formatTable(rows);
}

void printLayers(Console& console, const Inputs& inputs, const Design& design,
                 const Verdict& verdict) {
  const DesignOptions& options = design.options;
  console.print(describeInputs(inputs));
  console.print(fmt::format("{}, δε = {}, δy = {:.6g}; margin {}, noise reserve {}\n",
                            describeRegion(options.region), options.errorLimit,
                            options.outputTolerance, options.margin, options.noiseReserve));
  console.print(layerTable(design, verdict) + "\n");
}

void printCost(Console& console, const Network& network, const Design& design) {
  const DesignCost cost = designCost(network, design);
  console.print(fmt::format("Depth: {} in {}, or {} with the linear layers; {}.",
                            counted(cost.depth, "level"),
                            optionName(design.options.composite.backend), cost.depthWithLinear,
                            counted(cost.multiplications, "multiplication")));
}

std::vector<std::size_t> uncoveredSamples(const Design& design, std::size_t count) {
  std::vector<std::size_t> samples;
  for (std::size_t sample = 0; sample < count; ++sample)
    if (!std::ranges::binary_search(design.covered, sample)) samples.push_back(sample);
  return samples;
}

}  // namespace

std::string listDegrees(const Stages& stages, const Closing& closing) {
  std::string text;
  for (const std::vector<double>& stage : stages)
    text += fmt::format("{}{}", text.empty() ? "" : ", ", stage.size() - 1);
  if (closing.series.empty()) return text.empty() ? "none" : text;
  const std::size_t degree = closing.series.size() - 1;
  return text.empty() ? fmt::format("{} single", degree)
                      : fmt::format("{}, {} refitted", text, degree);
}

void printCertificate(Console& console, const Inputs& inputs, const Design& design,
                      const Verdict& verdict) {
  printLayers(console, inputs, design, verdict);
  console.print(fmt::format("{}, no output of the polynomial network errs by more than {}.",
                            certifiedFor(inputs, design.covered.size(), design.options.region),
                            upperBound(verdict.provenError.value())));
  printClamping(inputs, console);
  if (verdict.estimate.usedCheaperBounds) console.print(kCheaperBoundsNote);
  if (const auto leftOut = uncoveredSamples(design, inputs.samples->size()); !leftOut.empty())
    console.print(fmt::format("Left out, with no guarantee: {}.", listSamples(leftOut)));
  printCost(console, *inputs.network, design);
}

void printMeasurement(Console& console, const Inputs& inputs, const DesignResult& result) {
  printLayers(console, inputs, result.design, result.verdict);
  console.print(fmt::format(
      "Measured, not certified: on the {}{}, the largest error of an output is {}.",
      counted(inputs.samples->size(), "sample"),
      result.design.options.region.radius > 0 ? " and one corner of each one's region" : "",
      upperBound(result.measurement.value().error)));
  printClamping(inputs, console);
  printCost(console, *inputs.network, result.design);
}

}  // namespace ligar::cli
