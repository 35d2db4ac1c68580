#include <gtest/gtest.h>

#include "core/bounds/ellipsoid_bound.h"
#include "core/bounds/neuron_layout.h"
#include "core/ligar/allocation.h"
#include "core/numeric/rounding.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

/// A network with errors on the box of this radius around 0.
struct PerturbedBox {
  Network network;
  LayerValues epsilon;
  InputRegion region;

  Estimate estimate() const {
    return estimateBounds(network, {Matrix(1, network.inputSize())}, epsilon, {region}).value();
  }
  std::vector<Interval> ranges() const {
    const Estimate found = estimate();
    std::vector<Interval> all;
    std::ranges::transform(flatten(found.lower), flatten(found.upper), std::back_inserter(all),
                           [](double lower, double upper) {
                             return Interval{lower, upper};
                           });
    return all;
  }
  std::vector<double> bounds(int steps) const {
    const DifferenceNetwork difference(network, ranges(), flatten(epsilon));
    const EllipsoidBound bound(difference);
    std::vector<double> all(network.outputSize());
    for (std::size_t output = 0; output < all.size(); ++output)
      all[output] = bound.prove(output, searchEllipsoid(difference, output, steps, {}), {});
    return all;
  }
  double denseError(Random& random, int inputs) const {
    double largest = 0;
    for (; inputs > 0; --inputs) {
      const auto input = randomInput(random, std::vector<double>(network.inputSize()), region);
      largest = std::max(largest, largestSampledError(random, network, input, epsilon));
    }
    return largest;
  }
};

PerturbedBox perturbedBox(Random& random, const NetworkShape& shape, double radius,
                          double largestError) {
  PerturbedBox box{randomNetwork(random, shape), {}, {radius}};
  box.epsilon = layerValues(box.network, 0);
  for (auto& layer : box.epsilon) {
    for (double& error : layer) error = std::max(0.0, uniform(random, -0.2, 1)) * largestError;
  }
  return box;
}

TEST(Ellipsoid, HoldsForEveryActivationWithSkipsAndAnySearch) {
  const std::vector<ActivationPtr> activations = everyActivation();
  double closest = 0;
  for (std::size_t trial = 0; trial < 4 * activations.size(); ++trial) {
    SCOPED_TRACE(trial);
    Random random(trial);
    NetworkShape shape = randomShape(random);
    shape.activation = activations[trial % activations.size()];
    const PerturbedBox box = perturbedBox(random, shape, std::pow(10, uniform(random, -2, 0.5)),
                                          std::pow(10, uniform(random, -6, 0)));
    const double found = box.denseError(random, 24);
    const double bound = std::ranges::max(box.bounds(24));
    EXPECT_LE(found, bound);
    EXPECT_LT(bound, kInfinity);
    EXPECT_LE(found, std::ranges::max(box.bounds(1)));
    closest = std::max(closest, found / bound);
  }
  EXPECT_GT(closest, 0.99);
}

// With one linear region the worst case is known, so a bound that is too low by a hair shows.
TEST(Ellipsoid, IsExactWhereNoNeuronIsUnstableAcrossManyPanels) {
  Random random(3);
  const PerturbedBox box =
      perturbedBox(random, {{4, 70, 45, 60, 3}, true, 1, leakyRelu(0.5)}, 0, 1e-9);
  const PerturbedRun run =
      runPerturbed(box.network, std::vector<double>(4), layerValues(box.network, 0));
  const std::vector<double> bounds = box.bounds(24);
  for (std::size_t output = 0; output < bounds.size(); ++output) {
    std::vector<double> gradient = flatten(errorGradient(box.network, run, output));
    for (double& entry : gradient) entry = std::abs(entry);
    const double worst = provenError(gradient, flatten(box.epsilon));
    EXPECT_GE(bounds[output], worst);
    EXPECT_LE(bounds[output], 1.001 * worst);
  }
}

TEST(Ellipsoid, BeatsTheJacobianOnADeepNetwork) {
  Random random(4);
  const PerturbedBox box = perturbedBox(random, {{6, 40, 40, 40, 40, 40, 1}}, 1, 1e-4);
  const double bound = box.bounds(24).front();
  EXPECT_LT(2 * bound, provenError(flatten(box.estimate().lipschitz), flatten(box.epsilon)));
  EXPECT_GE(bound, box.denseError(random, 4));
}

TEST(Ellipsoid, GivesNoBoundForMultipliersThatDoNotHold) {
  Random random(5);
  const PerturbedBox box = perturbedBox(random, {{3, 30, 30, 30, 1}}, 1, 0.01);
  const DifferenceNetwork difference(box.network, box.ranges(), flatten(box.epsilon));
  const EllipsoidOptimum optimum = searchEllipsoid(difference, 0, 24, {});
  for (const double factor : {1e-6, 0.0, -1.0, std::nan("")}) {
    EllipsoidOptimum wrong = optimum;
    wrong.potentials.back() *= factor;
    EXPECT_EQ(EllipsoidBound(difference).prove(0, wrong, {}), kInfinity) << factor;
  }
}

TEST(GramFactor, MatchesTheClosedFormOfOneEntry) {
  for (const double entry : {0.0, 0.6, 0.999, 1.0, 1e200}) {
    std::vector<Panel> k{{60, std::vector<Lanes>(10)}, {70, {}}};
    k[0].rows[5][7] = entry;
    std::vector<Lanes> c(2);
    c[0][7] = 3;
    c[1][2] = 4;
    const std::optional<double> bound = boundUnderGram(k, c, {});
    ASSERT_EQ(bound.has_value(), entry < 1);
    if (!bound) continue;
    const double exact = std::sqrt(9 / (1 - entry * entry) + 16);
    EXPECT_GE(*bound, exact);
    EXPECT_LE(*bound, 1.001 * exact);
  }
}

}  // namespace
}  // namespace ligar::test
