#include "widgets/controls/network_blocks.h"

#include <QObject>
#include <QStringList>
#include <algorithm>
#include <set>

#include "widgets/wording.h"

namespace ligar {
namespace {

QString shapeText(std::span<const std::size_t> shape, std::size_t size) {
  QStringList lengths;
  for (const std::size_t length : shape) lengths << formatCount(length);
  return lengths.isEmpty() ? formatCount(size) : lengths.join(QChar(u'×'));
}

QString summaryOf(const Layer& layer) {
  const QString shape = shapeText(layer.origin.shape, layer.size());
  QString result = shape + ", " + QString::fromStdString(std::string(layer.activation->name()));
  switch (layer.origin.kind) {
    case LayerKind::Dense:
      return "Dense " + result;
    case LayerKind::Convolution:
      return "Conv " + result;
    case LayerKind::AveragePool:
      return "AvgPool " + result;
    case LayerKind::MaxPool:
      return "MaxPool " + shape;
    case LayerKind::Maximum:
      return "Max " + shape;
    case LayerKind::Other:
      break;
  }
  return result;
}

/// A comparison's result is a + ReLU(b − a), so its readers also read what it reads. That is no
/// skip connection of the user's.
std::vector<std::size_t> sourceBlocks(const Network& network, const Affine& affine,
                                      std::span<const NetworkBlock> blocks,
                                      std::span<const std::size_t> blockOfSource) {
  std::set<std::size_t> sources;
  for (const Term& term : affine.terms) sources.insert(blockOfSource[term.source]);
  for (const std::size_t source : std::set(sources)) {
    const NetworkBlock& block = blocks[source];
    if (block.layerCount == 0 || network.layers[block.firstLayer].origin.round == 0) continue;
    for (const Term& term : network.layers[block.firstLayer].potential.terms)
      sources.erase(blockOfSource[term.source]);
  }
  return {sources.begin(), sources.end()};
}

}  // namespace

std::vector<NetworkBlock> blocksOf(const Network& network) {
  std::vector<NetworkBlock> blocks{{.name = QObject::tr("Input"),
                                    .summary = shapeText(network.inputShape, network.inputSize())}};
  std::vector<std::size_t> blockOfSource{0};
  for (std::size_t index = 0; index < network.layers.size(); ++index) {
    const Layer& layer = network.layers[index];
    if (layer.origin.round <= 1) {
      const QString name = QString::fromStdString(layer.origin.name).simplified();
      blocks.push_back({name.isEmpty() ? QObject::tr("Layer %1").arg(index + 1) : name,
                        summaryOf(layer), index, 0,
                        sourceBlocks(network, layer.potential, blocks, blockOfSource)});
    }
    ++blocks.back().layerCount;
    blockOfSource.push_back(blocks.size() - 1);
  }
  blocks.push_back({.name = QObject::tr("Output"),
                    .summary = formatCount(network.outputSize()),
                    .sources = sourceBlocks(network, network.output, blocks, blockOfSource)});
  return blocks;
}

}  // namespace ligar
