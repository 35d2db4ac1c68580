#pragma once

#include <filesystem>

#include "core/import/onnx/graph.h"
#include "core/network/polynomial_model.h"

namespace ligar::onnx_import {

class StageCutter;

/// Runs the graph on symbols instead of numbers: each tensor is an affine function of the input
/// and of earlier activations' results, and each activation closes a layer. In a polynomial model,
/// sums and products take the activations' place. External weights are looked for in `folder`.
NetworkOrPolynomial lower(Graph graph, const std::optional<std::filesystem::path>& folder,
                          Provenance source, StageCutter* cutter = nullptr);

}  // namespace ligar::onnx_import
