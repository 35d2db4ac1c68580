#pragma once

#include "core/import/onnx/tensor.h"
#include "core/network/network.h"

namespace ligar::onnx_import {

/// These refuse a whole network's count.
void requireFewNeurons(std::size_t count);
void requireFewConnections(std::size_t count);

/// Collects the layers of the normal form, and hands out the variables that stand for their
/// results.
class NetworkBuilder {
 public:
  explicit NetworkBuilder(Provenance source) : network_{.source = std::move(source)} {}

  /// Comes before any layer, and takes the first variables. A leading axis of length 1 is the
  /// batch's, and not the sample's.
  void addInput(const Shape& shape);
  /// Closes a layer, unless the potential is constant.
  Tensor activate(const Tensor& potential, const ActivationPtr& activation, const std::string& name,
                  LayerOrigin origin);
  /// Tells the user, once, what reading the model changed.
  void note(const std::string& sentence);
  /// The same for a choice that the file leaves open.
  void guess(const std::string& sentence);
  const Provenance& source() const { return network_.source; }
  std::size_t layerCount() const { return network_.layers.size(); }
  Network finish(const Tensor& output);

 private:
  Tensor addSource(const Shape& shape);
  Affine toAffine(const Tensor& tensor);

  Network network_;
  /// The first variable of each source, and then the number of variables.
  std::vector<Variable> sourceStarts_ = {0};
  std::size_t weightCount_ = 0;
  std::size_t connections_ = 0;
};

}  // namespace ligar::onnx_import
