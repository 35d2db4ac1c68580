#include <cmath>

#include "core/export/npy_writer.h"
#include "core/import/network_file.h"
#include "core/support/files.h"
#include "core/support/limits.h"
#include "tests/core/import/tiny_model.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

using testing::ElementsAre;

TEST(OnnxOperators, Arithmetic) {
  Tiny m;
  const std::string row = m.floats({3}, {1, 2, 4});
  EXPECT_THAT(m.run("Add", {row, "x"}), ElementsAre(2, 4, 7, 5, 7, 10));
  EXPECT_THAT(m.run("Sub", {row, "x"}), ElementsAre(0, 0, 1, -3, -3, -2));
  EXPECT_THAT(m.run("Mul", {m.floats({2, 1}, {2, -1}), "x"}), ElementsAre(2, 4, 6, -4, -5, -6));
  EXPECT_THAT(m.run("Div", {"x", row}), ElementsAre(1, 1, 0.75, 4, 2.5, 1.5));
  EXPECT_THAT(m.run("Div", {m.list({7}), m.list({2})}), ElementsAre(3));
  EXPECT_THAT(m.run("Neg", {m.node("Dropout", {"x"})}), ElementsAre(-1, -2, -3, -4, -5, -6));
  EXPECT_THAT(m.run("Sum", {"x", row, "x"}), ElementsAre(3, 6, 10, 9, 12, 16));
  EXPECT_THAT(m.run("Relu", {m.node("Sub", {row, "x"})}), ElementsAre(0, 0, 1, 0, 0, 0));
  EXPECT_THAT(m.run("BatchNormalization",
                    {"x", row, m.floats({3}, {0, 0, 10}), row, m.floats({3}, {3, 3, 15})},
                    {{"epsilon", 1.0}}),
              ElementsAre(0, 0, 9, 1.5, 3, 12));
}

TEST(OnnxOperators, OldOpsetsUseAttributes) {
  Tiny m({2, 3}, 6);
  EXPECT_THAT(m.run("Add", {"x", m.floats({2}, {10, 20})}, {{"broadcast", 1}, {"axis", 0}}),
              ElementsAre(11, 12, 13, 24, 25, 26));
  EXPECT_THAT(m.run("Slice", {"x"}, {{"starts", Integers{1, 1}}, {"ends", Integers{2, 9}}}),
              ElementsAre(5, 6));
  EXPECT_THAT(m.run(m.shapeOf(m.node("Unsqueeze", {"x"}, {{"axes", Integers{1}}}))),
              ElementsAre(2, 1, 3));
}

TEST(OnnxOperators, Products) {
  Tiny m;
  EXPECT_THAT(m.run("MatMul", {"x", m.floats({3}, {1, 0, 2})}), ElementsAre(7, 16));
  EXPECT_THAT(m.run("MatMul", {m.floats({2, 1, 2}, {1, 1, 0, 2}), "x"}),
              ElementsAre(5, 7, 9, 8, 10, 12));
  EXPECT_THAT(m.run("Gemm", {"x", m.floats({1, 2}, {1, 10}), m.floats({}, {4})},
                    {{"transA", 1}, {"transB", 1}, {"alpha", 2.0}, {"beta", 0.5}}),
              ElementsAre(84, 106, 128));
}

TEST(OnnxOperators, Shapes) {
  Tiny m;
  EXPECT_THAT(m.run(m.shapeOf(m.node("Reshape", {"x", m.list({0, 1, -1})}))), ElementsAre(2, 1, 3));
  EXPECT_THAT(m.run(m.shapeOf(m.node("Flatten", {"x"}, {{"axis", 2}}))), ElementsAre(6, 1));
  const std::string padded = m.node("Unsqueeze", {"x", m.list({-1, 0})});
  EXPECT_THAT(m.run(m.shapeOf(padded)), ElementsAre(1, 2, 3, 1));
  EXPECT_THAT(m.run(m.shapeOf(m.node("Squeeze", {padded}))), ElementsAre(2, 3));
  EXPECT_THAT(m.run(m.shapeOf(m.node("Squeeze", {padded, m.list({0})}))), ElementsAre(2, 3, 1));
}

TEST(OnnxOperators, Selection) {
  Tiny m;
  EXPECT_THAT(m.run("Transpose", {"x"}), ElementsAre(1, 4, 2, 5, 3, 6));
  EXPECT_THAT(m.run("Gather", {"x", m.list({-1, 0})}, {{"axis", 1}}), ElementsAre(3, 1, 6, 4));
  EXPECT_THAT(m.run("Slice", {"x", m.list({-1}), m.list({INT64_MIN}), m.list({1}), m.list({-2})}),
              ElementsAre(3, 1, 6, 4));
  EXPECT_THAT(m.run("Concat", {"x", m.floats({2, 1}, {8, 9})}, {{"axis", -1}}),
              ElementsAre(1, 2, 3, 8, 4, 5, 6, 9));
}

