// Every kernel at every level that this processor can run.
#include <gtest/gtest.h>

#include "core/ligar/allocation.h"
#include "core/ligar/budget.h"
#include "core/network/polynomial_model.h"
#include "core/network/products.h"
#include "core/numeric/vector_dispatch.h"
#include "core/polynomial/chebyshev.h"
#include "core/training/fitting/optimiser.h"
#include "core/training/models/standardiser.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {
namespace {

class VectorLevels : public testing::TestWithParam<VectorLevel> {
 protected:
  void SetUp() override { vectorLevel = GetParam(); }
  void TearDown() override { vectorLevel = bestVectorLevel(); }

  std::vector<double> draw(std::size_t count, double lower = -1) {
    std::vector<double> values(count);
    for (double& value : values) value = uniform(random_, lower, 1);
    return values;
  }

  Matrix drawWeights(std::size_t rows, std::size_t columns, bool sparse) {
    Matrix weights(rows, columns);
    for (double& weight : weights.values())
      weight = sparse && random_() % 12 != 0 ? 0 : uniform(random_, -1, 1);
    return weights;
  }

  std::vector<Lanes> drawLanes(std::size_t count) {
    std::vector<Lanes> values(count);
    for (Lanes& lanes : values) std::ranges::copy(draw(kLanes), lanes.begin());
    return values;
  }

  std::vector<NeuronIndex> mostOf(std::size_t count) {
    std::vector<NeuronIndex> chosen;
    for (NeuronIndex i = 0; i < count; ++i) {
      if (random_() % 5 != 0) chosen.push_back(i);
    }
    return chosen;
  }

  Random random_{21};
};

TEST_P(VectorLevels, ProductsMatchPlainLoopsForEveryCountOfLanes) {
  for (std::size_t trial = 0; trial < 4 * kLanes; ++trial) {
    const std::size_t lanes = 1 + trial / 4;
    const bool sparse = trial % 2 == 0;
    const bool accumulate = trial % 4 < 2;
    // Up to three blocks of rows, and whole tiles of columns with every remainder.
    const Matrix weights = drawWeights(30 + random_() % 150, 8 + random_() % 8, sparse);
    const LinearMap map(weights);
    ASSERT_EQ(map.byOutput().isSparse(), sparse);
    const std::vector<NeuronIndex> rows = mostOf(weights.rows());
    const std::vector<NeuronIndex> columns = mostOf(weights.columns());
    const std::vector<Lanes> input = drawLanes(weights.rows());
    const std::vector<Lanes> before = drawLanes(weights.columns());
    std::vector<Lanes> output = before;
    multiply({map.byOutput(), rows, columns, input.data(), output.data(), lanes, accumulate});
    for (const NeuronIndex column : columns) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        double sum = accumulate ? before[column][lane] : 0;
        for (const NeuronIndex row : rows) sum += weights(row, column) * input[row][lane];
        ASSERT_NEAR(output[column][lane], sum, 1e-12) << trial;
      }
    }
  }
}

TEST_P(VectorLevels, EnclosuresMatchPlainLoops) {
  for (std::size_t trial = 0; trial < 80; ++trial) {
    const Matrix weights = drawWeights(20 + random_() % 20, 1 + trial / 2, trial % 2 == 0);
    std::vector<double> center = draw(weights.rows());
    std::vector<double> radius = draw(weights.rows(), 0);
    for (auto* values : {&center, &radius}) {
      for (double& value : *values) value = random_() % 3 == 0 ? 0 : value;
    }
    Matrix sums(3, weights.columns(), 1);
    Matrix expected = sums;
    addEnclosure(LinearMap(weights).byOutput(), center.data(), radius.data(),
                 {&sums(0, 0), &sums(1, 0), &sums(2, 0)});
    for (const MatrixEntry& entry : LinearMap(weights).entries()) {
      expected(0, entry.column) += entry.value * center[entry.row];
      expected(1, entry.column) += std::abs(entry.value) * radius[entry.row];
      expected(2, entry.column) += std::abs(entry.value * center[entry.row]);
    }
    for (std::size_t i = 0; i < sums.values().size(); ++i)
      ASSERT_NEAR(sums.values()[i], expected.values()[i], 1e-12) << trial;
  }
}

TEST_P(VectorLevels, AProvenErrorIsJustAboveTheExactSum) {
  for (std::size_t size = 1; size < 70; ++size) {
    std::vector<double> row = draw(size, 0);
    std::vector<double> epsilon = draw(size, 0);
    epsilon[size / 2] = 0;
    long double sum = 0;
    for (std::size_t i = 0; i < size; ++i) sum += static_cast<long double>(row[i]) * epsilon[i];
    row[size / 2] = kInfinity;
    ASSERT_GE(provenError(row, epsilon), sum);
    ASSERT_LE(provenError(row, epsilon), sum * (1 + 1e-13));
  }
}

