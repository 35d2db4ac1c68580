#pragma once

#include <random>

#include "core/network/network.h"
#include "core/network/samples.h"

namespace ligar::test {

using Random = std::mt19937_64;

double uniform(Random& random, double lower, double upper);

struct NetworkShape {
  std::vector<std::size_t> widths;  ///< The input's, each layer's, and the output's.
  bool skipConnections = false;
  double density = 1;
  ActivationPtr activation = relu();
  double weightReach = 2;  ///< Times √inputs. With √6, ReLU layers keep the size of their values.
};

Network randomNetwork(Random& random, const NetworkShape& shape);

/// One of each kind.
std::vector<ActivationPtr> everyActivation();

/// Two to four narrow layers; some have skip connections and some sparse weights.
NetworkShape randomShape(Random& random);

/// Uniform in [−1, 1].
Samples randomSamples(Random& random, std::size_t count, std::size_t width);

/// Takes 3 inputs, and has weights so large that its bounds overflow.
Network explodingNetwork();

}  // namespace ligar::test
