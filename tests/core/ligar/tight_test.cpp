#include "core/bounds/neuron_layout.h"
#include "core/bounds/pass.h"
#include "core/ligar/allocation.h"
#include "core/ligar/budget.h"
#include "core/ligar/row_allocation.h"
#include "tests/support/paper_network.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

double totalOf(const Budget& budget) {
  return budget.bestIteration().totalDegree.value();
}

// Calls `visit` for every assignment of ±1 to `count` places.
template <typename Visit>
void forEverySign(std::size_t count, const Visit& visit) {
  for (std::size_t bits = 0; bits < (std::size_t{1} << count); ++bits) {
    visit([bits](std::size_t place) { return (bits >> place & 1U) != 0 ? 1.0 : -1.0; });
  }
}

LayerValues withSigns(const Network& network, const LayerValues& magnitudes, const auto& signOf) {
  std::vector<double> values = flatten(magnitudes);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] *= signOf(i);
  return byLayer(network, values);
}

TEST(Tight, HoldsAtEveryCornerOfTheErrorsOfTinyNetworks) {
  Random random(41);
  for (int trial = 0; trial < 30; ++trial) {
    const Network network = randomNetwork(random, {{2, 3, 2, 3, 2}, trial % 2 == 0});
    const Samples samples = randomSamples(random, 3, 2);
    const Budget budget =
        allocateBudget(network, samples, {.region = {0.2}, .outputTolerance = 0.1});
    const Iteration& best = budget.bestIteration();
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      for (int point = 0; point < 9; ++point) {
        const int row = point / 3;
        const std::vector input{samples.values(sample, 0) + 0.1999 * (point % 3 - 1),
                                samples.values(sample, 1) + 0.1999 * (row - 1)};
        const PerturbedRun exact = runPerturbed(network, input, layerValues(network, 0));
        forEverySign(network.neuronCount(), [&](const auto& signOf) {
          const PerturbedRun run =
              runPerturbed(network, input, withSigns(network, best.epsilon, signOf));
          for (std::size_t output = 0; output < 2; ++output) {
            ASSERT_LE(std::abs(run.outputs[output] - exact.outputs[output]), *best.certifiedError);
          }
        });
      }
    }
  }
}

// With this many samples, ranges are kept between passes and a domain is narrowed on a few of them.
TEST(Tight, HoldsForEachOfManySamples) {
  Random random(43);
  for (int trial = 0; trial < 8; ++trial) {
    SCOPED_TRACE(trial);
    const Network network = randomNetwork(random, {{3, 10, 10, 10, 2}, trial % 2 == 0});
    const Samples samples = randomSamples(random, 300, 3);
    const BudgetOptions options{.region = {trial < 4 ? 0 : 0.05},
                                .outputTolerance = std::array{1e-7, 0.01, 0.1, 0.3}.at(trial % 4)};
    const Budget budget = allocateBudget(network, samples, options);
    const Iteration& best = budget.bestIteration();
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      const auto input = randomInput(random, samples.values.row(sample), options.region);
      // The oracle rounds too, and at δx = 0 the bound is attained.
      ASSERT_LE(largestSampledError(random, network, input, best.epsilon),
                best.certifiedError.value() + 1e-17);
      const PerturbedRun run = runPerturbed(network, input, randomErrors(random, best.errorDomain));
      for (std::size_t i = 0; i < run.potentials.back().size(); ++i)
        ASSERT_TRUE(
            best.estimate.range(2, i).contains(static_cast<double>(run.potentials.back()[i])));
    }
  }
}

