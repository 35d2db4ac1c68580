#pragma once

#include "core/import/onnx/graph.h"
#include "core/import/shape.h"

// What can be refused from the graph alone, before any tensor is computed.
namespace ligar::onnx_import {

/// Where the input holds integers, refuses arithmetic that rounds them or could wrap around.
void requireExactArithmetic(const Graph& graph);

/// Follows the inputs' shapes through convolutions, pools and elementwise operators, and refuses a
/// model that passes a limit there. Lowering would take long to find that out.
void requireModestSize(const Graph& graph, std::map<std::string, Shape> shapes);

}  // namespace ligar::onnx_import
