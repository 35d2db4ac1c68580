#include "core/import/staged_network.h"

#include <algorithm>

#include "core/import/file_content.h"
#include "core/import/file_kind.h"
#include "core/import/input_normalisation.h"
#include "core/import/onnx/lowering.h"
#include "core/import/onnx/stage_cutter.h"
#include "core/support/limits.h"

namespace ligar {
namespace {

/// One dense stage that reads the sources of all terms, side by side.
NetworkStage joinedStage(const Affine& affine, const std::string& name) {
  std::size_t width = 0;
  for (const Term& term : affine.terms) width += term.weights.inputs();
  if (width * affine.size() > limits::kWeights)
    refuse("as dense layers it would exceed the limit of {} weights", limits::kWeights);
  NetworkStage stage{.kind = NetworkStage::Kind::Dense,
                     .name = name,
                     .input = {.bias = std::vector<double>(width)},
                     .inputShape = {1, width},
                     .resultShape = {1, affine.size()},
                     .weightShape = {affine.size(), width},
                     .weights = std::vector<double>(width * affine.size()),
                     .bias = affine.bias};
  std::size_t first = 0;
  for (const Term& term : affine.terms) {
    std::vector<MatrixEntry> copies(term.weights.inputs());
    for (std::size_t i = 0; i < copies.size(); ++i) copies[i] = {first + i, i, 1};
    // Each layer has two stages.
    stage.input.terms.push_back({2 * term.source, LinearMap(width, copies.size(), copies)});
    for (const MatrixEntry& entry : term.weights.entries())
      stage.weights[entry.row * width + first + entry.column] = entry.value;
    first += copies.size();
  }
  return stage;
}

StagedNetwork denseStages(const Network& network) {
  StagedNetwork staged;
  const auto append = [&](const Affine& affine, const std::string& name) {
    staged.stages.push_back(joinedStage(affine, name));
    return Affine{{{staged.stages.size(), LinearMap::identity(affine.size())}},
                  std::vector<double>(affine.size())};
  };
  for (std::size_t index = 0; index < network.layers.size(); ++index) {
    const Layer& layer = network.layers[index];
    const std::string name = fmt::format("layer{}", index + 1);
    const Shape shape{1, layer.size()};
    Affine potential = append(layer.potential, name);
    staged.stages.push_back({NetworkStage::Kind::Activation, name, std::move(potential), shape,
                             shape, layer.activation});
  }
  staged.output = append(network.output, "output");
  return staged;
}

}  // namespace

StagedNetwork parseStages(std::string_view bytes,
                          const std::optional<std::filesystem::path>& folder,
                          const Network& network, const Normalisation& normalisation) {
  const std::string& name = network.source.name;
  return withContext(name, [&] {
    const FileContent content(bytes);
    if (content.provenance(name).sha256 != network.source.sha256)
      refuse("the file has changed since it was opened");
    if (!startsLikeOnnx(content.bytes())) return denseStages(network);
    onnx_import::StageCutter cutter;
    Network cut = std::get<Network>(
        onnx_import::lower(onnx_import::parseGraph(content.bytes()), folder, {name}, &cutter));
    // The network is one entry of the file's fixed batch.
    if (cut.inputSize() != network.inputSize()) return denseStages(network);
    StagedNetwork staged = cutter.finish(
        withNormalisedInput(std::move(cut), normalisation.mean, normalisation.deviation));
    if (std::ranges::none_of(staged.stages, &NetworkStage::hasWeights)) return denseStages(network);
    return staged;
  });
}

}  // namespace ligar
