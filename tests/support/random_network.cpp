#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

LinearMap randomWeights(Random& random, std::size_t outputs, std::size_t inputs,
                        const NetworkShape& shape) {
  Matrix weights(outputs, inputs);
  const double scale = shape.weightReach / std::sqrt(static_cast<double>(inputs) * shape.density);
  for (double& weight : weights.values()) {
    if (uniform(random, 0, 1) < shape.density) weight = uniform(random, -scale, scale);
  }
  return LinearMap(weights);
}

}  // namespace

double uniform(Random& random, double lower, double upper) {
  return std::uniform_real_distribution(lower, upper)(random);
}

Network randomNetwork(Random& random, const NetworkShape& shape) {
  const std::vector<std::size_t>& widths = shape.widths;
  Network network{.inputShape = {widths.front()}, .source = {.name = "random"}};
  for (std::size_t target = 1; target < widths.size(); ++target) {
    Affine affine;
    for (std::size_t source = 0; source < target; ++source) {
      if (source + 1 < target && !(shape.skipConnections && random() % 2 == 0)) continue;
      affine.terms.push_back(
          {source, randomWeights(random, widths[target], widths[source], shape)});
    }
    for (std::size_t i = 0; i < widths[target]; ++i) affine.bias.push_back(uniform(random, -1, 1));
    if (target + 1 == widths.size()) {
      network.output = affine;
    } else {
      network.layers.push_back({affine, shape.activation});
    }
  }
  network.validate();
  return network;
}

std::vector<ActivationPtr> everyActivation() {
  return {relu(), leakyRelu(0.1), leakyRelu(-1), leakyRelu(1.5), sigmoid(), hyperbolicTangent(),
          gelu(), geluTanh(),     silu(),        softplus(),     mish(),    elu(),
          selu(), hardSwish(),    elu(1.5)};
}

NetworkShape randomShape(Random& random) {
  NetworkShape shape{.skipConnections = random() % 3 == 0, .density = random() % 4 == 0 ? 0.12 : 1};
  shape.widths.push_back(1 + random() % 6);
  const std::size_t widest = shape.density < 1 ? 30 : 10;
  for (std::size_t layers = 2 + random() % 3; layers > 0; --layers) {
    shape.widths.push_back(2 + random() % widest);
  }
  shape.widths.push_back(1 + random() % 3);
  return shape;
}

Samples randomSamples(Random& random, std::size_t count, std::size_t width) {
  Samples samples{.values = Matrix(count, width), .shape = {width}, .source = {.name = "random"}};
  for (double& value : samples.values.values()) value = uniform(random, -1, 1);
  return samples;
}

Network explodingNetwork() {
  Random random(2);
  Network network = randomNetwork(random, {{3, 3, 3, 3, 3, 3, 2}});
  Matrix weights(3, 3, 1e38);
  weights(0, 0) = -1e38;
  for (Layer& layer : network.layers) layer.potential.terms.front().weights = LinearMap(weights);
  return network;
}

}  // namespace ligar::test
