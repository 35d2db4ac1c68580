#include "core/export/npy_writer.h"
#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "core/support/files.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/random_network.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

TEST(NpyWriter, RoundTripsExactly) {
  Random random(1);
  const Matrix values = randomSamples(random, 3, 5).values;
  EXPECT_EQ(parseSamples(toNpy(values), "y.npy").values, values);
}

TEST(OnnxWriter, RoundTripsToSinglePrecision) {
  Random random(2);
  for (int trial = 0; trial < 30; ++trial) {
    Network network = randomNetwork(random, randomShape(random));
    if (trial % 2 == 1) network.inputShape = {1, network.inputSize()};
    const Network copy = parseNetwork(toOnnx(network), "copy.onnx");
    EXPECT_EQ(copy.inputShape, network.inputShape);
    EXPECT_EQ(copy.neuronCount(), network.neuronCount());
    const Matrix inputs = randomSamples(random, 4, network.inputSize()).values;
    const Matrix expected = evaluate(network, inputs);
    const Matrix actual = evaluate(copy, inputs);
    for (std::size_t at = 0; at < expected.values().size(); ++at) {
      EXPECT_NEAR(actual.values()[at], expected.values()[at], 1e-5);
    }
  }
}

TEST(OnnxWriter, WritesEveryActivationAndTheInputLimits) {
  Random random(3);
  for (const ActivationPtr& activation : everyActivation()) {
    SCOPED_TRACE(activation->name());
    Network network = randomNetwork(random, {.widths = {2, 5, 4, 3}, .activation = activation});
    network.inputLimits = {{-0.5, 0.25}, {0, 2}};
    const Matrix inputs = randomSamples(random, 8, 2).values;
    const Matrix actual = evaluate(parseNetwork(toOnnx(network), "copy.onnx"), inputs);
    const Matrix expected = evaluate(network, inputs);
    for (std::size_t at = 0; at < expected.values().size(); ++at) {
      EXPECT_NEAR(actual.values()[at], expected.values()[at], 1e-5);
    }
  }
}

TEST(OutputFile, ReplacesThroughALinkAndLeavesNoDraft) {
  const ScratchFolder folder;
  writeFile(folder / "file", "a longer text");
  std::filesystem::create_symlink("file", folder / "link");
  writeFile(folder / "link", "new");
  EXPECT_EQ(readBytes(folder / "file"), "new");

  std::filesystem::create_directory(folder / "taken");
  EXPECT_THAT([&] { writeFile(folder / "taken", "x"); }, refuses("taken", "cannot be written"));
  EXPECT_THAT([&] { writeFile(folder / "no/file", "x"); }, refuses("no/file", "cannot be written"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 3);
}

}  // namespace
}  // namespace ligar::test
