#include "core/bounds/neuron_layout.h"
#include "core/network/neuron_place.h"
#include "core/network/sampled_gradients.h"
#include "core/network/weight_table.h"
#include "tests/core/import/tiny_model.h"
#include "tests/support/image_networks.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

using testing::ElementsAre;

Network networkOf(const ImageModel& model, const ImageModel::Image& result) {
  return parseNetwork(model.bytesWith(result), "image.onnx");
}

/// Convolutions of any stride, padding, dilation and grouping, with a ReLU between them.
Network randomConvolutions(Random& random) {
  const auto upTo = [&](std::int64_t most) {
    return 1 + static_cast<std::int64_t>(random() % most);
  };
  const std::int64_t groups = upTo(3);
  ImageModel model({groups * upTo(3), 7 + upTo(5), 7 + upTo(5)}, random());
  ImageModel::Image image = model.image();
  for (int layer = 0; layer < 2; ++layer) {
    const OnnxBuilder::Attributes attributes{
        {"strides", Integers{upTo(2), upTo(2)}},
        {"dilations", Integers{upTo(2 - layer), 1}},
        {"pads", Integers{upTo(3) - 1, upTo(2), upTo(2), upTo(3) - 1}}};
    image =
        model.apply("Relu", model.convolve(image, groups * upTo(9), upTo(3), attributes, groups));
  }
  return networkOf(model, model.convolve(image, 1, 1));
}

TEST(Convolutions, BothProductsAgreeWithTheirEntries) {
  Random random(31);
  for (int trial = 0; trial < 25; ++trial) {
    SCOPED_TRACE(trial);
    const Network network = randomConvolutions(random);
    const Samples samples = randomSamples(random, 1 + random() % 50, network.inputSize());
    const Matrix outputs = evaluate(network, samples.values);
    const std::size_t last = samples.size() - 1;
    const PerturbedRun run =
        runPerturbed(network, samples.values.row(last), layerValues(network, 0));
    ASSERT_THAT(outputs.row(last), isNear({run.outputs.begin(), run.outputs.end()}));

    Matrix pick(1, network.outputSize());
    const std::size_t output = random() % network.outputSize();
    pick(0, output) = 1;
    Values gradient(network.neuronCount());
    const auto keep = [&](std::size_t neuron, std::span<const double> lanes) {
      gradient[neuron] = lanes[0];
    };
    visitGradients(network, samples.select({&last, 1}).values, pick, keep, {});
    ASSERT_THAT(gradient, isNear(flatten(errorGradient(network, run, output))));
  }
}

TEST(Convolutions, KeepEachWeightOnceThroughPaddingAndNormalisation) {
  ImageModel model({3, 20, 20}, 1);
  ImageModel::Image image = model.convolve(model.image(), 8, 3, {{"pads", Integers{1, 1, 1, 1}}});
  const std::string each = model.constant({8}, Values{1, 2, 3, 4, 5, 6, 7, 8});
  image.name = model.node("BatchNormalization", {image.name, each, each, each, each});
  const Network network = networkOf(model, model.apply("Relu", image));
  const LinearMap& weights = network.layers.at(0).potential.terms.at(0).weights;
  EXPECT_EQ(weights.byOutput().storedWeights(), 8 * 3 * 3 * 3);
  // Along each axis, the two outer windows lack a tap.
  EXPECT_EQ(weights.nonZeros(), 8 * 3 * 58 * 58);
  EXPECT_EQ(weights.entries().size(), weights.nonZeros());
}

TEST(Convolutions, NeuronsKnowTheirOperatorAndPlace) {
  ImageModel model({1, 6, 8}, 1);
  ImageModel::Image image = model.apply("Relu", model.convolve(model.image(), 3, 3));
  const OnnxBuilder::Attributes halving{{"kernel_shape", Integers{2, 2}},
                                        {"strides", Integers{2, 2}}};
  image.name = model.node("MaxPool", {image.name}, halving, "pool1");
  const Network network = networkOf(model, image);
  ASSERT_EQ(network.layers.size(), 3);

  const Layer& convolution = network.layers[0];
  EXPECT_EQ(convolution.origin.kind, LayerKind::Convolution);
  EXPECT_THAT(convolution.origin.shape, ElementsAre(3, 4, 6));
  const NeuronPlace place = placeOf(convolution, 2 * 24 + 3 * 6 + 1).value();
  EXPECT_EQ(place.channel, 2);
  EXPECT_THAT(place.position, ElementsAre(3, 1));

  for (const int round : {1, 2}) {
    const Layer& comparisons = network.layers[round];
    EXPECT_EQ(comparisons.origin.kind, LayerKind::MaxPool);
    EXPECT_EQ(comparisons.origin.name, "pool1");
    EXPECT_EQ(comparisons.origin.round, round);
    const NeuronPlace corner = placeOf(comparisons, comparisons.size() - 1).value();
    EXPECT_EQ(corner.channel, 2);
    EXPECT_THAT(corner.position, ElementsAre(1, 2));
  }
}

TEST(Convolutions, ShapesAloneRefuseTooManyNeuronsOrConnections) {
  for (const auto& [channels, kernel, cause] :
       {std::tuple(16, 1, "limit of 10000000 neurons"), std::tuple(16, 5, "connections")}) {
    ImageModel model({channels, 490, 490}, 1);
    ImageModel::Image image = model.image();
    for (int layer = 0; layer < 3; ++layer)
      image = model.apply("Relu", model.convolve(image, channels, kernel));
    EXPECT_THAT([&] { networkOf(model, image); }, refuses("image.onnx", cause));
  }
}

}  // namespace
}  // namespace ligar::test
