#include "core/training/operators/operators.h"

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>
#include <numeric>

#include "core/training/fitting/losses.h"
#include "core/training/operators/rope.h"
#include "core/training/operators/tensor_product.h"

namespace ligar::training {
namespace {

Tensor rowsOf(std::size_t columns, const std::vector<float>& values) {
  Tensor tensor(values.size() / columns, columns);
  tensor.values = values;
  return tensor;
}

Tensor waves(std::size_t rows, std::size_t columns) {
  Tensor tensor(rows, columns);
  for (std::size_t i = 0; i < tensor.values.size(); ++i) tensor.values[i] = std::sin(1.0 + i * i);
  return tensor;
}

Tensor applied(Module& module, const Tensor& input, const Pass& pass = {}) {
  Tensor output;
  module.forward(input, output, pass);
  return output;
}

TEST(PolyNorm, GivesTheKnownDeviationsOnBothSidesOfTheSafeRegion) {
  const ModulePtr norm = polyNormModule({1, 1, 2}, {});
  applied(*norm, rowsOf(2, {7, 1}), {Phase::Train, 1});  // V̄ becomes 9.
  const std::vector<std::pair<float, double>> deviations{
      {0.25, 0.7109}, {0.5, 0.8986}, {1, 1}, {2, 0.8250}, {4, 0.5}, {6, 1.4289}, {10, 10.2774}};
  for (const auto& [v, deviation] : deviations) {
    const float spread = 3 * std::sqrt(v);
    EXPECT_NEAR(applied(*norm, rowsOf(2, {5 + spread, 5 - spread})).values[0], deviation, 1e-4);
    Readings readings;
    norm->read(readings);
    EXPECT_NEAR(readings.norms.at(0).largest, v, 1e-4);
    EXPECT_EQ(readings.norms.at(0).unsafeShare, v > 4 ? 1 : 0);
  }
}

TEST(PolyNorm, PenalisesTheMeanOfVAndItsDistanceFromOne) {
  const Tensor batch = rowsOf(2, {1, -1, 3, -3});  // Variances 1 and 9.
  const ModulePtr mean = polyNormModule({1, 1, 2}, {.meanPenalty = 0.5, .spreadPenalty = 0});
  applied(*mean, batch, {Phase::Train, 0});  // The running V̄ stays at 1.
  EXPECT_NEAR(mean->penalty(), 0.5 * 5, 1e-4);
  const ModulePtr spread = polyNormModule({1, 1, 2}, {.spreadPenalty = 0.5});
  applied(*spread, batch, {Phase::Train, 0});
  EXPECT_NEAR(spread->penalty(), 0.5 * 0.8 * 0.8, 1e-4);
}

TEST(PolyAct, StartsAsXPlusItsFactorTimesTheSquare) {
  const Tensor output = applied(*polyActModule({}), rowsOf(2, {2, -10}));
  EXPECT_FLOAT_EQ(output.values[0], 2.4F);
  EXPECT_NEAR(output.values[1], 0, 1e-6);
}

TEST(Dropout, KeepsTheMeanAndActsOnlyInTraining) {
  const Tensor ones = rowsOf(100, std::vector<float>(10'000, 1));
  const ModulePtr dropout = dropoutModule(0.2, 1);
  EXPECT_EQ(applied(*dropout, ones).values, ones.values);
  const std::vector<float> dropped = applied(*dropout, ones, {Phase::Train, 0, 5}).values;
  EXPECT_NEAR(std::ranges::count(dropped, 0.0F), 2000, 150);
  EXPECT_NEAR(std::accumulate(dropped.begin(), dropped.end(), 0.0), 10'000, 200);
  EXPECT_NE(applied(*dropout, ones, {Phase::Train, 0, 6}).values, dropped);
}

TEST(Rope, MakesProductsDependOnlyOnTheOffsetBetweenTokens) {
  const Grid grid{3, 3, 32};
  Tensor queries(grid.pixels(), grid.channels);
  Tensor keys = queries;
  const Tensor pair = waves(2, grid.channels);
  for (std::size_t token = 0; token < grid.pixels(); ++token) {
    std::ranges::copy(pair.row(0), queries.row(token).begin());
    std::ranges::copy(pair.row(1), keys.row(token).begin());
  }
  Rope(grid).turn(queries.values);
  Rope(grid).turn(keys.values);
  Tensor scores;
  multiply(plain(queries), plain(keys).transpose(), scores);
  EXPECT_NEAR(scores.row(0)[4], scores.row(4)[8], 1e-4);
  EXPECT_NEAR(scores.row(0)[1], scores.row(7)[8], 1e-4);
  EXPECT_GT(std::abs(scores.row(0)[1] - scores.row(0)[0]), 1e-2);
  EXPECT_GT(std::abs(scores.row(0)[3] - scores.row(0)[0]), 1e-2);
}

TEST(CrossEntropy, HandlesLogitsWhoseExponentialsOverflow) {
  Tensor logits(2, 2);
  logits.values = {1000, 0, 1000, 1000};
  Tensor gradient;
  const Score score = crossEntropy(logits, std::vector{1, 0}, gradient);
  EXPECT_NEAR(score.loss, 1000 + std::log(2.0), 1e-4);
  EXPECT_EQ(score.correct, 1U);
  EXPECT_EQ(gradient.values, (std::vector{0.5F, -0.5F, -0.25F, 0.25F}));
}

TEST(CrossEntropy, CountsOverflowedLogitsAsWrong) {
  Tensor gradient;
  const Score score = crossEntropy(rowsOf(2, {std::nanf(""), 0}), std::vector{0}, gradient);
  EXPECT_TRUE(std::isinf(score.loss));
  EXPECT_EQ(score.correct, 0U);
}

TEST(TensorProduct, MatchesPlainSumsAcrossTilesInEveryOrientation) {
  const Tensor tall = waves(131, 5);
  const Tensor flat = waves(5, 260);
  for (const Factor left : {plain(tall), plain(flat).transpose()}) {
    for (const Factor right : {plain(flat), plain(tall).transpose()}) {
      Tensor product;
      multiply(left, right, product);
      ASSERT_EQ(product.rows, left.rows);
      ASSERT_EQ(product.columns, right.columns);
      for (std::size_t i = 0; i < product.values.size(); ++i) {
        double sum = 0;
        for (std::size_t k = 0; k < left.columns; ++k)
          sum += *left.entry(i / product.columns, k) * *right.entry(k, i % product.columns);
        ASSERT_NEAR(product.values[i], sum, 1e-5);
      }
    }
  }
}

}  // namespace
}  // namespace ligar::training
