#include "core/polynomial/remez.h"

#include <gtest/gtest.h>
#include <numbers>

#include "core/numeric/input_error.h"
#include "core/polynomial/error_proof.h"
#include "core/polynomial/exchange.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

/// p − ReLU in long double, by the forward recurrence, which shares nothing with the product's.
long double oracleError(const ChebyshevSeries& series, long double potential) {
  const long double lower = series.range.lower;
  const long double upper = series.range.upper;
  const long double unit = (2 * potential - lower - upper) / (upper - lower);
  long double sum = 0;
  long double current = 1;
  long double previous = unit;
  for (const double coefficient : series.coefficients) {
    sum += coefficient * current;
    previous = std::exchange(current, 2 * unit * current - previous);
  }
  return sum - std::max(potential, 0.0L);
}

long double oracleLargestError(const ChebyshevSeries& series) {
  const Interval range = series.range;
  long double largest = range.contains(0) ? std::abs(oracleError(series, 0)) : 0;
  const int steps = 301 * (series.degree() + 1);
  for (int step = 0; step <= steps; ++step) {
    const long double share = (1 - std::cos(std::numbers::pi_v<long double> * step / steps)) / 2;
    const long double potential = (1 - share) * range.lower + share * range.upper;
    largest = std::max(largest, std::abs(oracleError(series, potential)));
  }
  return largest;
}

void expectTight(Interval range, int degree) {
  const MinimaxFit fit = fitMinimax(*relu(), range, degree);
  SCOPED_TRACE(testing::Message() << range.lower << " to " << range.upper << ", " << degree);
  EXPECT_EQ(fit.series.degree(), degree);
  EXPECT_LE(fit.errorLower, fit.errorUpper);
  // The proof's own factor is 1 + 7.53e-5, so this leaves 1e-6 for the levelling.
  EXPECT_LE(fit.errorUpper, fit.errorLower * (1 + 7.63e-5));
}

TEST(Remez, EnclosesTheKnownErrorsOfTheAbsoluteValue) {
  for (const auto& [degree, scaled] : {std::pair{2, 0.25},
                                       {4, 0.27048359711},
                                       {8, 0.27751782468},
                                       {16, 0.27948883759},
                                       {64, 0.28012658714}})
    for (const int asked : {degree, degree + 1}) {
      const MinimaxFit fit = fitMinimax(*relu(), {-1, 1}, asked);
      EXPECT_LE(2 * degree * fit.errorLower, scaled + 1e-11) << asked;
      EXPECT_GE(2 * degree * fit.errorLower, scaled * (1 - 1e-6)) << asked;
      EXPECT_GE(2 * degree * fit.errorUpper, scaled) << asked;
    }
  EXPECT_NEAR(2000 * fitMinimax(*relu(), {-1, 1}, 1000).errorLower, 0.280169499, 1e-6);
}

TEST(Remez, LevelsOnEveryKindOfRange) {
  for (const Interval range :
       {Interval{-1, 1}, {-2, 7}, {-1, 1e-4}, {-1e-4, 1}, {-1e-280, 2e-280}, {-3e289, 1e289}}) {
    for (int degree = 0; degree <= 64; ++degree) expectTight(range, degree);
    expectTight(range, 500);
  }
  expectTight({-1, 3}, kMaxRemezDegree);
}

TEST(Remez, ProvenBoundsHoldAgainstAnOracle) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const double scale = std::pow(10, uniform(random, -30, 30));
    // Every other range is so lopsided that rounding matters.
    const double ratio = std::pow(10, uniform(random, -1, 1) * (trial % 2 == 0 ? 3 : 18));
    const int degree = static_cast<int>(random() % 50);
    const MinimaxFit fit = fitMinimax(*relu(), {-scale, scale * ratio}, degree);
    EXPECT_LE(oracleLargestError(fit.series), fit.errorUpper) << trial;
    if (trial % 2 != 0) continue;
    expectTight(fit.series.range, degree);
    ASSERT_EQ(fit.alternationPoints.size(), degree + 2);
    long double sign = oracleError(fit.series, fit.alternationPoints.front()) > 0 ? 1 : -1;
    for (const double point : fit.alternationPoints)
      EXPECT_GE(std::exchange(sign, -sign) * oracleError(fit.series, point), fit.errorLower);
  }
}

TEST(ErrorProof, BoundsAnySeriesAndClaimsNoAlternationThatIsAbsent) {
  Random random(2);
  for (int trial = 0; trial < 50; ++trial) {
    ChebyshevSeries series{std::vector<double>(1 + random() % 30),
                           {uniform(random, -3, 0.5), uniform(random, 0.6, 3)}};
    for (double& coefficient : series.coefficients) coefficient = uniform(random, -1, 1);
    const long double sampled = oracleLargestError(series);
    const double proven = proveErrorUpper(*relu(), series);
    EXPECT_LE(sampled, proven);
    EXPECT_LE(proven, sampled * 1.001);
    EXPECT_NEAR(series(0.55) - 0.55, oracleError(series, 0.55), 1e-12);
  }
  EXPECT_EQ(proveErrorLower(*relu(), {{5, 0}}, std::vector{-1.0, 0.0, 1.0}), 0);
}

TEST(Remez, OneSidedRangesAreFittedExactly) {
  EXPECT_EQ(fitMinimax(*relu(), {-3, 0}, 5).errorUpper, 0);
  EXPECT_EQ(fitMinimax(*relu(), {0, 0}, 0).errorUpper, 0);
  const MinimaxFit identity = fitMinimax(*relu(), {1, 5}, 3);
  EXPECT_EQ(identity.series.coefficients, (std::vector<double>{3, 2, 0, 0}));
  EXPECT_LE(identity.errorUpper, 1e-13);
  EXPECT_EQ(fitMinimax(*relu(), {2, 2}, 3).series(2), 2);
  expectTight({1, 5}, 0);
}

TEST(Remez, AnObserverSeesEachStepAndCanStop) {
  std::stop_source source;
  std::vector<RemezStep> steps;
  const MinimaxFit fit =
      fitMinimax(*relu(), {-2, 5}, 30, {source.get_token()}, [&](const RemezStep& step) {
        steps.push_back(step);
        if (steps.size() == 2) source.request_stop();
      });
  EXPECT_TRUE(fit.stopped);
  EXPECT_EQ(fit.errorUpper, kInfinity);
  ASSERT_EQ(steps.size(), 2);
  EXPECT_GT(steps[1].referenceError, steps[0].referenceError);
  for (const double point : steps[1].reference)
    EXPECT_NEAR(std::abs(oracleError(steps[1].series, point)), steps[1].referenceError, 1e-12);
}

TEST(Remez, RefusesUnusableArguments) {
  for (const int degree : {-1, kMaxRemezDegree + 1})
    EXPECT_THROW(fitMinimax(*relu(), {-1, 1}, degree), InputError);
  for (const Interval range : {Interval{1, -1}, {std::nan(""), 1}, {-kInfinity, 1}, {0, 1e-310}})
    EXPECT_THROW(fitMinimax(*relu(), range, 3), InputError);
}

TEST(Exchange, FitsASmoothFunction) {
  // The best error of degree n for 1/(a − t) is (a − √(a² − 1))ⁿ/(a² − 1).
  const RemezStep step = runExchange({[](double t) { return 1 / (2 - t); }, {}}, 6);
  EXPECT_NEAR(step.sampledError / (std::pow(2 - std::sqrt(3), 6) / 3), 1, 1e-6);
}

}  // namespace
}  // namespace ligar::test