TEST(OnnxModels, OnlyAClosingSoftmaxIsDropped) {
  Tiny m({OnnxBuilder::kBatch, 2});
  const std::string softmax = m.node("Softmax", {"x"});
  EXPECT_THAT(m.run("ArgMax", {softmax}), ElementsAre(1, 2));
  EXPECT_THAT(m.read(softmax).source.notes, ElementsAre(testing::HasSubstr("Softmax")));
  EXPECT_THAT(m.read(softmax).inputShape, ElementsAre(2));
  m.expectRefused(m.node("Neg", {softmax}), "unsupported operator: Softmax");
}

TEST(OnnxModels, AllUnsupportedOperatorsAreNamed) {
  Tiny m;
  m.expectRefused(m.node("Sin", {m.node("Cos", {m.node("Sin", {"x"}, {}, "a")}, {}, "b")}, {}, "c"),
                  "Cos (node 'b'); Sin (nodes 'a', 'c')");
}

TEST(OnnxModels, BadNodesAreNamed) {
  Tiny m;
  m.expectRefused(m.node("Mul", {"x", "x"}, {}, "square"), "'square': both factors");
  m.expectRefused(m.node("Add", {"x", m.floats({}, {NAN})}), "NaN");
  m.expectRefused(m.node("Add", {"x", m.floats({2}, {1, 2})}), "do not broadcast");
  m.expectRefused(m.node("Add", {"x", "nothing"}), "'nothing'");
  m.expectRefused(m.node("Add", {"x"}), "input 1 is missing");
  m.expectRefused(m.node("Div", {"x", m.floats({}, {0})}), "zero");
  m.expectRefused(m.node("MatMul", {"x", m.floats({2}, {1, 2})}), "cannot be multiplied");
  m.expectRefused(m.node("Reshape", {"x", m.list({4, -1})}), "cannot become");
  m.expectRefused(m.node("Gather", {"x", m.list({2})}), "index 2");
  m.expectRefused(m.node("Cast", {"x"}, {{"to", 7}}), "rounds");
  Tiny({1, OnnxBuilder::kBatch}).expectRefused("x", "axis 1 has no fixed length");
}

TEST(OnnxModels, LimitsHold) {
  Tiny m;
  m.expectRefused(m.node("Add", {"x", m.floats({10'000, 10'000}, {1})}), "needs 400000000 bytes");
  m.expectRefused(m.node("Add", {"x", m.floats({1LL << 32, 1LL << 32}, {})}), "limit");
  Tiny({1, 100'000, 100'000}).expectRefused("x", "limit");
  for (std::size_t count = 0; count < limits::kNodes; ++count) m.node("Identity", {"x"});
  m.expectRefused("x", "100000 nodes");
}

TEST(OnnxModels, DamagedAndWrongFilesAreRefused) {
  Tiny m;
  m.output(m.node("Relu", {"x"}), {2, 3});
  const std::string whole = m.bytes();
  for (std::size_t size = 2; size < whole.size(); ++size) {
    EXPECT_THAT([&] { parseNetwork(whole.substr(0, size), "m.onnx"); }, refuses("m.onnx", "trunc"));
  }
  EXPECT_THAT([] { parseNetwork("", "m.onnx"); }, refuses("m.onnx", "empty"));
  EXPECT_THAT([] { parseNetwork("some text", "m.onnx"); }, refuses("m.onnx", "not an ONNX"));
  EXPECT_THAT([] { parseNetwork(toNpy(Matrix(1, 1)), "x.npy"); }, refuses("x.npy", "samples"));
}

using ExternalWeights = SharedDataTest;

TEST_F(ExternalWeights, AreReadOnlyFromTheModelsFolder) {
  const std::string name = "gen_torch_relu_extdata.onnx.data";
  std::string model = readBytes(sharedData("networks/gen_torch_relu_extdata.onnx"));
  const ScratchFolder folder;
  const auto inner = folder / "inner";
  std::filesystem::create_directory(inner);
  writeFile(folder / name.substr(3), readBytes(sharedData("networks/" + name)));
  writeFile(inner / "m.onnx", model);
  const auto read = [&] { readNetwork(inner / "m.onnx"); };

  EXPECT_THAT([&] { parseNetwork(model, "m.onnx"); }, refuses(name, "from a folder"));
  EXPECT_THAT(read, refuses(name, "cannot be read"));
  std::filesystem::create_symlink(folder / name.substr(3), inner / name);
  EXPECT_THAT(read, refuses(name, "outside"));
  std::filesystem::remove(inner / name);
  writeFile(inner / name, "short");
  EXPECT_THAT(read, refuses(name, "truncated"));

  for (auto at = model.find(name); at != std::string::npos; at = model.find(name)) {
    model.replace(at, 3, "../");
  }
  writeFile(inner / "m.onnx", model);
  EXPECT_THAT(read, refuses("../", "outside"));
}

}  // namespace
}  // namespace ligar::test
