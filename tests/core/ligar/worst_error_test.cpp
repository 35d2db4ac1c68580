#include <gtest/gtest.h>

#include "core/ligar/budget.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

TEST(WorstError, RoundingAtLargePotentialsNeverLiftsItAboveTheCertificate) {
  const auto shifted = [](std::size_t source, double bias) {
    return Affine{{{source, LinearMap::identity(1)}}, {bias}};
  };
  Samples samples{Matrix(2, 1, 1), {1}};
  samples.values(0, 0) = -1;
  for (const ActivationPtr& activation : everyActivation()) {
    for (const double bias : {1e4, 1e7, 1e10, 3e12}) {
      SCOPED_TRACE(std::string(activation->name()) + ' ' + std::to_string(bias));
      const Network network{
          {1}, {{shifted(0, 0), relu()}, {shifted(1, bias), activation}}, shifted(2, 0)};
      const Budget budget = allocateBudget(network, samples, {});
      const double certified = budget.bestIteration().certifiedError.value();
      EXPECT_LE(budget.worstFoundError.value(), certified);
      EXPECT_GT(budget.worstFoundError.value(), 0.9 * certified);
    }
  }
}

}  // namespace
}  // namespace ligar::test
