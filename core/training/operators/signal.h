#pragma once

#include <span>
#include <string>

#include "core/export/onnx/onnx_builder.h"
#include "core/training/operators/tensor.h"

namespace ligar::training {

/// A tensor of the ONNX model that is being written. Its functions add a node that reads it.
struct Signal {
  using Integers = OnnxBuilder::Integers;

  OnnxBuilder* model = nullptr;
  std::string name;
  /// Without the batch axis: [values], [tokens, channels] or [channels, height, width].
  Integers shape;
  std::string scope;  ///< The operator that further nodes belong to.
  int levels = 0;     ///< Lattigo levels so far, without linear layers.

  bool isImage() const { return shape.size() == 3; }

  /// A node of this and further inputs. The result keeps this shape and these levels.
  Signal apply(const std::string& type, const std::vector<std::string>& others = {},
               const OnnxBuilder::Attributes& attributes = {}) const;
  Signal reshaped(const Integers& newShape) const;
  /// `order` lists the axes of `shape`.
  Signal transposed(const Integers& order) const;
  /// The mean of each sample.
  Signal mean() const;

  std::string constant(const Integers& constantShape, std::span<const float> values) const;
  std::string scalar(double value) const;
  /// A constant with one value for each channel.
  std::string perChannel(const Tensor& values) const;
};

}  // namespace ligar::training
