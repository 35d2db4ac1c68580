#pragma once

#include <filesystem>

#include "core/import/onnx/graph.h"

namespace ligar::onnx_import {

// Attributes of a fused node, which stands for factor·σ(scale·x). Each one has a factor.
inline constexpr const char* kSpelledFactor = "ligar.factor";
inline constexpr const char* kSpelledScale = "ligar.scale";
/// How far the file's σ may be from the exact one, if its constants are coarse.
inline constexpr const char* kSpelledDistance = "ligar.distance";
/// Above this the file takes z for softplus(z).
inline constexpr const char* kSpelledThreshold = "ligar.threshold";

/// Turns each node that completes a GELU, SiLU, HardSwish, Mish or Softplus into that operator. The
/// nodes that led to it stay, for pruning to remove if nothing else reads them.
void fuseSpelledActivations(Graph& graph, const std::optional<std::filesystem::path>& folder);

}  // namespace ligar::onnx_import
