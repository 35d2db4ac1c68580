#pragma once

#include <map>

#include "core/import/onnx/graph.h"
#include "core/import/onnx/tensor.h"
#include "core/network/network.h"

namespace ligar::onnx_import {

/// The origin of a node's own result, which has this shape.
LayerOrigin originAt(const Node& node, const Shape& shape);

/// Follows each operator's name, kind and shape through the nodes that only scale, add or rearrange
/// its result, so that an activation learns what it stands behind.
class OriginTracker {
 public:
  /// Of the node's operands that have this many elements, the first that has a name if any has.
  LayerOrigin behind(const Node& node, const Shape& shape) const;
  /// Call it for each node's first result.
  void record(const Node& node, const Shape& shape, bool closedLayers);

 private:
  std::map<std::string, LayerOrigin> origins_;
};

}  // namespace ligar::onnx_import
