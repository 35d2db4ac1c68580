#include <gtest/gtest.h>

#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "core/training/tuning/range_penalty.h"
#include "core/training/tuning/syllabus.h"
#include "tests/core/training/staged_models.h"
#include "tests/support/onnx_writer.h"

namespace ligar::training {
namespace {

using test::StagedModelFile;

/// Compares the gradient that `lossAndGradient` leaves in every parameter with central differences.
/// Where a step crosses a corner, of a ReLU, of |W| or of the penalty, the other side must agree.
void expectTrueSlopes(StagedModel& model, const std::function<double()>& lossAndGradient) {
  const auto loss = [&] {
    model.clearGradients();
    return lossAndGradient();
  };
  const double here = loss();
  const std::vector<Parameter*> parameters = model.inventory().parameters;
  std::vector<Tensor> gradients;
  gradients.reserve(parameters.size());
  for (const Parameter* parameter : parameters) gradients.push_back(parameter->gradient);
  std::size_t steep = 0;
  std::size_t wrong = 0;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    for (std::size_t i = 0; i < gradients[index].values.size(); ++i) {
      constexpr float kStep = 1e-3F;
      float& value = parameters[index]->value.values[i];
      const float original = value;
      value = original + kStep;
      const double above = loss();
      value = original - kStep;
      const double below = loss();
      value = original;
      const double slope = gradients[index].values[i];
      const double tolerance = 5e-4 + 0.02 * std::abs(slope);
      steep += std::abs(slope) > 5 * tolerance ? 1 : 0;
      const auto misses = [&](double rise) { return std::abs(rise / kStep - slope) > tolerance; };
      wrong += misses((above - below) / 2) && misses(above - here) && misses(here - below) ? 1 : 0;
    }
  }
  EXPECT_GE(steep, 20U) << "too flat to show a mistake";
  EXPECT_LE(wrong, steep / 40) << "more than rounding explains";
}

std::vector<std::string> modelsOfEveryKind() {
  test::Random random(6);
  return {toOnnx(test::randomNetwork(random, {{5, 7, 6, 7, 3}, true})),
          toOnnx(test::randomNetwork(random, {{5, 7, 6, 1}})), test::pooledModelBytes("MaxPool"),
          test::smallResNetBytes(7)};
}

TEST(TuningGradient, OfEveryGoal) {
  for (const std::string& bytes : modelsOfEveryKind()) {
    const StagedModelFile file(bytes);
    test::Random random(8);
    Samples samples = test::randomSamples(random, 3, file.network.inputSize());
    samples.labels = {1, 0, 1};
    const std::vector<std::size_t> rows{0, 1, 2};
    for (const Goal goal : {Goal::Labels, Goal::Classes, Goal::Outputs}) {
      SCOPED_TRACE(optionNames(goal)[static_cast<int>(goal)] + " of " +
                   std::to_string(bytes.size()));
      const Syllabus syllabus(file.network, samples, samples, goal, {});
      StagedModel model(withActivationsSwapped(file.staged, ActivationSwap::Gelu));
      // At the original's own weights, its outputs would be all but learnt.
      for (Parameter* parameter : model.inventory().parameters) {
        for (float& value : parameter->value.values)
          value += static_cast<float>(test::uniform(random, -0.3, 0.3));
      }
      Flow flow;
      syllabus.gather(SampleSet::Training, rows, flow.input());
      const auto score = [&](Tensor& gradient) {
        model.forward(flow);
        return syllabus.score(SampleSet::Training, rows, flow.output(), gradient).loss / 3;
      };
      Tensor gradient;
      // Single precision resolves differences only of a loss near 1.
      const auto size = static_cast<float>(std::max(score(gradient), 1.0));
      expectTrueSlopes(model, [&] {
        const double loss = score(gradient);
        for (float& slope : gradient.values) slope /= size;
        model.backward(flow, gradient);
        return loss / size;
      });
    }
  }
}

TEST(TuningGradient, OfTheRangePenalty) {
  for (const std::string& bytes : modelsOfEveryKind()) {
    for (const ActivationSwap swap :
         {ActivationSwap::Gelu, ActivationSwap::Silu, ActivationSwap::Keep}) {
      SCOPED_TRACE(optionNames(swap)[static_cast<int>(swap)] + " in " +
                   std::to_string(bytes.size()));
      const StagedModelFile file(bytes);
      StagedModel model(withActivationsSwapped(file.staged, swap));
      Network outline{.output = {{{model.layerCount(), LinearMap::identity(1)}}, {0}}};
      for (std::size_t layer = 0; layer < model.layerCount(); ++layer)
        outline.layers.push_back(
            {{{{layer, LinearMap::identity(1)}}, {0}}, model.layer(layer).activation});
      const Samples box = boxSamples(file.network, "-0.25:1");
      RangePenalty penalty(model, outline, box,
                           {.levels = 3 * static_cast<int>(model.layerCount())});
      expectTrueSlopes(model, [&] { return penalty.apply(1); });
    }
  }
}

TEST(BoxBounds, HoldEveryPotentialThatTheBoxGives) {
  test::Random random(9);
  for (const ActivationPtr& activation : test::everyActivation()) {
    SCOPED_TRACE(activation->name());
    const StagedModelFile file(
        toOnnx(test::randomNetwork(random, {{2, 6, 6, 6, 2}, true, 1, activation})));
    StagedModel model(file.staged);
    BoxBounds bounds(model, boxSamples(file.network, "-1:1"));
    bounds.renew();
    Samples samples = test::randomSamples(random, 44, 2);
    for (std::size_t corner = 0; corner < 8; ++corner)
      samples.values.data()[corner] = (0b11100100 >> corner & 1) * 2.0 - 1;
    LayerValues reached = layerValues(file.network, 0);
    evaluate(file.network, samples.values,
             [&](std::size_t layer, std::size_t neuron, std::size_t, std::span<double> values) {
               for (double& value : values) {
                 reached[layer][neuron] = std::max(reached[layer][neuron], std::abs(value));
                 value = file.network.layers[layer].activation->value(value);
               }
             });
    for (std::size_t layer = 0; layer < reached.size(); ++layer) {
      for (std::size_t i = 0; i < reached[layer].size(); ++i)
        EXPECT_GE(bounds.reaches()[layer][i] + 1e-4, reached[layer][i]);
    }
    // In the first layer they are exact, and a corner reaches them.
    for (std::size_t i = 0; i < reached[0].size(); ++i)
      EXPECT_NEAR(bounds.reaches()[0][i], reached[0][i], 1e-5);
  }
}

}  // namespace
}  // namespace ligar::training
