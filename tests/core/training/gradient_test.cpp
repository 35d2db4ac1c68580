#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>

#include "core/training/fitting/losses.h"
#include "core/training/models/models.h"

namespace ligar::training {
namespace {

/// Its statistics stay as they are and its dropout repeats, so that it is a function of the input.
constexpr Pass kTraining{Phase::Train, 0, 7};

Tensor randomTensor(std::size_t rows, std::size_t columns, Random& random) {
  Tensor tensor(rows, columns);
  std::normal_distribution<float> draw;
  for (float& value : tensor.values) value = draw(random);
  return tensor;
}

/// Compares gradients by the input and by every parameter with central differences. The loss is
/// the cross-entropy of the outputs plus the penalties.
class GradientCheck {
 public:
  GradientCheck(ModulePtr module, std::size_t inputs, std::size_t allowedCorners = 0)
      : module_(std::move(module)),
        input_(randomTensor(3, inputs, random_)),
        allowedCorners_(allowedCorners) {
    module_->list(inventory_);
    // Gains of 1 and biases of 0 would hide mistakes.
    for (Parameter* parameter : inventory_.parameters) {
      for (float& value : parameter->value.values)
        value += 0.2F * randomTensor(1, 1, random_).values[0];
    }
  }

  void expectTrueGradients() {
    loss();
    Tensor inputGradient;
    module_->backward(input_, logitGradient_, &inputGradient);
    const float steepest =
        std::max(std::ranges::max(inputGradient.values), -std::ranges::min(inputGradient.values));
    EXPECT_GT(steepest, 3e-3) << "too flat to show a mistake";
    expectSlopes(input_, inputGradient, "input");
    for (std::size_t i = 0; i < inventory_.parameters.size(); ++i) {
      Parameter& parameter = *inventory_.parameters[i];
      expectSlopes(parameter.value, parameter.gradient, "parameter " + std::to_string(i));
    }
  }

 private:
  static constexpr float kStep = 2e-3F;

  double loss() {
    module_->forward(input_, logits_, kTraining);
    double total = crossEntropy(logits_, std::vector{1, 2, 0}, logitGradient_).loss / 3;
    for (const Module* module : inventory_.observed) total += module->penalty();
    return total;
  }

  double difference(float& value, float step) {
    const float original = value;
    value = original + step;
    const double above = loss();
    value = original - step;
    const double below = loss();
    value = original;
    return (above - below) / (2 * step);
  }

  void expectSlopes(Tensor& tensor, const Tensor& gradient, const std::string& name) {
    ASSERT_EQ(gradient.values.size(), tensor.values.size());
    for (std::size_t i = 0; i < tensor.values.size(); ++i) {
      const double slope = gradient.values[i];
      const double tolerance = 2e-4 + 5e-3 * std::abs(slope);
      if (std::abs(difference(tensor.values[i], kStep) - slope) <= tolerance) continue;
      // A step may cross a ReLU's corner. A shorter one rounds worse, but does not.
      EXPECT_NEAR(difference(tensor.values[i], kStep / 16), slope, 8 * tolerance)
          << name << ", entry " << i;
      ++corners_;
    }
    EXPECT_LE(corners_, allowedCorners_) << name;
  }

  Random random_{11};
  ModulePtr module_;
  Tensor input_;
  std::size_t allowedCorners_;
  Inventory inventory_;
  Tensor logits_;
  Tensor logitGradient_;
  std::size_t corners_ = 0;
};

void expectTrueGradients(ModulePtr module, std::size_t inputs) {
  GradientCheck(std::move(module), inputs).expectTrueGradients();
}

class TrainingGradient : public testing::Test {
 protected:
  Random random{1};
};

TEST_F(TrainingGradient, Dense) {
  expectTrueGradients(denseModule(5, 3, random), 5);
  expectTrueGradients(denseModule(2, 3, random), 8);
}

TEST_F(TrainingGradient, Convolution) {
  const Grid image{4, 5, 2};
  for (const Kernel kernel : {Kernel{3, 1, 1, 2}, Kernel{3, 2, 1, 3}, Kernel{3, 3, 0, 2}})
    expectTrueGradients(convolutionModule(image, kernel, random), image.size());
}

TEST_F(TrainingGradient, Activations) {
  expectTrueGradients(reluModule(), 4);
  expectTrueGradients(polyActModule({}), 4);
  expectTrueGradients(polyActModule({.degree = 3, .factors = {0.5, 0.9, 0.3, 0.2}}), 4);
  expectTrueGradients(dropoutModule(0.3, 1), 6);
}

TEST_F(TrainingGradient, Norms) {
  for (const Grid extent : {Grid{1, 1, 12}, Grid{2, 2, 3}}) {
    expectTrueGradients(layerNormModule(extent), 12);
    expectTrueGradients(batchNormModule(extent, 4), 12);
    expectTrueGradients(polyNormModule(extent, {.k = 3, .spreadPenalty = 0}), 12);
  }
}

TEST_F(TrainingGradient, VariancePenalties) {
  expectTrueGradients(polyNormModule({1, 1, 8}, {.meanPenalty = 2, .spreadPenalty = 0}), 8);
  expectTrueGradients(polyNormModule({1, 1, 8}, {.meanPenalty = 0, .spreadPenalty = 2}), 8);
}

TEST_F(TrainingGradient, Attention) {
  const Grid tokens{2, 2, 16};
  for (const Attention kind : {Attention::Linear, Attention::Softmax})
    expectTrueGradients(attentionModule(tokens, kind, random), tokens.size());
}

TEST_F(TrainingGradient, Layouts) {
  const Grid grid{2, 2, 3};
  expectTrueGradients(channelsFirstInput(grid), grid.size());
  expectTrueGradients(positionsModule(grid, random), grid.size());
  expectTrueGradients(tokenMeanModule(grid), grid.size());
  expectTrueGradients(residual(denseModule(4, 4, random)), 4);
}

TEST_F(TrainingGradient, EveryModel) {
  const Samples images{Matrix(3, 40), {2, 4, 5}};
  for (const std::string& name : modelNames()) {
    SCOPED_TRACE(name);
    const std::size_t width = name.ends_with("cnn") ? 2 : 8;
    const TrainingOptions options{
        {name, width, name.ends_with("vit") ? 1 : 2, 0.1, {.meanPenalty = 0.1}}};
    GradientCheck(buildModel(options, images, 3, random).module, 40,
                  name.starts_with("uld") ? 0 : 60)
        .expectTrueGradients();
  }
}

}  // namespace
}  // namespace ligar::training
