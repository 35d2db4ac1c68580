#include <gtest/gtest.h>

#include "core/bounds/carried_jacobian.h"
#include "core/bounds/neuron_layout.h"
#include "core/bounds/range_bounder.h"
#include "core/import/network_file.h"
#include "core/numeric/rounding.h"
#include "tests/support/image_networks.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

Network deepNetwork(Random& random, std::size_t layers) {
  std::vector<std::size_t> widths(layers + 1, 48);
  widths.push_back(3);
  return randomNetwork(random, {.widths = widths, .weightReach = std::sqrt(6)});
}

/// One sample's ranges and rows, as a pass with shortcuts finds them.
struct ShortcutBounds {
  ShortcutBounds(const Network& network, const Samples& samples, const InputRegion& region,
                 double domain) {
    const std::vector<double> domains(network.neuronCount(), domain);
    RangeBounder bounder(network,
                         {.region = region, .errorDomain = domains, .takesShortcuts = true}, {});
    const std::vector<Interval> known(network.neuronCount(), {-1, 1});
    const auto found = bounder.bound(samples, 0, known, false);
    ranges.assign(found.begin(), found.end());
    std::vector<Interval> derivatives;
    for (const Layer& layer : network.layers) {
      for (std::size_t i = 0; i < layer.size(); ++i)
        derivatives.push_back(layer.activation->derivative(ranges[derivatives.size()]));
    }
    uncertain =
        std::ranges::count_if(derivatives, [](Interval slope) { return slope.width() > 0; });
    CarriedJacobian jacobian(network, {});
    EXPECT_TRUE(jacobian.bound(derivatives));
    rows.assign(network.outputSize(), std::vector(ranges.size(), kInfinity));
    for (std::size_t output = 0; output < rows.size(); ++output)
      jacobian.narrow(output, rows[output]);
  }

  void expectToEnclose(const Network& network, const PerturbedRun& run) const {
    auto range = ranges.begin();
    for (const auto& layer : run.potentials) {
      for (const long double potential : layer) {
        ASSERT_TRUE(range->lower <= potential && potential <= range->upper);
        ++range;
      }
    }
    for (std::size_t output = 0; output < rows.size(); ++output) {
      const std::vector<double> gradient = flatten(errorGradient(network, run, output));
      for (std::size_t i = 0; i < gradient.size(); ++i)
        ASSERT_LE(std::abs(gradient[i]), rows[output][i]) << i;
    }
  }

  std::vector<Interval> ranges;
  LayerValues rows;
  std::ptrdiff_t uncertain = 0;
};

TEST(Shortcuts, NoPotentialOrGradientLeavesItsBound) {
  Random random(21);
  std::ptrdiff_t uncertain = 0;
  for (int trial = 0; trial < 90; ++trial) {
    SCOPED_TRACE(trial);
    NetworkShape shape = randomShape(random);
    shape.activation =
        everyActivation().at(trial % 2 == 0 ? 0 : random() % everyActivation().size());
    const Network network = trial % 10 == 8   ? deepNetwork(random, 24)
                            : trial % 10 == 9 ? parseNetwork(smallResNetBytes(trial), "small.onnx")
                                              : randomNetwork(random, shape);
    const Samples samples = randomSamples(random, 1, network.inputSize());
    const InputRegion region{trial % 3 == 0 ? std::pow(10, uniform(random, -4, -2)) : 0};
    const double domain =
        trial % 7 == 0 ? 0 : std::pow(10, uniform(random, -4, trial % 10 < 8 ? -0.5 : -3));
    const ShortcutBounds bounds(network, samples, region, domain);
    uncertain += bounds.uncertain;
    for (int draw = 0; draw < 6 && !HasFailure(); ++draw) {
      bounds.expectToEnclose(
          network, runPerturbed(network, randomInput(random, samples.values.row(0), region),
                                randomErrors(random, layerValues(network, domain))));
    }
  }
  EXPECT_GT(uncertain, 500);
}

// Intervals alone would raise the rounding errors fourfold in each layer, to 1e9 and more.
TEST(Shortcuts, FortyLayersKeepTheirGradientsNearlyExact) {
  Random random(22);
  const Network network = deepNetwork(random, 40);
  const Samples samples = randomSamples(random, 1, network.inputSize());
  const ShortcutBounds bounds(network, samples, {}, 1e-12);
  const PerturbedRun run = runPerturbed(network, samples.values.row(0), layerValues(network, 0));
  bounds.expectToEnclose(network, run);
  const std::vector<double> gradient = flatten(errorGradient(network, run, 0));
  double exact = 0;
  double bounded = 0;
  for (std::size_t i = 0; i < gradient.size(); ++i) {
    exact += std::abs(gradient[i]);
    bounded += bounds.rows[0][i];
  }
  EXPECT_LT(bounded, 1.02 * exact);
}

}  // namespace
}  // namespace ligar::test
