#pragma once

#include "core/import/onnx/graph.h"

namespace ligar::onnx_import {

/// An operator that a model defines for itself, by other operators.
struct Function {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  std::vector<Node> nodes;
  std::map<std::string, Node::Attribute> defaults;
};

/// By the type of the nodes that call them.
using Functions = std::map<std::string, Function>;

/// Replaces each call by the function's body, whose nodes are then named "caller/node".
std::vector<Node> withoutCalls(std::vector<Node> nodes, const Functions& functions);

}  // namespace ligar::onnx_import
