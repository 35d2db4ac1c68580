#include "core/training/fitting/comparison.h"

#include <gmock/gmock.h>

#include "core/design/polynomial_network.h"
#include "core/encryption/find_design.h"
#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/study/examples.h"
#include "tests/support/refusal.h"

namespace ligar::training {
namespace {

class ComparisonTest : public testing::Test {
 protected:
  TrainingResult trained(const std::string& model) const {
    return train(
        spirals.samples, spirals.holdout,
        {.model = {model, 24, 2}, .epochs = 20, .batchSize = 32, .learningRate = 0.02, .seed = 3});
  }
  Comparison compare(const TrainingResult& uld, const JobControl& control = {},
                     const std::function<void(const Comparison&)>& partial = {}) const {
    return compareWithLigar(spirals.samples, spirals.holdout, uld, control, partial);
  }

  Example spirals = loadExample("spirals");
};

TEST_F(ComparisonTest, SetsTheModelAgainstEverDeeperDesignsOfItsReluTwin) {
  const TrainingResult uld = trained("uld-mlp");
  const Comparison comparison = compare(uld);
  EXPECT_TRUE(comparison.finished);
  EXPECT_EQ(comparison.levels, uld.model.levels);
  EXPECT_EQ(comparison.accuracy, uld.checkpoint.epochs.back().test.accuracy);
  EXPECT_TRUE(comparison.sameShape);
  EXPECT_EQ(comparison.reluAccuracy, trained("relu-mlp").checkpoint.epochs.back().test.accuracy);

  const std::vector<ComparedDesign>& designs = comparison.designs;
  ASSERT_GE(designs.size(), 4);
  for (std::size_t index = 1; index < designs.size(); ++index) {
    EXPECT_GT(designs[index].levels, designs[index - 1].levels);
    EXPECT_LT(designs[index].tolerance, designs[index - 1].tolerance);
  }
  EXPECT_NEAR(designs.back().accuracy, comparison.reluAccuracy.value(), 0.01);
  EXPECT_LT(designs.front().accuracy, designs.back().accuracy - 0.1);
}

TEST_F(ComparisonTest, EscapedSamplesCountAsWhatTheyGive) {
  const TrainingResult relu = trained("relu-mlp");
  for (std::size_t row = 0; row < 100; ++row)
    for (double& value : spirals.holdout.values.row(row)) value *= 1000;
  const Comparison comparison = compare(relu);
  EXPECT_EQ(comparison.levels, std::nullopt);
  ASSERT_FALSE(comparison.designs.empty());
  const ComparedDesign& deepest = comparison.designs.back();
  EXPECT_EQ(deepest.escaped, 100);

  const Network network = parseNetwork(relu.model.onnx, "relu");
  const Design design = findDesign(network, spirals.samples.first(comparison.certifiedSamples),
                                   {.outputTolerance = deepest.tolerance})
                            .value()
                            .design;
  EXPECT_EQ(deepest.levels, designCost(network, design).depth);
  EXPECT_EQ(deepest.accuracy,
            accuracy(runPolynomials(network, design, spirals.holdout.values).outputs,
                     spirals.holdout.labels));
  EXPECT_LT(deepest.accuracy, comparison.reluAccuracy.value());
}

TEST_F(ComparisonTest, StoppingKeepsThePartialResult) {
  const TrainingResult uld = trained("uld-mlp");
  for (const std::size_t wanted : {1, 3}) {
    std::stop_source source;
    std::vector<Comparison> partials;
    const Comparison result = compare(uld, {source.get_token()}, [&](const Comparison& partial) {
      partials.push_back(partial);
      if (partials.size() == wanted) source.request_stop();
    });
    EXPECT_FALSE(result.finished);
    EXPECT_EQ(result, partials.back());
    EXPECT_EQ(result.reluAccuracy.has_value(), wanted == 3);
    EXPECT_EQ(result.designs.size(), wanted == 3 ? 1 : 0);
  }
}

TEST_F(ComparisonTest, OtherShapesMeetTheDefaultMlp) {
  const TrainingResult cnn{
      .checkpoint = {.options = {.model = {"uld-cnn", 4, 1}}, .epochs = {Epoch{}}}};
  std::stop_source source;
  source.request_stop();
  const Comparison comparison = compare(cnn, {source.get_token()});
  EXPECT_FALSE(comparison.sameShape);
  EXPECT_EQ(comparison.reluModel, ModelOptions{"relu-mlp"}.withDefaults());
}

TEST_F(ComparisonTest, RefusesAnUnfinishedModel) {
  EXPECT_THAT([&] { compare({.outcome = Outcome::Stopped}); },
              test::refuses("model", "finished training"));
}

}  // namespace
}  // namespace ligar::training
