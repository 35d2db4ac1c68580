#include "core/import/onnx/layer_origins.h"

#include <algorithm>
#include <set>

namespace ligar::onnx_import {
namespace {

const std::map<std::string, LayerKind> kLayerKinds = {{"Conv", LayerKind::Convolution},
                                                      {"ConvTranspose", LayerKind::Convolution},
                                                      {"Gemm", LayerKind::Dense},
                                                      {"MatMul", LayerKind::Dense},
                                                      {"Einsum", LayerKind::Dense},
                                                      {"AveragePool", LayerKind::AveragePool},
                                                      {"GlobalAveragePool", LayerKind::AveragePool},
                                                      {"MaxPool", LayerKind::MaxPool},
                                                      {"GlobalMaxPool", LayerKind::MaxPool}};

const std::set<std::string> kKeepOrder = {"Add",      "BatchNormalization",
                                          "Cast",     "CastLike",
                                          "Div",      "Dropout",
                                          "Flatten",  "Identity",
                                          "Mul",      "Neg",
                                          "Reshape",  "Squeeze",
                                          "Sub",      "Sum",
                                          "Unsqueeze"};

Shape withoutBatch(Shape shape) {
  if (shape.size() > 1 && shape[0] == 1) shape.erase(shape.begin());
  return shape;
}

/// PyTorch calls the node of the module `conv2` "/layer1/conv2/Conv".
std::string moduleName(const Node& node) {
  const std::string ending = '/' + node.type;
  if (!node.name.starts_with('/') || !node.name.ends_with(ending) || node.name == ending)
    return node.name;
  return node.name.substr(1, node.name.size() - ending.size() - 1);
}

/// Where a Transpose puts the channels, if it leaves the positions in their order.
ChannelAxis transposedChannels(const Node& node, ChannelAxis before) {
  auto order = node.attribute<Integers>("perm", Integers{});
  if (order.size() < 3 || before == ChannelAxis::None) return ChannelAxis::None;
  const bool wasFirst = before == ChannelAxis::First;
  std::rotate(order.begin() + 1, wasFirst ? order.end() - 1 : order.begin() + 2, order.end());
  if (!std::ranges::is_sorted(order)) return ChannelAxis::None;
  return wasFirst ? ChannelAxis::Last : ChannelAxis::First;
}

}  // namespace

LayerOrigin originAt(const Node& node, const Shape& shape) {
  const auto listed = kLayerKinds.find(node.type);
  const LayerKind kind = listed != kLayerKinds.end() ? listed->second : LayerKind::Maximum;
  const bool hasChannels = kind != LayerKind::Dense && kind != LayerKind::Maximum && shape[0] == 1;
  return {kind, moduleName(node), withoutBatch(shape),
          hasChannels ? ChannelAxis::First : ChannelAxis::None};
}

LayerOrigin OriginTracker::behind(const Node& node, const Shape& shape) const {
  LayerOrigin found{.kind = LayerKind::Other, .shape = withoutBatch(shape)};
  for (const std::string& input : node.inputs) {
    const auto known = origins_.find(input);
    if (known == origins_.end() || elementCount(known->second.shape) != elementCount(shape))
      continue;
    found = known->second;
    if (!found.name.empty()) break;
  }
  return found;
}

void OriginTracker::record(const Node& node, const Shape& shape, bool closedLayers) {
  LayerOrigin origin =
      kLayerKinds.contains(node.type) ? originAt(node, shape) : behind(node, shape);
  if (node.type == "Transpose") {
    // After a reshape, the axes that it names are not those of the origin.
    const bool sameAxes = origin.shape.size() + 1 == shape.size();
    origin.channels = sameAxes ? transposedChannels(node, origin.channels) : ChannelAxis::None;
    origin.shape = withoutBatch(shape);
  } else if (closedLayers) {
    origin = {.kind = LayerKind::Other, .shape = origin.shape, .channels = origin.channels};
  } else if (!kLayerKinds.contains(node.type) && !kKeepOrder.contains(node.type)) {
    return;
  }
  origins_[node.outputs[0]] = std::move(origin);
}

}  // namespace ligar::onnx_import
