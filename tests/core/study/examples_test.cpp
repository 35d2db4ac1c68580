#include "core/study/examples.h"

#include <cmath>
#include <gmock/gmock.h>

#include "core/network/evaluation.h"
#include "core/numeric/input_error.h"

namespace ligar {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

double accuracyOn(const Network& network, const Samples& samples) {
  requireMatching(network, samples);
  return accuracy(evaluate(network, samples.values), samples.labels);
}

TEST(Examples, FashionClassifiesCreditedImages) {
  const Example example = loadExample("fashion");
  EXPECT_THAT(example.samples.shape, ElementsAre(28, 28));
  EXPECT_THAT(example.samples.source.notes, Contains(HasSubstr("Zalando")));
  EXPECT_GT(accuracyOn(example.network, example.samples), 0.85);
  EXPECT_GT(accuracyOn(example.network, example.holdout), 0.85);
}

TEST(Examples, SpiralsSeparatesPointsInThePlane) {
  const Example example = loadExample("spirals");
  EXPECT_EQ(example.network.inputSize(), 2U);
  EXPECT_NE(example.samples.source.sha256, example.holdout.source.sha256);
  EXPECT_GT(accuracyOn(example.network, example.samples), 0.98);
  EXPECT_GT(accuracyOn(example.network, example.holdout), 0.98);
}

TEST(Examples, EachIsCertifiedWithItsOwnParameters) {
  for (const std::string& name : exampleNames()) {
    const Example example = loadExample(name);
    const Budget budget = allocateBudget(example.network, example.samples, example.options);
    EXPECT_TRUE(budget.certified()) << name;
    EXPECT_EQ(budget.stopReason, StopReason::Converged) << name;
    EXPECT_EQ(budget.covered.size(), example.samples.size()) << name;
  }
}

TEST(Examples, SpiralsNeedsDegreesUnder100) {
  const Example example = loadExample("spirals");
  const Network& network = example.network;
  const Budget budget = allocateBudget(network, example.samples, example.options);
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron)
      EXPECT_LT(estimatedDegree(network, budget.bestIteration(), layer, neuron), 100);
  }
}

TEST(Examples, SpiralsToleranceCannotChangeASamplesClass) {
  const Example example = loadExample("spirals");
  const Matrix logits = evaluate(example.network, example.samples.values);
  for (std::size_t i = 0; i < logits.rows(); ++i)
    EXPECT_GT(std::abs(logits(i, 0) - logits(i, 1)), 2 * example.options.outputTolerance);
}

TEST(Examples, AnUnknownNameListsTheKnownOnes) {
  EXPECT_THAT([] { loadExample("digits"); },
              testing::ThrowsMessage<InputError>(HasSubstr("fashion, fashion-tuned, spirals")));
}

}  // namespace
}  // namespace ligar
