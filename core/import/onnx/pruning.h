#pragma once

#include "core/import/onnx/graph.h"

namespace ligar::onnx_import {

/// Moves each output to before any closing softmax or classifier tail, and removes the nodes and
/// inputs that the outputs then do not need. Keeps the tail's classes in the graph, and returns a
/// sentence for each kind of thing dropped.
std::vector<std::string> prune(Graph& graph);

}  // namespace ligar::onnx_import
