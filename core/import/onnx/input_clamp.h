#pragma once

#include "core/import/onnx/graph.h"

namespace ligar::onnx_import {

/// Removes the clamp that `graph.clampedInput` names, and returns its limits for each input. If the
/// graph has no such clamp, it stays unchanged and the result is empty.
std::vector<Interval> extractInputClamp(Graph& graph);

}  // namespace ligar::onnx_import
