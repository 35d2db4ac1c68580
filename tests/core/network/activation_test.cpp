#include <gtest/gtest.h>
#include <numbers>

#include "core/encryption/find_design.h"
#include "core/ligar/budget.h"
#include "core/polynomial/remez.h"
#include "tests/support/design_check.h"

namespace ligar::test {
namespace {

// The definitions, in long double and apart from the product's.
long double exactly(const Activation& activation, long double z) {
  const std::string_view name = activation.name();
  if (name == "sigmoid") return 1 / (1 + std::exp(-z));
  if (name == "tanh") return std::tanh(z);
  if (name == "silu") return z / (1 + std::exp(-z));
  const long double soft = std::log1p(std::exp(z));
  if (name == "softplus") return soft;
  if (name == "mish") return z * std::tanh(soft);
  if (name == "hardswish") return z * std::clamp(z + 3, 0.0L, 6.0L) / 6;
  if (name == "elu" || name == "selu") {
    const auto parameters = activation.parameters();
    return (z > 0 ? z : parameters[0].value * std::expm1(z)) *
           (name == "selu" ? parameters[1].value : 1);
  }
  if (name == "gelu") return z * (1 + std::erf(z / std::sqrt(2.0L))) / 2;
  if (name == "gelu-tanh") {
    return z *
           (1 + std::tanh(std::sqrt(2 / std::numbers::pi_v<long double>) *
                          (z + 0.044715L * z * z * z))) /
           2;
  }
  return z > 0 ? z : -activation.value(-1) * z;
}

Interval randomRange(Random& random) {
  const double lower = uniform(random, -6, 6) * (random() % 8 == 0 ? 30 : 1);
  return {lower, lower + std::pow(10, uniform(random, -5, 2.5))};
}

class EveryActivation : public testing::TestWithParam<std::size_t> {
 protected:
  ActivationPtr activation = everyActivation()[GetParam()];
  Random random{70 + GetParam()};
};

TEST_P(EveryActivation, EnclosesItsValuesAndSlopes) {
  for (int trial = 0; trial < 400; ++trial) {
    const Interval range = randomRange(random);
    const Interval image = activation->image(range);
    const Interval slopes = activation->derivative(range);
    const std::array lines{activation->parallelLines(range), activation->adaptiveLines(range)};
    long double previous = range.lower;
    for (int step = 0; step <= 100; ++step) {
      const long double z = std::min(range.upper, range.lower + range.width() * step / 100);
      const long double value = exactly(*activation, z);
      ASSERT_LE(std::abs(activation->value(static_cast<double>(z)) - value),
                activation->valueError(range));
      ASSERT_TRUE(image.lower <= value && value <= image.upper) << z;
      for (const BoundingLines& pair : lines) {
        ASSERT_LE(pair.lower.slope * z + pair.lower.intercept, value) << z;
        ASSERT_GE(pair.upper.slope * z + pair.upper.intercept, value) << z;
      }
      const long double rise = value - exactly(*activation, previous);
      ASSERT_LE(rise, slopes.upper * (z - previous) + 1e-16L) << z;
      ASSERT_GE(rise, slopes.lower * (z - previous) - 1e-16L) << z;
      previous = z;
    }
  }
}

TEST_P(EveryActivation, HasProvenFitsThatAreNearlyOptimal) {
  for (const Interval range : {Interval{-4, 4}, {-1, 7}, {-30, 20}}) {
    for (const int degree : {0, 3, 8, 15, 63}) {
      const MinimaxFit fit = fitMinimax(*activation, range, degree);
      for (int draw = 0; draw < 200; ++draw) {
        const double z = uniform(random, range.lower, range.upper);
        ASSERT_LE(std::abs(fit.series(z) - exactly(*activation, z)), fit.errorUpper);
      }
      ASSERT_LE(fit.errorUpper, 1.001 * fit.errorLower + 1e-10)
          << degree << " from " << range.lower;
      if (!activation->isPiecewiseLinear()) {
        ASSERT_GE(activation->degreeFor(range, 0.99 * fit.errorLower + 1e-300), degree);
      }
    }
  }
}

TEST_P(EveryActivation, GetsSoundBudgetsAndDesigns) {
  for (int trial = 0; trial < 8; ++trial) {
    SCOPED_TRACE(trial);
    NetworkShape shape = randomShape(random);
    shape.activation = activation;
    const Network network = randomNetwork(random, shape);
    const Samples samples = randomSamples(random, 3, network.inputSize());
    const InputRegion region{trial % 4 * 0.1};
    const Budget budget =
        allocateBudget(network, samples, {trial % 3 == 0 ? Method::Paper : Method::Tight, region});
    ASSERT_TRUE(budget.certified());
    const Iteration& best = budget.bestIteration();
    for (int draw = 0; draw < 15; ++draw) {
      const auto input = randomInput(random, samples.values.row(draw % 3), region);
      ASSERT_LE(largestSampledError(random, network, input, best.epsilon), best.certifiedError);
      const PerturbedRun run = runPerturbed(network, input, randomErrors(random, best.errorDomain));
      for (std::size_t i = 0; i < run.potentials.back().size(); ++i) {
        ASSERT_TRUE(best.estimate.range(network.layers.size() - 1, i)
                        .contains(static_cast<double>(run.potentials.back()[i])));
      }
    }
    // One series must follow SELU's kink, where its error falls only as 1/degree.
    const double tolerance = activation->name() == "selu" ? 0.1 : 0.01;
    const DesignResult result =
        findDesign(network, samples, {.region = region, .outputTolerance = tolerance}).value();
    ASSERT_TRUE(result.verdict.holds) << result.verdict.failure;
    expectWithinCertificate(network, samples, result);
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, EveryActivation,
                         testing::Range(std::size_t{0}, everyActivation().size()));

TEST(Boxes, ACertificateCoversTheWholeBox) {
  Random random(80);
  const Network network = randomNetwork(random, {{2, 8, 8, 1}});
  const Budget budget = allocateBudget(network, samplesFromBoxes({{{-1, 1}, {2, 2.5}}}, {}), {});
  for (int draw = 0; draw < 100; ++draw) {
    const std::vector input{uniform(random, -1, 1), uniform(random, 2, 2.5)};
    ASSERT_LE(largestSampledError(random, network, input, budget.bestIteration().epsilon), 0.01);
  }
}

}  // namespace
}  // namespace ligar::test