TEST_P(VectorLevels, ChebyshevSumsStayWithinTheirAllowance) {
  const std::vector<double> coefficients = draw(40);
  const std::vector<double> points = draw(70);
  const std::vector<double> sums = sumChebyshev(coefficients, points);
  for (std::size_t i = 0; i < points.size(); ++i) {
    long double sum = 0;
    for (std::size_t k = 0; k < coefficients.size(); ++k)
      sum += coefficients[k] * std::cos(k * std::acos(static_cast<long double>(points[i])));
    ASSERT_LE(std::abs(sums[i] - sum), sumChebyshevError(coefficients));
  }
}

TEST_P(VectorLevels, APolynomialProgramComputesItsFormula) {
  const PolynomialModel model{.inputShape = {2},
                              .program = {.steps = {{0.5, 2, 2}, {-1, 2, 2, true}},
                                          .operands = {0, 1, 2, 0, 1, 1},
                                          .weights = {3, -2},
                                          .outputs = {2},
                                          .registers = 3}};
  const Matrix inputs = drawWeights(70, 2, false);
  const Matrix outputs = evaluate(model, inputs);
  for (std::size_t row = 0; row < inputs.rows(); ++row) {
    const double x = inputs(row, 0);
    const double y = inputs(row, 1);
    ASSERT_NEAR(outputs(row, 0), (0.5 + 3 * x - 2 * y) * x + y * y - 1, 1e-14);
  }
}

TEST_P(VectorLevels, AdamWFollowsItsFormula) {
  constexpr double kRate = 0.01;
  constexpr double kDecay = 0.5;
  for (std::size_t size = 1; size < 70; ++size) {
    training::Parameter parameter(1, size);
    parameter.decays = true;
    std::vector<double> expected = draw(size);
    std::ranges::copy(expected, parameter.value.values.begin());
    training::AdamW optimiser({&parameter}, kDecay, kInfinity);
    std::vector<double> means(size);
    std::vector<double> squares(size);
    for (std::size_t step = 1; step <= 3; ++step) {
      const std::vector<double> gradient = draw(size);
      std::ranges::copy(gradient, parameter.gradient.values.begin());
      ASSERT_TRUE(optimiser.step(kRate, step));
      for (std::size_t i = 0; i < size; ++i) {
        means[i] = std::lerp(means[i], gradient[i], 0.1);
        squares[i] = std::lerp(squares[i], gradient[i] * gradient[i], 0.001);
        const double mean = means[i] / (1 - std::pow(0.9, step));
        const double spread = std::sqrt(squares[i] / (1 - std::pow(0.999, step))) + 1e-8;
        expected[i] -= kRate * (kDecay * expected[i] + mean / spread);
        ASSERT_NEAR(parameter.value.values[i], expected[i], 1e-6) << size;
      }
    }
  }
}

TEST_P(VectorLevels, TwoSamplesAreStandardisedToOneAndMinusOne) {
  for (std::size_t size = 1; size < 70; ++size) {
    const Samples samples{.values = drawWeights(2, size, false), .shape = {size}};
    training::Tensor batch;
    training::Standardiser(samples, false).gather(samples.values, everySample(samples), batch);
    for (std::size_t i = 0; i < size; ++i) {
      const float first = samples.values(0, i) > samples.values(1, i) ? 1 : -1;
      ASSERT_FLOAT_EQ(batch.row(0)[i], first) << size;
      ASSERT_FLOAT_EQ(batch.row(1)[i], -first) << size;
    }
  }
}

// This reaches the kernels of the bounds and of the allocation, which have no entry of their own.
TEST_P(VectorLevels, BudgetsHoldAndAgreeWithTheBaseline) {
  for (int trial = 0; trial < 6; ++trial) {
    const Network network =
        randomNetwork(random_, {{5, 53, 21, 30, 3}, trial % 2 == 0, trial % 3 == 0 ? 0.12 : 1});
    const Samples samples = randomSamples(random_, 8, 5);
    const auto allocateAt = [&](VectorLevel level) {
      vectorLevel = level;
      return allocateBudget(network, samples, {.region = {0.05}});
    };
    const Budget baseline = allocateAt(VectorLevel::Baseline);
    const Budget budget = allocateAt(GetParam());
    const Iteration& best = budget.bestIteration();
    EXPECT_NEAR(best.totalDegree.value() / baseline.bestIteration().totalDegree.value(), 1, 1e-6);
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      EXPECT_NEAR(budget.sampleCosts[sample] / baseline.sampleCosts[sample], 1, 1e-9);
      const auto input = randomInput(random_, samples.values.row(sample), budget.options.region);
      ASSERT_LE(largestSampledError(random_, network, input, best.epsilon), best.certifiedError);
    }
  }
}

std::vector<VectorLevel> levelsOfThisProcessor() {
  std::vector levels{VectorLevel::Baseline, VectorLevel::Avx2, VectorLevel::Avx512};
  std::erase_if(levels, [](VectorLevel level) { return level > bestVectorLevel(); });
  return levels;
}

std::string levelName(const testing::TestParamInfo<VectorLevel>& info) {
  return std::array{"Baseline", "Avx2", "Avx512"}.at(static_cast<std::size_t>(info.param));
}

INSTANTIATE_TEST_SUITE_P(ThisProcessor, VectorLevels, testing::ValuesIn(levelsOfThisProcessor()),
                         levelName);

}  // namespace
}  // namespace ligar::test
