// The written file must compute what was trained. Another reader and another evaluator check that.
#include <cmath>
#include <gmock/gmock.h>

#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/study/examples.h"
#include "core/training/fitting/trainer.h"
#include "tests/support/shared_data.h"

namespace ligar::training {
namespace {

Samples noise(const std::vector<std::size_t>& shape, std::size_t size) {
  Samples samples{Matrix(24, size), shape, {}, {"noise.npy"}};
  for (std::size_t i = 0; i < 24 * size; ++i) samples.values.data()[i] = 3 + std::sin(1.0 * i * i);
  for (int i = 0; i < 24; ++i) samples.labels.push_back(i % 3);
  return samples;
}

double lossOfFile(const TrainingResult& result, const Samples& test) {
  const std::string& onnx = result.model.onnx;
  const Matrix logits = result.model.levels ? evaluate(parsePolynomialModel(onnx, "m"), test.values)
                                            : evaluate(parseNetwork(onnx, "m"), test.values);
  double loss = 0;
  for (std::size_t i = 0; i < test.size(); ++i) {
    double sum = 0;
    for (const double logit : logits.row(i)) sum += std::exp(logit);
    loss += std::log(sum) - logits(i, test.labels[i]);
  }
  return loss / test.size();
}

void expectFileMatches(const ModelOptions& model, const Samples& samples) {
  const TrainingResult result = train(samples, samples, {model, 4, 8, 0.01});
  ASSERT_EQ(result.outcome, Outcome::Finished);
  EXPECT_NEAR(lossOfFile(result, samples), result.checkpoint.epochs.back().test.loss, 1e-5);
}

TEST(WrittenModel, ComputesWhatWasTrainedOnImagesOfAnyLayout) {
  for (const Samples& images :
       {noise({2, 7, 6}, 84), noise({6, 9, 3}, 162), noise({5, 8}, 40), noise({36}, 36)}) {
    for (const char* name : {"relu-mlp", "relu-cnn", "uld-mlp", "uld-cnn", "uld-vit"}) {
      SCOPED_TRACE(std::string(name) + " on " + std::to_string(images.values.columns()));
      expectFileMatches({name, name == std::string("uld-vit") ? 16 : 4, 2}, images);
    }
  }
}

TEST(WrittenModel, ComputesWhatWasTrainedWithEverySetting) {
  for (const char* name : {"uld-mlp", "uld-cnn", "uld-vit"}) {
    SCOPED_TRACE(name);
    expectFileMatches({name, 8, 3, 0.2, {.k = 3, .degree = 3, .factors = {1, 1, 0.2, 0.1}}},
                      noise({6, 6}, 36));
    expectFileMatches({name, 8, 1, 0, {.normAxis = NormAxis::Batch}}, noise({6, 6}, 36));
  }
}

TEST(WrittenModel, HasNoOperatorDeeperThanThree) {
  struct Expected {
    const char* model;
    int degree;
    int depth;
    int levels;
  };
  // A norm has depth 3 and 4 levels, an activation 1 or 2 and 2, and attention 2 and 2.
  for (const Expected expected : {Expected{"uld-mlp", 2, 8, 12}, Expected{"uld-mlp", 3, 10, 12},
                                  Expected{"uld-cnn", 2, 24, 36}, Expected{"uld-vit", 2, 21, 28}}) {
    SCOPED_TRACE(expected.model);
    const Samples images = noise({6, 6}, 36);
    const TrainingResult result =
        train(images, images, {{expected.model, 8, 2, 0, {.degree = expected.degree}}, 1});
    const PolynomialModel model = parsePolynomialModel(result.model.onnx, "m");
    EXPECT_EQ(model.depth, expected.depth);
    EXPECT_EQ(result.model.levels, expected.levels);
    EXPECT_EQ(std::ranges::max(model.operators, {}, &OperatorCost::depth).depth, 3);
  }
}

TEST(CheckpointFile, OfVersionOneStillGivesItsModelAndTrainsOn) {
  for (const char* name : {"uld-mlp", "uld-cnn", "uld-vit"}) {
    SCOPED_TRACE(name);
    const Example example = loadExample(name == std::string("uld-mlp") ? "spirals" : "fashion");
    Checkpoint checkpoint = readCheckpoint(test::projectFile("tests/fixtures/checkpoint-1") /
                                           (name + std::string(".checkpoint")));
    const Epoch recorded = checkpoint.epochs.back();
    EXPECT_NEAR(lossOfFile(resume(example.samples, example.holdout, checkpoint), example.holdout),
                recorded.test.loss, 1e-4);
    ++checkpoint.options.epochs;
    EXPECT_LT(
        resume(example.samples, example.holdout, checkpoint).checkpoint.epochs.back().training.loss,
        checkpoint.epochs.front().training.loss);
  }
}

}  // namespace
}  // namespace ligar::training
