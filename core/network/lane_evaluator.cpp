#include "core/network/lane_evaluator.h"

#include <numeric>

namespace ligar {

LaneEvaluator::LaneEvaluator(const Network& network, std::stop_token stop)
    : network_(network),
      stop_(std::move(stop)),
      bufferOf_{0},
      lastReadBy_(network.layers.size() + 1) {
  const std::size_t layers = network.layers.size();
  // A layer that nothing reads counts as read by the next.
  std::vector<std::size_t> lastReader(layers + 1);
  std::iota(lastReader.begin(), lastReader.end(), 0);
  for (std::size_t layer = 0; layer <= layers; ++layer) {
    for (const Term& term : network.affine(layer).terms) lastReader[term.source] = layer;
  }
  for (std::size_t source = 1; source <= layers; ++source)
    lastReadBy_[lastReader[source]].push_back(source);

  std::vector<std::size_t> sizes{network.inputSize(), network.outputSize()};
  std::vector<std::size_t> vacant;
  for (std::size_t layer = 0; layer < layers; ++layer) {
    if (vacant.empty()) vacant.push_back(sizes.size());
    bufferOf_.push_back(vacant.back());
    vacant.pop_back();
    sizes.resize(std::max(sizes.size(), bufferOf_.back() + 1));
    sizes[bufferOf_.back()] = std::max(sizes[bufferOf_.back()], network.layers[layer].size());
    for (const std::size_t source : lastReadBy_[layer]) vacant.push_back(bufferOf_[source]);
  }
  bufferOf_.push_back(1);
  for (const std::size_t size : sizes) buffers_.emplace_back(size);
  everyNeuron_.resize(std::ranges::max(sizes));
  std::iota(everyNeuron_.begin(), everyNeuron_.end(), 0);
}

std::size_t LaneEvaluator::load(const Matrix& rows, std::size_t first) {
  const std::size_t lanes = std::min(kLanes, rows.rows() - first);
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    for (std::size_t i = 0; i < rows.columns(); ++i)
      inputs()[i][lane] = network_.limited(i, rows(first + lane, i));
  }
  return lanes;
}

Matrix LaneEvaluator::outputRows(std::size_t lanes) const {
  Matrix rows(lanes, network_.outputSize());
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    for (std::size_t i = 0; i < rows.columns(); ++i) rows(lane, i) = buffers_[1][i][lane];
  }
  return rows;
}

void LaneEvaluator::forward(std::size_t lanes, const NeuronRule& activate, bool withBiases) {
  for (std::size_t layer = 0; layer <= network_.layers.size() && !stop_.stop_requested(); ++layer) {
    const Affine& affine = network_.affine(layer);
    const std::span values(valuesOf(layer + 1), affine.size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i].fill(withBiases ? affine.bias[i] : 0);
    for (const Term& term : affine.terms) {
      multiply({term.weights.byInput(), all(term.weights.inputs()), all(values.size()),
                valuesOf(term.source), values.data(), lanes, true});
    }
    if (layer == network_.layers.size()) return;
    for (std::size_t i = 0; i < values.size(); ++i) activate(layer, i, {values[i].data(), lanes});
  }
}

void LaneEvaluator::backward(std::size_t lanes, const NeuronRule& differentiate, bool toInputs) {
  if (toInputs) std::ranges::fill(inputs(), Lanes{});
  for (std::size_t layer = network_.layers.size() + 1; layer-- > 0 && !stop_.stop_requested();) {
    const std::span values(valuesOf(layer + 1), network_.affine(layer).size());
    for (std::size_t i = 0; layer < network_.layers.size() && i < values.size(); ++i) {
      differentiate(layer, i, {values[i].data(), lanes});
    }
    for (const std::size_t source : lastReadBy_[layer])
      std::fill_n(valuesOf(source), network_.sourceSize(source), Lanes{});
    // Dead neurons pass nothing on.
    nonZero_.clear();
    for (NeuronIndex i = 0; i < values.size(); ++i) {
      if (std::any_of(values[i].data(), values[i].data() + lanes, [](double x) { return x != 0; }))
        nonZero_.push_back(i);
    }
    for (const Term& term : network_.affine(layer).terms) {
      if ((term.source == 0 && !toInputs) || nonZero_.empty()) continue;
      const WeightTable& weights = term.weights.byOutput();
      multiply({weights, weights.isSparse() ? all(values.size()) : nonZero_,
                all(term.weights.inputs()), values.data(), valuesOf(term.source), lanes, true});
    }
  }
}

}  // namespace ligar