TEST(Tight, JacobianBoundsCoverEveryPatternThatTheRangesAdmit) {
  Random random(42);
  for (int trial = 0; trial < 40; ++trial) {
    const Network network = randomNetwork(random, {{2, 2, 3, 3, 2, 1}, trial % 2 == 0});
    const Estimate estimate =
        estimateBounds(network, randomSamples(random, 1, 2), layerValues(network, 0.05), {{0.5}})
            .value();
    const std::vector<double> lipschitz = flatten(estimate.lipschitz);
    forEverySign(network.neuronCount(), [&](const auto& signOf) {
      PerturbedRun run;
      std::size_t place = 0;
      for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        auto& potentials = run.potentials.emplace_back();
        for (std::size_t i = 0; i < network.layers[layer].size(); ++i) {
          potentials.push_back((signOf(place++) > 0 ? estimate.upper : estimate.lower)[layer][i]);
        }
      }
      const std::vector<double> gradient = flatten(errorGradient(network, run, 0));
      for (std::size_t i = 0; i < gradient.size(); ++i)
        ASSERT_LE(std::abs(gradient[i]), lipschitz[i]);
    });
  }
}

TEST(Tight, ANeuronThatIsDeadForOneSampleStillErrsThere) {
  // y = 100·relu(x) is flat around −1, where the polynomial's error is amplified all the same.
  const Network network{{1},
                        {{{{{0, LinearMap(Matrix(1, 1, 1))}}, {0}}, relu()}},
                        {{{1, LinearMap(Matrix(1, 1, 100))}}, {0}}};
  Samples samples{Matrix(2, 1, 1)};
  samples.values(0, 0) = -1;
  EXPECT_NEAR(allocateBudget(network, samples, {}).bestIteration().epsilon[0][0], 1e-4, 1e-10);
}

TEST(Tight, TunedSlopesAreSoundAndOftenTighter) {
  Random random(43);
  int tighter = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Network network = randomNetwork(random, randomShape(random));
    const Samples samples = randomSamples(random, 1, network.inputSize());
    const std::vector<double> domain(network.neuronCount(), 0.02);
    const InputRegion region{0.4};
    const std::vector<Interval> known = potentialHull(network, samples, everySample(samples));
    RangeBounder bounder(network, {region, RangeMethod::Crown, domain}, {});
    const auto plainView = bounder.bound(samples, 0, known, false);
    const std::vector plain(plainView.begin(), plainView.end());
    const auto tuned = bounder.bound(samples, 0, known, true);
    tighter += !std::ranges::equal(
        tuned, plain, [](Interval a, Interval b) { return a.width() > 0.99 * b.width(); });
    for (int draw = 0; draw < 60; ++draw) {
      const PerturbedRun run =
          runPerturbed(network, randomInput(random, samples.values.row(0), region),
                       randomErrors(random, byLayer(network, domain)));
      std::size_t i = 0;
      for (const auto& layer : run.potentials) {
        for (const long double potential : layer) {
          ASSERT_TRUE(tuned[i].lower <= potential && potential <= tuned[i].upper) << trial;
          ++i;
        }
      }
    }
  }
  EXPECT_GT(tighter, 20);
}

TEST(Tight, IsNeverMuchCostlierThanThePaper) {
  Random random(44);
  for (int trial = 0; trial < 150; ++trial) {
    const Network network = randomNetwork(random, randomShape(random));
    const Samples samples = randomSamples(random, 1 + random() % 30, network.inputSize());
    BudgetOptions options{.region = {trial % 2 * 0.03},
                          .outputTolerance = trial % 3 == 0 ? 0.3 : 0.01};
    const Budget tight = allocateBudget(network, samples, options);
    options.method = Method::Paper;
    ASSERT_LE(totalOf(tight), 1.15 * totalOf(allocateBudget(network, samples, options))) << trial;
    ASSERT_LE(tight.worstFoundError.value(), tight.bestIteration().certifiedError.value());
    ASSERT_LE(tight.bestIteration().dualityGap, 0.01) << trial;
  }
}

TEST(Tight, DroppedRowsStillHold) {
  // Far more rows come close to binding than are kept.
  Random random(45);
  const Network network = randomNetwork(random, {{3, 12, 12, 90}});
  const Samples samples = randomSamples(random, 200, 3);
  const Budget budget = allocateBudget(network, samples, {});
  const Iteration& best = budget.bestIteration();
  for (std::size_t sample = 0; sample < samples.size(); sample += 3) {
    const PerturbedRun run =
        runPerturbed(network, samples.values.row(sample), layerValues(network, 0));
    for (std::size_t output = 0; output < network.outputSize(); ++output) {
      std::vector<double> row = flatten(errorGradient(network, run, output));
      for (double& entry : row) entry = std::abs(entry);
      ASSERT_LE(provenError(row, flatten(best.epsilon)), *best.certifiedError);
    }
  }
}

