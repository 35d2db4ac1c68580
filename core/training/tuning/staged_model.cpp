#include "core/training/tuning/staged_model.h"

#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

/// x ↦ (x − shift)/scale
Affine scaler(const InputScaling& scaling) {
  std::vector<MatrixEntry> factors;
  std::vector<double> offsets;
  for (std::size_t i = 0; i < scaling.scale.size(); ++i) {
    factors.push_back({i, i, 1 / scaling.scale[i]});
    offsets.push_back(-scaling.shift[i] / scaling.scale[i]);
  }
  return {{{0, LinearMap(offsets.size(), offsets.size(), factors)}}, offsets};
}

NetworkStage forScaledInputs(NetworkStage stage, const InputScaling& scaling) {
  const std::size_t width = scaling.scale.size();
  for (std::size_t at = 0; at < stage.weights.size(); ++at) {
    stage.bias[at / width] += stage.weights[at] * scaling.shift[at % width];
    stage.weights[at] *= scaling.scale[at % width];
  }
  return stage;
}

void undoScaling(NetworkStage& stage, const InputScaling& scaling) {
  const std::size_t width = scaling.scale.size();
  for (std::size_t at = 0; at < stage.weights.size(); ++at) {
    stage.weights[at] /= scaling.scale[at % width];
    stage.bias[at / width] -= stage.weights[at] * scaling.shift[at % width];
  }
}

}  // namespace

StagedModel::StagedModel(StagedNetwork staged, std::map<std::size_t, InputScaling> scalings)
    : staged_(std::move(staged)), scalings_(std::move(scalings)) {
  for (const NetworkStage& stage : staged_.stages) {
    const std::size_t index = steps_.size();
    Step& step = steps_.emplace_back(Step{FixedMap(stage.input)});
    if (const auto scaling = scalings_.find(index); scaling != scalings_.end()) {
      step.input.compose(scaler(scaling->second));
      step.weights.emplace(forScaledInputs(stage, scaling->second));
    } else if (stage.hasWeights()) {
      step.weights.emplace(stage);
    } else if (stage.pooling) {
      step.input.compose({{{0, *stage.pooling}}, std::vector<double>(stage.pooling->outputs())});
    } else {
      step.layer = layers_.size();
      layers_.push_back(index);
      tables_.emplace_back(*stage.activation);
    }
  }
  steps_.push_back({FixedMap(staged_.output)});
}

Inventory StagedModel::inventory() {
  Inventory inventory;
  for (Step& step : steps_) {
    if (step.weights) step.weights->list(inventory);
  }
  return inventory;
}

void StagedModel::renewMagnitudes() {
  for (Step& step : steps_) {
    if (step.weights) step.weights->renewMagnitudes();
  }
}

void StagedModel::clearGradients() {
  for (Step& step : steps_) {
    if (step.weights) step.weights->clearGradients();
  }
}

void StagedModel::forward(std::span<Flow* const> flows, const AtActivation& activate) {
  for (Flow* flow : flows) {
    flow->results.resize(steps_.size() + 1);
    flow->inputs.resize(steps_.size());
  }
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    Step& step = steps_[index];
    for (Flow* flow : flows) {
      Tensor& result = flow->results[index + 1];
      Tensor& input = step.weights || step.layer ? flow->inputs[index] : result;
      step.input.apply(flow->results, input, flow->quantity);
      if (step.weights) step.weights->forward(input, result, flow->quantity);
      if (step.layer) result.resize(input.rows, input.columns);
    }
    if (step.layer) activate(*step.layer, index);
  }
}

void StagedModel::backward(std::span<Flow* const> flows, const std::function<void()>& prepare,
                           const AtActivation& passBack) {
  for (Flow* flow : flows) {
    flow->gradients.resize(flow->results.size());
    for (std::size_t index = 1; index < flow->results.size(); ++index) {
      Tensor& gradient = flow->gradients[index];
      gradient.resize(flow->results[index].rows, flow->results[index].columns);
      forEachShard(gradient, [&](Shard shard) { part(gradient, shard).setZero(); });
    }
  }
  prepare();
  for (std::size_t index = steps_.size(); index-- > 0;) {
    Step& step = steps_[index];
    if (step.layer) {
      for (Flow* flow : flows)
        flow->inputGradient.resize(flow->inputs[index].rows, flow->inputs[index].columns);
      passBack(*step.layer, index);
    }
    const bool isFirst = step.input.readsOnlyInput();
    for (Flow* flow : flows) {
      const Tensor& gradient = flow->gradients[index + 1];
      if (step.weights) {
        step.weights->backward(flow->inputs[index], gradient,
                               isFirst ? nullptr : &flow->inputGradient, flow->quantity);
      }
      if (isFirst) continue;
      step.input.passBack(step.weights || step.layer ? flow->inputGradient : gradient,
                          flow->gradients, flow->quantity);
    }
  }
}

void StagedModel::forward(Flow& flow) {
  forward(std::array{&flow}, [&](std::size_t layer, std::size_t stage) {
    tables_[layer].forward(flow.inputs[stage], flow.results[stage + 1]);
  });
}

void StagedModel::backward(Flow& flow, const Tensor& outputGradient) {
  backward(
      std::array{&flow}, [&] { flow.gradients.back() = outputGradient; },
      [&](std::size_t layer, std::size_t stage) {
        tables_[layer].backward(flow.inputs[stage], flow.gradients[stage + 1], flow.inputGradient);
      });
}

StagedNetwork StagedModel::current() const {
  StagedNetwork staged = staged_;
  for (std::size_t index = 0; index < staged.stages.size(); ++index) {
    if (const auto& weights = steps_[index].weights) weights->store(staged.stages[index]);
  }
  for (const auto& [index, scaling] : scalings_) undoScaling(staged.stages[index], scaling);
  return staged;
}

}  // namespace ligar::training
