#include "core/network/evaluation.h"

#include <optional>

#include "core/network/lane_evaluator.h"
#include "core/numeric/parallel.h"
#include "core/support/refusal.h"

namespace ligar {

Matrix evaluate(const Network& network, const Matrix& inputs, const ActivationRule& rule,
                const std::stop_token& stop) {
  if (inputs.columns() != network.inputSize()) {
    refuse("{} takes {} values a sample, not {}", network.source.name, network.inputSize(),
           inputs.columns());
  }
  Matrix outputs(inputs.rows(), network.outputSize());
  std::vector<std::optional<LaneEvaluator>> batches(threadCount());
  const auto runBatch = [&](std::size_t index, std::size_t worker) {
    if (stop.stop_requested()) return;
    LaneEvaluator& batch =
        batches[worker] ? *batches[worker] : batches[worker].emplace(network, stop);
    const std::size_t first = index * kLanes;
    const std::size_t lanes = batch.load(inputs, first);
    batch.forward(lanes, [&](std::size_t layer, std::size_t neuron, std::span<double> values) {
      if (rule) return rule(layer, neuron, first, values);
      const Activation& activation = *network.layers[layer].activation;
      for (double& value : values) value = activation.value(value);
    });
    std::ranges::copy(batch.outputRows(lanes).values(), outputs.row(first).data());
  };
  parallelFor((inputs.rows() + kLanes - 1) / kLanes, runBatch, batches.size());
  return outputs;
}

double decisionThreshold(const Network& network) {
  if (network.givesProbability) return 0.5;
  const Affine& output = network.output;
  if (output.size() != 1 || output.terms.size() != 1 || output.terms[0].source == 0) return 0;
  const Layer& last = network.layers[output.terms[0].source - 1];
  if (last.size() != 1 || last.activation->name() != sigmoid()->name()) return 0;
  const std::vector<MatrixEntry> weights = output.terms[0].weights.entries();
  return weights.size() == 1 && weights[0].value == 1 && output.bias[0] == 0 ? 0.5 : 0;
}

double accuracy(const Matrix& outputs, std::span<const int> labels, double threshold) {
  if (labels.size() != outputs.rows() || labels.empty()) {
    refuse("there are {} labels for {} samples", labels.size(), outputs.rows());
  }
  std::size_t correct = 0;
  for (std::size_t sample = 0; sample < labels.size(); ++sample) {
    const auto row = outputs.row(sample);
    const auto predicted =
        row.size() == 1 ? row[0] > threshold : std::ranges::max_element(row) - row.begin();
    correct += predicted == labels[sample] &&
               std::ranges::all_of(row, [](double value) { return std::isfinite(value); });
  }
  return static_cast<double>(correct) / static_cast<double>(labels.size());
}

}  // namespace ligar