TEST(Tight, CoverageLeavesOutTheCostliestSamples) {
  Random random(46);
  const Network network = randomNetwork(random, {{4, 16, 16, 16, 2}});
  const Samples samples = randomSamples(random, 40, 4);
  const Budget budget = allocateBudget(network, samples, {.region = {0.1}, .coverage = 0.9});
  ASSERT_EQ(budget.covered.size(), 36);
  double costliestCovered = 0;
  for (const std::size_t sample : budget.covered)
    costliestCovered = std::max(costliestCovered, budget.sampleCosts[sample]);
  EXPECT_EQ(std::ranges::count_if(budget.sampleCosts,
                                  [&](double cost) { return cost > costliestCovered; }),
            4);
  EXPECT_LT(totalOf(budget), totalOf(allocateBudget(network, samples, {.region = {0.1}})));
}

TEST(Tight, ARescaledBudgetStaysWithinItsDomainAndTolerance) {
  Random random(47);
  const Network network = randomNetwork(random, {{4, 10, 10, 2}});
  const Samples samples = randomSamples(random, 10, 4);
  const Budget budget = allocateBudget(network, samples, {});
  EXPECT_NEAR(totalOf(rescaleBudget(network, budget, 0.001).value()) / totalOf(budget), 10, 0.01);
  for (const double tolerance : {0.001, 1.0}) {
    const Iteration scaled = rescaleBudget(network, budget, tolerance).value().bestIteration();
    ASSERT_TRUE(std::ranges::equal(flatten(scaled.epsilon), flatten(scaled.errorDomain),
                                   std::less_equal{}));
    ASSERT_LE(*scaled.certifiedError, tolerance);
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      ASSERT_LE(largestSampledError(random, network, samples.values.row(sample), scaled.epsilon),
                *scaled.certifiedError);
    }
  }
}

TEST(RowAllocation, MeetsEveryRowAndClosesTheGap) {
  Random random(48);
  for (int trial = 0; trial < 40; ++trial) {
    Matrix table(1 + random() % 60, 30);
    for (double& entry : table.values()) entry = std::pow(uniform(random, 0, 1), 4);
    std::vector<std::span<const double>> rows;
    for (std::size_t row = 0; row < table.rows(); ++row) rows.emplace_back(table.row(row));
    std::vector<double> costs(30);
    for (double& cost : costs) cost = uniform(random, 0.01, 1);
    const RowAllocation result =
        allocateUnderRows(costs, rows, std::vector(30, trial % 2 == 0 ? 1 : 0.02), 0.1);
    for (const auto row : rows) ASSERT_LE(provenError(row, result.epsilon), 0.1);
    const double ratio = totalDegree(costs, result.epsilon) / result.lowerBound;
    ASSERT_TRUE(ratio > 1 - 1e-9 && ratio < 1.01) << ratio;
  }
}

using TightTotals = SharedDataTest;

TEST_F(TightTotals, AreFarBelowThePapers) {
  const Network network = paperNetwork();
  const Samples samples = paperSamples(100);
  const Budget atSamples = allocateBudget(network, samples, {});
  EXPECT_LE(totalOf(atSamples), 7.5e6);
  EXPECT_GT(atSamples.worstFoundError, 0.009);
  EXPECT_LE(totalOf(allocateBudget(network, samples, {.region = {0.001}})), 3.2e7);
  EXPECT_LE(totalOf(allocateBudget(network, samples, {.region = {0.003}})), 3e8);
  EXPECT_LE(totalOf(allocateBudget(network, samples, {.region = {0.01}})), 4.4e11);
  EXPECT_LE(totalOf(allocateBudget(network, samples, {.region = {0.003}, .coverage = 0.95})), 4e6);
}

}  // namespace
}  // namespace ligar::test
