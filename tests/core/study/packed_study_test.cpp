#include <gtest/gtest.h>

#include "core/bounds/neuron_layout.h"
#include "core/export/npy_writer.h"
#include "core/ligar/coverage.h"
#include "core/study/study_file.h"
#include "core/support/files.h"
#include "tests/support/image_networks.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

/// Every stored value lies a little way from the computed one, on the side of `sign`.
void expectRounded(const LayerValues& stored, const LayerValues& computed, double sign) {
  const std::vector<double> before = flatten(computed);
  const std::vector<double> after = flatten(stored);
  ASSERT_EQ(after.size(), before.size());
  for (std::size_t i = 0; i < before.size(); ++i) {
    const double moved = sign * (after[i] - before[i]);
    ASSERT_TRUE(moved >= 0 && moved <= 1e-6 * std::abs(before[i])) << before[i];
  }
}

TEST(PackedStudy, ALargeRunIsSmallAndStillTrue) {
  const ScratchFolder folder;
  ImageModel model({1, 7, 7}, 1);
  const auto wide = model.apply("Relu", model.convolve(model.image(), 1024, 1));
  writeFile(folder / "wide.onnx",
            model.bytesWith(model.convolve(model.apply("GlobalAveragePool", wide), 2, 1)));
  Random random(1);
  writeFile(folder / "wide.npy", toNpy(randomSamples(random, 2, 49).values));
  Study study;
  study.sources.setFile(InputRole::Network, folder / "wide.onnx", {});
  study.sources.setFile(InputRole::Samples, folder / "wide.npy", {});
  const Inputs inputs = readInputs({study.sources});
  study.sources = inputs.sources;
  const Budget budget = allocateBudget(*inputs.network, *inputs.samples, {});
  study.current = {.sampleCount = 2, .budget = std::make_shared<const Budget>(budget)};
  const std::string text = studyText(study, folder / "wide.ligar");
  EXPECT_LT(text.size(), 28 * inputs.network->neuronCount());

  writeFile(folder / "wide.ligar", text);
  const Study opened = openStudy(folder / "wide.ligar").study;
  const Iteration& computed = reportedIteration(budget);
  const Iteration* stored = opened.current.certifiedIteration();
  ASSERT_NE(stored, nullptr);
  EXPECT_EQ(stored->certifiedError, computed.certifiedError);
  expectRounded(stored->estimate.lower, computed.estimate.lower, -1);
  expectRounded(stored->estimate.upper, computed.estimate.upper, 1);
  expectRounded(stored->estimate.lipschitz, computed.estimate.lipschitz, 1);
  expectRounded(stored->epsilon, computed.epsilon, -1);
  EXPECT_EQ(studyText(opened, folder / "wide.ligar"), text);
}

}  // namespace
}  // namespace ligar::test
