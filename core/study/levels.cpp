#include "core/study/levels.h"

namespace ligar {

Levels levelsOf(const Network& network, const DesignResult& result) {
  const DesignOptions& options = result.design.options;
  Levels levels{.measured = options.measured};
  if (!result.succeeded()) return levels;
  for (const LayerDesign& layer : result.design.layers)
    levels.layers.push_back(layerDepth(layer, options.composite.backend));
  levels.total = longestPath(network, levels.layers);
  levels.error = result.measurement ? result.measurement->error : result.verdict.provenError;
  return levels;
}

}  // namespace ligar
