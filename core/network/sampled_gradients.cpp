#include "core/network/sampled_gradients.h"

#include "core/network/lane_evaluator.h"

namespace ligar {

void visitGradients(const Network& network, const Matrix& inputs, const Matrix& weights,
                    const GradientVisit& visit, const std::stop_token& stop) {
  LaneEvaluator evaluator(network, stop);
  const std::size_t count = evaluator.load(inputs, 0);
  std::vector<float> slopes;
  slopes.reserve(network.neuronCount() * count);
  evaluator.forward(count, [&](std::size_t layer, std::size_t, std::span<double> values) {
    const Activation& activation = *network.layers[layer].activation;
    for (double& value : values) {
      slopes.push_back(static_cast<float>(activation.derivative({value, value}).midpoint()));
      value = activation.value(value);
    }
  });

  for (std::size_t lane = 0; lane < weights.rows(); ++lane) {
    for (std::size_t i = 0; i < weights.columns(); ++i)
      evaluator.outputs()[i][lane] = weights(lane, i);
  }
  std::size_t start = network.neuronCount();
  const auto differentiate = [&](std::size_t layer, std::size_t inLayer,
                                 std::span<double> gradient) {
    if (inLayer == 0) start -= network.layers[layer].size();
    visit(start + inLayer, gradient);
    for (std::size_t lane = 0; lane < gradient.size(); ++lane)
      gradient[lane] *= slopes[(start + inLayer) * count + lane % count];
  };
  evaluator.backward(weights.rows(), differentiate, false);
}

}  // namespace ligar
