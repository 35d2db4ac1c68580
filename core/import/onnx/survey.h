#pragma once

#include "core/import/onnx/graph.h"

namespace ligar::onnx_import {

/// If the model is polynomial, its first node that multiplies values which depend on the input;
/// null if it is a network. Refuses unsupported operators, missing weights, and products beside
/// activations.
const Node* surveyProducts(const Graph& graph);

/// Whether it multiplies values which depend on the input.
bool hasProducts(const Graph& graph);

/// Such as "Mul node 'square'".
std::string describeNode(const Node& node);

}  // namespace ligar::onnx_import
