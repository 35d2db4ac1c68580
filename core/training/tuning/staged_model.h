#pragma once

#include <functional>

#include "core/training/tuning/activation_table.h"
#include "core/training/tuning/preparation.h"
#include "core/training/tuning/stage_weights.h"

namespace ligar::training {

/// One batch on its way through the stages, and its gradients on the way back.
struct Flow {
  explicit Flow(Quantity carried = Quantity::Points) : quantity(carried) {}

  Quantity quantity;
  /// The network's input, which the caller sets, and each stage's result. The last is the output.
  std::vector<Tensor> results{1};
  std::vector<Tensor> inputs;     ///< What each stage has read.
  std::vector<Tensor> gradients;  ///< By the results.
  Tensor inputGradient;           ///< By what the latest stage has read.

  Tensor& input() { return results.front(); }
  const Tensor& output() const { return results.back(); }
};

/// A user's network in training. Several flows can go through it side by side, since an interval's
/// centre and radius meet at each activation.
class StagedModel {
 public:
  /// What happens at the activation layer of this number, which is that stage.
  using AtActivation = std::function<void(std::size_t layer, std::size_t stage)>;

  /// `scalings` is by stage.
  explicit StagedModel(StagedNetwork staged, std::map<std::size_t, InputScaling> scalings = {});

  std::size_t layerCount() const { return layers_.size(); }
  const NetworkStage& layer(std::size_t index) const { return staged_.stages[layers_[index]]; }
  const ActivationTable& table(std::size_t index) const { return tables_[index]; }

  Inventory inventory();
  /// Call it after the weights have changed, and before a flow of distances.
  void renewMagnitudes();
  void clearGradients();

  /// At each activation, `activate` sets the flows' results[stage + 1] from their inputs[stage].
  void forward(std::span<Flow* const> flows, const AtActivation& activate);
  /// Adds to the parameters' gradients, for those by the outputs that `prepare` sets in place of
  /// zeros. At each activation, `passBack` sets the flows' inputGradient.
  void backward(std::span<Flow* const> flows, const std::function<void()>& prepare,
                const AtActivation& passBack);

  /// These two are for samples.
  void forward(Flow& flow);
  void backward(Flow& flow, const Tensor& outputGradient);

  /// With the present weights.
  StagedNetwork current() const;

 private:
  struct Step {
    FixedMap input;
    std::optional<StageWeights> weights;
    std::optional<std::size_t> layer;
  };

  StagedNetwork staged_;
  std::map<std::size_t, InputScaling> scalings_;
  std::vector<Step> steps_;          ///< The stages, and then the output.
  std::vector<std::size_t> layers_;  ///< The stages that are activations.
  std::vector<ActivationTable> tables_;
};

}  // namespace ligar::training
