#pragma once

#include "core/import/onnx/operators.h"
#include "core/import/staged_network.h"

namespace ligar::onnx_import {

/// Makes the lowering close a layer before each dense layer, convolution and pooling, as it does
/// before an activation. Each layer's potential is then what one stage reads.
class StageCutter {
 public:
  /// In place of the node's operator.
  Tensor execute(const Call& call);
  /// From the network that the lowering has made meanwhile.
  StagedNetwork finish(Network cut);

 private:
  std::map<std::size_t, NetworkStage> stages_;  ///< By the layer that stands for each.
  bool averagesMaxima_ = false;
};

}  // namespace ligar::onnx_import
