// Cutting a network into stages, and writing those, must keep its function.
#include <gmock/gmock.h>

#include "core/import/input_normalisation.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "core/support/files.h"
#include "core/training/tuning/staged_model.h"
#include "core/training/tuning/staged_onnx.h"
#include "tests/core/training/staged_models.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::training {
namespace {

using test::StagedModelFile;

void expectCloseOutputs(std::span<const double> actual, const Matrix& expected) {
  double largest = 0;
  for (const double value : expected.values()) largest = std::max(largest, std::abs(value));
  EXPECT_THAT(std::vector(actual.begin(), actual.end()),
              testing::Pointwise(testing::DoubleNear(2e-4 * largest), expected.values()));
}

/// Both as the trainer runs them and as they are written, after all that tuning does to the
/// weights.
void expectSameFunction(const StagedNetwork& staged, const Network& network,
                        const Samples& samples) {
  const Matrix expected = evaluate(network, samples.values);
  const StagedNetwork balanced = withBalancedScales(staged, samples);
  StagedModel model(balanced, inputScalings(balanced, samples, boxSamples(network, "-1:2"), 3));
  Flow flow;
  flow.input().resize(samples.size(), network.inputSize());
  std::ranges::copy(samples.values.values(), flow.input().values.begin());
  model.forward(flow);
  expectCloseOutputs(std::vector<double>(flow.output().values.begin(), flow.output().values.end()),
                     expected);
  const Network written = parseNetwork(stagedOnnx(model.current(), network), "written.onnx");
  EXPECT_EQ(written.inputShape, network.inputShape);
  EXPECT_EQ(written.classes, network.classes);
  EXPECT_EQ(written.layers.size(), network.layers.size());
  expectCloseOutputs(evaluate(written, samples.values).values(), expected);
}

void expectSameFunction(const StagedNetwork& staged, const Network& network) {
  test::Random random(2);
  expectSameFunction(staged, network, test::randomSamples(random, 9, network.inputSize()));
}

TEST(StagedNetwork, KeepsEveryActivationAndSkipConnection) {
  test::Random random(1);
  for (const ActivationPtr& activation : test::everyActivation()) {
    SCOPED_TRACE(activation->name());
    const StagedModelFile file(
        toOnnx(test::randomNetwork(random, {{4, 6, 5, 6, 2}, true, 1, activation})));
    expectSameFunction(file.staged, file.network);
  }
}

TEST(StagedNetwork, KeepsConvolutionsAndPoolingAsTheirOwnOperators) {
  for (const std::string& bytes :
       {test::smallResNetBytes(4), test::pooledModelBytes("AveragePool")}) {
    const StagedModelFile file(bytes);
    expectSameFunction(file.staged, file.network);
    EXPECT_FALSE(file.staged.averagesMaxima);
    EXPECT_THAT(
        stagedOnnx(file.staged, file.network),
        testing::AllOf(testing::HasSubstr("Conv"), testing::Not(testing::HasSubstr("Gather"))));
  }
}

TEST(StagedNetwork, AveragesWhereTheFileTakesMaxima) {
  const StagedModelFile file(test::pooledModelBytes("MaxPool"));
  EXPECT_TRUE(file.staged.averagesMaxima);
  expectSameFunction(file.staged, parseNetwork(test::pooledModelBytes("AveragePool"), "mean.onnx"));
}

TEST(StagedNetwork, TakesAReductionOverAnImageForPooling) {
  const auto reducing = [](const std::string& type) {
    test::ImageModel model({2, 4, 4}, 1);
    const auto features = model.apply("Relu", model.convolve(model.image(), 3, 3));
    return model.bytesWith(model.apply(type, features, {{"axes", OnnxBuilder::Integers{2, 3}}}));
  };
  const StagedModelFile file(reducing("ReduceMax"));
  expectSameFunction(file.staged, parseNetwork(reducing("ReduceMean"), "mean.onnx"));
  EXPECT_EQ(withActivationsSwapped(file.staged, ActivationSwap::Auto).stages.back().activation,
            gelu());
}

TEST(StagedNetwork, FoldsInTheCallersNormalisation) {
  const std::string bytes = test::smallResNetBytes(5);
  const Normalisation given{{0.3, -0.2}, {0.5, 2}};
  const Network network =
      withNormalisedInput(parseNetwork(bytes, "model.onnx"), given.mean, given.deviation);
  expectSameFunction(parseStages(bytes, {}, network, given), network);
}

TEST(StagedNetwork, KeepsClassNamesAndAnInputOfBytes) {
  test::Random random(3);
  StagedModelFile file(toOnnx(test::randomNetwork(random, {{3, 4, 2}})));
  file.network.classes = {"cat, \"tame\"", "虎"};
  file.network.takesBytes = true;
  const Network written = parseNetwork(stagedOnnx(file.staged, file.network), "written.onnx");
  EXPECT_EQ(written.classes, file.network.classes);
  EXPECT_TRUE(written.takesBytes);
}

TEST(StagedNetwork, RefusesAFileThatHasChanged) {
  const Network network = parseNetwork(test::smallResNetBytes(1), "model.onnx");
  EXPECT_THAT([&] { parseStages(test::smallResNetBytes(2), {}, network); },
              test::refuses("model.onnx", "has changed"));
}

TEST(ActivationSwap, SparesAnActivationThatGivesTheOutputs) {
  test::Random random(4);
  Network network = test::randomNetwork(random, {{3, 4, 4, 1, 1}});
  network.layers[1].activation = hyperbolicTangent();
  network.layers[2].activation = sigmoid();
  network.output = {{{3, LinearMap::identity(1)}}, {0}};
  StagedNetwork staged = StagedModelFile(toOnnx(network)).staged;
  // The writer of these tests gives even the output a Gemm.
  staged.stages.pop_back();
  staged.output = {{{staged.stages.size(), LinearMap::identity(1)}}, {0}};
  const auto namesAfter = [&](ActivationSwap swap) {
    std::string names;
    for (const NetworkStage& stage : withActivationsSwapped(staged, swap).stages)
      names += stage.activation ? std::string(stage.activation->name()) + ' ' : "";
    return names;
  };
  EXPECT_EQ(namesAfter(ActivationSwap::Auto), "gelu tanh sigmoid ");
  EXPECT_EQ(namesAfter(ActivationSwap::Silu), "silu silu sigmoid ");
  EXPECT_EQ(namesAfter(ActivationSwap::Keep), "relu tanh sigmoid ");
}

class PublicStages : public test::SharedDataTest {};

TEST_F(PublicStages, KeepTheFunctionOfEveryExporter) {
  for (const std::string name :
       {"ACASXU_experimental_v2a_1_1.nnet", "ACASXU_run2a_1_1_batch_2000.onnx",
        "arch_acc_5_20.onnx", "arch_unicycle.onnx", "Convnet_avgpool.onnx", "fc_matMul.onnx",
        "gen_torch_bn_leakyrelu.onnx", "gen_torch_gelu_erf.onnx", "gen_torch_relu_extdata.onnx",
        "gen_torch_residual_mlp.onnx", "knet_fixed_batch50.onnx", "omlt_gemm_logsoftmax.onnx",
        "resnet_2b.onnx", "sisl_TestNetwork2.onnx", "skl_classifier.onnx",
        "skl_regressor_pipeline.onnx"}) {
    SCOPED_TRACE(name);
    std::filesystem::path path = test::sharedData("networks/" + name);
    Network network = readNetwork(path);
    const StagedNetwork staged = parseStages(readBytes(path), path.parent_path(), network);
    network.inputLimits.clear();
    expectSameFunction(staged, network, readSamples(path.replace_extension(".inputs.npy")));
  }
}

}  // namespace
}  // namespace ligar::training
