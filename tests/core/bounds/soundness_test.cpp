#include <gtest/gtest.h>

#include "core/numeric/input_error.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

constexpr RangeMethod kRangeMethods[] = {RangeMethod::Interval, RangeMethod::Forward,
                                         RangeMethod::FastLin, RangeMethod::Crown};

Estimate boundsOf(const Network& network, const Samples& samples, double errorDomain,
                  const BoundsOptions& options) {
  return estimateBounds(network, samples, layerValues(network, errorDomain), options).value();
}

void expectEnclosed(const Network& network, const Estimate& estimate, const PerturbedRun& run) {
  for (std::size_t output = 0; output < network.outputSize(); ++output) {
    const LayerValues gradient = errorGradient(network, run, output);
    for (std::size_t layer = 0; layer < gradient.size(); ++layer) {
      for (std::size_t i = 0; i < gradient[layer].size(); ++i) {
        ASSERT_GE(run.potentials[layer][i], estimate.lower[layer][i]);
        ASSERT_LE(run.potentials[layer][i], estimate.upper[layer][i]);
        ASSERT_LE(std::abs(gradient[layer][i]), estimate.lipschitz[layer][i]);
      }
    }
  }
}

// Each neuron reads three of the layer before, so that even wide layers have few weights.
Network thinlyConnected(Random& random, const std::vector<std::size_t>& widths) {
  Network network{.inputShape = {widths.front()}};
  for (std::size_t source = 0; source + 1 < widths.size(); ++source) {
    std::vector<MatrixEntry> entries;
    Affine affine;
    for (std::size_t row = 0; row < widths[source + 1]; ++row) {
      const std::size_t first = random() % (widths[source] - 2);
      for (std::size_t column = first; column < first + 3; ++column)
        entries.push_back({row, column, uniform(random, -1, 1)});
      affine.bias.push_back(uniform(random, -0.1, 0.1));
    }
    affine.terms.push_back({source, LinearMap(affine.size(), widths[source], entries)});
    network.layers.push_back({affine, relu()});
  }
  network.output = network.layers.back().potential;
  network.layers.pop_back();
  network.validate();
  return network;
}

void expectEnclosedAround(Random& random, const Network& network, const Samples& samples,
                          double errorDomain, const InputRegion& region, const Estimate& estimate) {
  for (int draw = 0; draw < 4; ++draw) {
    expectEnclosed(network, estimate,
                   runPerturbed(network, randomInput(random, samples.values.row(0), region),
                                randomErrors(random, layerValues(network, errorDomain))));
  }
}

// One input, and one neuron in each of two layers.
Network twoNeurons(const ActivationPtr& activation, std::array<double, 3> weights,
                   std::array<double, 2> biases) {
  const auto affine = [&](std::size_t source, double bias) {
    return Affine{{{source, LinearMap(Matrix(1, 1, weights[source]))}}, {bias}};
  };
  return {
      {1}, {{affine(0, biases[0]), activation}, {affine(1, biases[1]), activation}}, affine(2, 0)};
}

TEST(BoundsSoundness, NoPotentialOrGradientLeavesItsBound) {
  Random random(11);
  for (int trial = 0; trial < 160; ++trial) {
    SCOPED_TRACE(trial);
    const Network network = randomNetwork(random, randomShape(random));
    const Samples samples = randomSamples(random, 1 + random() % 5, network.inputSize());
    BoundsOptions options{.ranges = kRangeMethods[trial % 4]};
    // With no radius and no errors, only outward rounding keeps the long double oracle inside.
    options.region.radius = random() % 3 == 0 ? 0 : std::pow(10, uniform(random, -3, 0));
    const double domain = random() % 3 == 0 ? 0 : std::pow(10, uniform(random, -3, -0.5));
    if (random() % 3 == 0) options.region.clip = Interval{-1, 1};
    if (random() % 4 == 0) options.lipschitz = LipschitzMethod::Interval;
    const Estimate estimate = boundsOf(network, samples, domain, options);
    for (int draw = 0; draw < 25 && !HasFailure(); ++draw) {
      const auto input =
          randomInput(random, samples.values.row(draw % samples.size()), options.region);
      expectEnclosed(
          network, estimate,
          runPerturbed(network, input, randomErrors(random, layerValues(network, domain))));
    }
  }
}

TEST(BoundsSoundness, SkippingWorkDoesNotChangeTheMergedBounds) {
  Random random(12);
  for (int trial = 0; trial < 40; ++trial) {
    const Network network = randomNetwork(random, randomShape(random));
    const Samples samples = randomSamples(random, 20, network.inputSize());
    const BoundsOptions options{{0.1}, kRangeMethods[trial % 4]};
    const Estimate together = boundsOf(network, samples, 0.02, options);
    Estimate merged = boundsOf(network, samples.first(1), 0.02, options);
    for (std::size_t sample = 1; sample < samples.size(); ++sample) {
      const Estimate alone = boundsOf(network, samples.select({&sample, 1}), 0.02, options);
      for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        for (std::size_t i = 0; i < network.layers[layer].size(); ++i) {
          merged.lower[layer][i] = std::min(merged.lower[layer][i], alone.lower[layer][i]);
          merged.upper[layer][i] = std::max(merged.upper[layer][i], alone.upper[layer][i]);
          merged.lipschitz[layer][i] =
              std::max(merged.lipschitz[layer][i], alone.lipschitz[layer][i]);
        }
      }
    }
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
      for (std::size_t i = 0; i < network.layers[layer].size(); ++i) {
        ASSERT_NEAR(together.lower[layer][i], merged.lower[layer][i], 1e-9) << trial;
        ASSERT_NEAR(together.upper[layer][i], merged.upper[layer][i], 1e-9) << trial;
        ASSERT_NEAR(together.lipschitz[layer][i], merged.lipschitz[layer][i], 1e-9) << trial;
      }
    }
  }
}

