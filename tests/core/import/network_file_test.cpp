#include "core/import/input_normalisation.h"
#include "tests/core/import/tiny_model.h"

namespace ligar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Nnet, ClampsAndScales) {
  const Network network = parseNetwork(kTinyNnet, "any name");
  // The inputs become (1, 0.5) and (2, −1), and the neurons (3, 0) and (1, 3).
  EXPECT_THAT(outputsAt(network, {3, 2}), ElementsAre(135));
  EXPECT_THAT(outputsAt(network, {50, -50}), ElementsAre(175));
}

TEST(Nnet, ReadsLooselyWrittenFiles) {
  const Network network = parseNetwork(
      "\xEF\xBB\xBF// note\r\n1, 2, 1, 2 \r\n\r\n2 1 1\r\n0\r\n0\r\n0\r\n0\r\n0\r\n+2\t3\r\n1",
      "n");
  EXPECT_THAT(outputsAt(network, {-100, 10}), ElementsAre(-169));
}

TEST(Nnet, NamesWhatIsWrong) {
  const auto expectRefused = [](const std::string& text, const std::string& cause) {
    EXPECT_THAT([&] { parseNetwork(text, "n.NNET"); }, refuses("n.NNET", cause));
  };
  const std::string header = "1,2,1,2\n2,1\n0\n0\n0\n0\n0\n";
  expectRefused(header + "1,2\n", "truncated");
  expectRefused(header + "1,2,3\n1\n", "line 8: expected 2 values");
  expectRefused(header + "1,x\n1\n", "'x' is not a number");
  expectRefused(header + "1,inf\n1\n", "infinite");
  expectRefused(header + "1,2\n1\n1\n", "after the last layer");
  expectRefused("1,2,1,2\n3,1\n0\n", "do not agree");
  expectRefused("1,90000,90000,90000\n90000,90000\n0\n", "limit");
}

TEST(NetworkFile, OtherFrameworksGetTheirExportLines) {
  EXPECT_THAT([] { parseNetwork("PK\3\4", "m.PTH"); }, refuses("m.PTH", "torch.onnx.export"));
  EXPECT_THAT([] { parseNetwork("PK\3\4", "m.keras"); }, refuses("m.keras", "model.export"));
  EXPECT_THAT([] { parseNetwork("\x80\4", "m.pkl"); }, refuses("m.pkl", "skl2onnx"));
  EXPECT_THAT([] { parseNetwork("\x08\1", "m.safetensors"); }, refuses("m.safe", "load_file"));
}

Network normalisedIdentity(const Integers& shape, const Values& mean, const Values& deviation) {
  return withNormalisedInput(Tiny(shape).read("x"), mean, deviation);
}

TEST(InputNormalisation, FindsTheChannels) {
  const auto run = [](const Integers& shape, const Values& mean, const Values& deviation) {
    return outputsAtCounting(normalisedIdentity(shape, mean, deviation));
  };
  EXPECT_THAT(run({1, 3}, {1}, {2}), ElementsAre(0, 0.5, 1));
  EXPECT_THAT(run({1, 3}, {}, {1, 4, 2}), ElementsAre(1, 0.5, 1.5));
  EXPECT_THAT(run({1, 2, 1, 3}, {1, 4}, {}), ElementsAre(0, 1, 2, 0, 1, 2));
  EXPECT_THAT(run({1, 3, 1, 2}, {1, 4}, {}), ElementsAre(0, -2, 2, 0, 4, 2));
  EXPECT_THAT(run({1, 8}, {1, 5}, {}), ElementsAre(0, 1, 2, 3, 0, 1, 2, 3));
  EXPECT_THAT(normalisedIdentity({1, 8}, {1, 5}, {}).source.notes, ElementsAre(HasSubstr("flat")));
  EXPECT_THAT([&] { run({1, 2, 3, 2}, {1, 2}, {}); }, refuses("tiny", "first or its last"));
  EXPECT_THAT([&] { run({1, 6}, {1, 2}, {}); }, refuses("tiny", "has 2 values"));
  EXPECT_THAT([&] { run({1, 6}, {}, {0}); }, refuses("tiny", "above 0"));
}

TEST(InputNormalisation, MovesTheInputLimits) {
  const Network network = withNormalisedInput(parseNetwork(kTinyNnet, "n"), Values{1}, Values{2});
  EXPECT_THAT(network.inputLimits, ElementsAre(Interval{1, 11}, Interval{-7, 9}));
  EXPECT_THAT(outputsAt(network, {7, 5}), ElementsAre(135));
}

}  // namespace
}  // namespace ligar::test