TEST(BoundsSoundness, ALargeLayerKeepsItsIntervalRanges) {
  Random random(16);
  for (const std::size_t width : {100, 10000}) {
    const bool large = width > 100;
    const Network network = thinlyConnected(random, {4, width, width, 20, 1});
    const Samples samples = randomSamples(random, 1, 4);
    BoundsOptions options{{0.5}, RangeMethod::Crown, LipschitzMethod::Interval};
    const Estimate estimate = boundsOf(network, samples, 0.01, options);
    options.ranges = RangeMethod::Interval;
    const Estimate intervals = boundsOf(network, samples, 0.01, options);
    EXPECT_EQ(estimate.usedCheaperBounds, large);
    EXPECT_EQ(estimate.lower[1] == intervals.lower[1], large);
    EXPECT_EQ(estimate.upper[1] == intervals.upper[1], large);
    // The narrow layer behind it is back-substituted all the same.
    EXPECT_NE(estimate.upper[2], intervals.upper[2]);
    expectEnclosedAround(random, network, samples, 0.01, options.region, estimate);
  }
}

TEST(BoundsSoundness, ALargeLayerKeepsItsIntervalJacobian) {
  Random random(17);
  for (const std::size_t width : {100, 4000}) {
    const bool large = width > 100;
    Network network = thinlyConnected(random, {4, width, width, width, 1});
    network.output = randomNetwork(random, {{width, 1}}).output;
    network.output.terms[0].source = 3;
    const Samples samples = randomSamples(random, 1, 4);
    BoundsOptions options{{0.2}, RangeMethod::Interval, LipschitzMethod::Linear};
    const Estimate estimate = boundsOf(network, samples, 0.01, options);
    options.lipschitz = LipschitzMethod::Interval;
    EXPECT_EQ(estimate.usedCheaperBounds, large);
    EXPECT_EQ(estimate.lipschitz == boundsOf(network, samples, 0.01, options).lipschitz, large);
    expectEnclosedAround(random, network, samples, 0.01, options.region, estimate);
  }
}

TEST(BoundsSoundness, ACoefficientThatUnderflowsDoesNotHideAHugeInput) {
  // The second potential is 1e-330·x + 2e-30.
  const Network network = twoNeurons(relu(), {1e-250, 1e-80, 1}, {2e50, 0});
  const Estimate estimate = boundsOf(network, {Matrix(1, 1)}, 0, {{1e300}});
  EXPECT_TRUE(estimate.range(1, 0).contains({1.01e-30, 2.99e-30}));
}

TEST(BoundsSoundness, AProductThatUnderflowsIsNotTakenForZero) {
  const ActivationPtr activation = leakyRelu(1e-250);
  const Network backward = twoNeurons(activation, {1, 1e90, 1e-80}, {1, -2e90});
  EXPECT_GT(boundsOf(backward, {Matrix(1, 1)}, 0, {}).lipschitz[0][0], 0.99e-240);
  const Network forward = twoNeurons(activation, {1, 1e90, 1}, {-1e-80, 0});
  EXPECT_LT(boundsOf(forward, {Matrix(1, 1)}, 0, {{}, RangeMethod::FastLin}).lower[1][0],
            -0.99e-240);
}

TEST(BoundsSoundness, OverflowGivesInfiniteBoundsAndNamesItsPlace) {
  Random random(13);
  const Network network = randomNetwork(random, {{3, 5, 5, 2}});
  Samples samples = randomSamples(random, 3, 3);
  samples.values(1, 0) = 1e308;
  for (const RangeMethod method : kRangeMethods) {
    const Estimate estimate = boundsOf(network, samples, 0.1, {{0.1}, method});
    EXPECT_EQ(estimate.overflowedSamples, std::vector<std::size_t>{1});
    EXPECT_EQ(estimate.overflowedLayer, 0);
    EXPECT_TRUE(std::isinf(estimate.upper[1][0]));
    EXPECT_TRUE(std::isfinite(estimate.lipschitz[0][0]));
  }
}

TEST(BoundsSoundness, APrunedNeuronIsStable) {
  Random random(14);
  Network network = randomNetwork(random, {{2, 3, 1}});
  network.layers[0].potential = {{{0, LinearMap(Matrix(3, 2))}}, {0, 0, 0}};
  const Estimate estimate = boundsOf(network, randomSamples(random, 2, 2), 0.1, {{0.5}});
  EXPECT_EQ(stableCounts(network, estimate), std::vector<std::size_t>{3});
}

TEST(BoundsSoundness, ASampleOutsideTheClipLimitsIsRefused) {
  Random random(15);
  const Network network = randomNetwork(random, {{2, 3, 1}});
  EXPECT_THROW(boundsOf(network, randomSamples(random, 9, 2), 0, {{0.1, Interval{0, 1}}}),
               InputError);
}

}  // namespace
}  // namespace ligar::test
