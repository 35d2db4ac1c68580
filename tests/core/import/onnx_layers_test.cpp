#include <cmath>
#include <functional>
#include <numbers>

#include "tests/core/import/tiny_model.h"

namespace ligar::test {
namespace {

using testing::ElementsAre;

/// A short protobuf field, for the nodes that OnnxBuilder does not write.
std::string field(int number, const std::string& bytes) {
  return std::string{static_cast<char>(number << 3 | 2), static_cast<char>(bytes.size())} + bytes;
}

/// Protobuf merges a second graph into the first, so the node comes last. It computes "y".
Values runWithNode(Tiny model, const std::string& node) {
  model.output("y", {});
  return outputsAtCounting(parseNetwork(model.bytes() + field(7, field(1, node)), "tiny.onnx"));
}

TEST(OnnxConvolution, FollowsItsDefinition) {
  Tiny m({1, 4, 5, 6});
  Values weights(72);
  for (std::size_t at = 0; at < weights.size(); ++at) weights[at] = static_cast<int>(at % 7) - 3;
  const Values bias = {1, 2, 3, 4, 5, 6};
  Values wanted;
  for (int at = 0; at < 6 * 3 * 4; ++at) {
    const int output = at / 12;
    wanted.push_back(bias[output]);
    for (int tap = 0; tap < 12; ++tap) {
      const int channel = output / 3 * 2 + tap / 6;
      const int row = at / 4 % 3 * 2 - 1 + tap / 3 % 2;
      const int column = at % 4 + tap % 3 * 2;
      if (row < 0 || column > 5) continue;
      wanted.back() += weights[output * 12 + tap] * (channel * 30 + row * 6 + column + 1);
    }
  }
  EXPECT_EQ(m.run("Conv", {"x", m.floats({6, 2, 2, 3}, weights), m.floats({6}, bias)},
                  {{"group", 2},
                   {"strides", Integers{2, 1}},
                   {"dilations", Integers{1, 2}},
                   {"pads", Integers{1, 0, 0, 2}}}),
            wanted);
}

TEST(OnnxConvolution, PadsAutomaticallyInOneToThreeAxes) {
  Tiny m({1, 1, 3});
  const auto run = [&](const std::string& padding) {
    return m.run("Conv", {"x", m.floats({1, 1, 2}, {10, 1})}, {{"auto_pad", padding}});
  };
  EXPECT_THAT(run("VALID"), ElementsAre(12, 23));
  EXPECT_THAT(run("SAME_UPPER"), ElementsAre(12, 23, 30));
  EXPECT_THAT(run("SAME_LOWER"), ElementsAre(1, 12, 23));
  Tiny cube({1, 1, 2, 2, 2});
  EXPECT_THAT(cube.run("Conv", {"x", cube.floats({1, 1, 2, 1, 2}, {1000, 100, 10, 1})}),
              ElementsAre(1256, 3478));
}

TEST(OnnxConvolution, Transposed) {
  Tiny m({1, 2, 2});
  const std::string weights = m.floats({2, 1, 3}, {1, 2, 3, 10, 0, 0});
  const auto run = [&](OnnxBuilder::Attributes attributes) {
    attributes["strides"] = Integers{2};
    return m.run("ConvTranspose", {"x", weights}, attributes);
  };
  EXPECT_THAT(run({}), ElementsAre(31, 2, 45, 4, 6));
  EXPECT_THAT(run({{"group", 2}}), ElementsAre(1, 2, 5, 4, 6, 30, 0, 40, 0, 0));
  EXPECT_THAT(run({{"pads", Integers{1, 0}}, {"output_padding", Integers{1}}}),
              ElementsAre(2, 45, 4, 6, 0));
  EXPECT_THAT(run({{"auto_pad", "SAME_UPPER"}}), ElementsAre(31, 2, 45, 4));
  EXPECT_THAT(run({{"output_shape", Integers{4}}}), ElementsAre(2, 45, 4, 6));
}

TEST(OnnxPooling, WindowsAndTheirPadding) {
  Tiny m({1, 1, 5});
  OnnxBuilder::Attributes window = {
      {"kernel_shape", Integers{3}}, {"strides", Integers{2}}, {"pads", Integers{1, 0}}};
  EXPECT_THAT(m.run("AveragePool", {"x"}, window), isNear({1.5, 3}));
  window["ceil_mode"] = 1;
  EXPECT_THAT(m.run("AveragePool", {"x"}, window), isNear({1.5, 3, 4.5}));
  EXPECT_THAT(m.run("MaxPool", {"x"}, window), ElementsAre(2, 4, 5));
  EXPECT_THAT(m.run("MaxPool", {m.node("Neg", {"x"})}, window), ElementsAre(-1, -2, -4));
  window["count_include_pad"] = 1;
  EXPECT_THAT(m.run("AveragePool", {"x"}, window), isNear({1, 3, 4.5}));
  window["kernel_shape"] = Integers{2};
  window["pads"] = Integers{1, 1};
  EXPECT_THAT(m.run("MaxPool", {"x"}, window), ElementsAre(1, 3, 5));
}

TEST(OnnxPooling, Reductions) {
  Tiny m({1, 2, 5});
  EXPECT_THAT(m.run("GlobalAveragePool", {"x"}), isNear({3, 8}));
  EXPECT_THAT(m.run("GlobalMaxPool", {"x"}), ElementsAre(5, 10));
  EXPECT_EQ(m.read(m.node("GlobalMaxPool", {"x"})).layers.size(), 3);
  EXPECT_THAT(m.run("ReduceSum", {"x", m.list({1})}), ElementsAre(7, 9, 11, 13, 15));
  EXPECT_THAT(m.run("ReduceMean", {"x"}), isNear({5.5}));
  EXPECT_THAT(m.run("ReduceMin", {"x"}, {{"axes", Integers{-1}}}), ElementsAre(1, 6));
  EXPECT_THAT(
      m.run(m.shapeOf(m.node("ReduceMax", {"x"}, {{"axes", Integers{1}}, {"keepdims", 0}}))),
      ElementsAre(1, 5));
  EXPECT_THAT(m.run("ReduceProd", {m.node("Shape", {"x"})}), ElementsAre(10));
}

TEST(OnnxActivations, PiecewiseLinear) {
  Tiny m({1, 4});
  const std::string z = m.node("Sub", {"x", m.number(3)});
  EXPECT_THAT(m.run("LeakyRelu", {z}, {{"alpha", 0.25}}), ElementsAre(-0.5, -0.25, 0, 1));
  EXPECT_EQ(m.read(m.node("PRelu", {z, m.number(0.5)})).neuronCount(), 4);
  EXPECT_THAT(m.run("PRelu", {z, m.floats({4}, {2, -3, 1, 5})}), ElementsAre(-4, 3, 0, 1));
  EXPECT_THAT(m.run("Abs", {z}), ElementsAre(2, 1, 0, 1));
  EXPECT_THAT(m.run("Clip", {z, m.number(-1), m.number(0.5)}), ElementsAre(-1, -1, 0, 0.5));
  EXPECT_THAT(m.run("Clip", {z, m.number(-1), m.number(INFINITY)}), ElementsAre(-1, -1, 0, 1));
  EXPECT_THAT(m.run("Clip", {z, "", m.number(0)}), ElementsAre(-2, -1, 0, 0));
  EXPECT_THAT(m.run("Clip", {z, m.number(-1e30), m.number(0)}), ElementsAre(-2, -1, 0, 0));
  EXPECT_THAT(m.run("HardSigmoid", {z}, {{"alpha", 0.375}}), ElementsAre(0, 0.125, 0.5, 0.875));
  EXPECT_THAT(m.run("Max", {z, m.node("Neg", {z}), m.number(0.5)}), ElementsAre(2, 1, 0.5, 1));
  EXPECT_THAT(m.run("Min", {m.number(1e30), z, m.number(0)}), ElementsAre(-2, -1, 0, 0));
  EXPECT_THAT(m.run("Mean", {z, "x"}), ElementsAre(-0.5, 0.5, 1.5, 2.5));
}

class OnnxSmooth : public testing::Test {
 protected:
  void expectLayer(const std::string& result, const std::function<double(double)>& function) {
    EXPECT_EQ(m.read(result).neuronCount(), 4);
    EXPECT_THAT(m.run(result), isNear({function(-2), function(-1), function(0), function(1)}));
  }
  std::string mul(const std::string& a, const std::string& b) { return m.node("Mul", {a, b}); }
  std::string onePlus(const std::string& gate, const std::string& operand) {
    return m.node("Add", {m.node(gate, {operand}), m.number(1)});
  }

  Tiny m{{1, 4}, 20};
  std::string z = m.node("Sub", {"x", m.number(3)});
  std::string half = m.number(0.5);
};

TEST_F(OnnxSmooth, SigmoidTanhAndSilu) {
  expectLayer(m.node("Sigmoid", {z}), [](double x) { return 1 / (1 + std::exp(-x)); });
  expectLayer(m.node("Tanh", {z}), [](double x) { return std::tanh(x); });
  expectLayer(mul(m.node("Sigmoid", {z}), z), [](double x) { return x / (1 + std::exp(-x)); });
  expectLayer(mul(z, m.node("Sigmoid", {mul(z, half)})),
              [](double x) { return x / (1 + std::exp(-x / 2)); });
}

TEST_F(OnnxSmooth, GeluInEveryOrder) {
  const auto exact = [](double x) { return x * std::erfc(-x / std::numbers::sqrt2) / 2; };
  expectLayer(m.node("Gelu", {z}), exact);
  const std::string gate = onePlus("Erf", m.node("Div", {z, m.number(std::sqrt(2))}));
  expectLayer(mul(mul(z, gate), half), exact);
  expectLayer(mul(mul(half, z), gate), exact);
  expectLayer(mul(z, mul(gate, half)), exact);
  const std::string erf = m.node("Erf", {mul(m.node("Neg", {z}), m.node("Sqrt", {half}))});
  expectLayer(mul(mul(half, z), m.node("Sub", {m.number(1), erf})), exact);
  m.expectRefused(mul(z, onePlus("Erf", mul(z, m.number(0.7)))), "unsupported operator: Erf");
}

TEST_F(OnnxSmooth, GeluWithSixteenBitConstantsSaysHowFarItIs) {
  const std::string result =
      mul(mul(z, onePlus("Erf", m.node("Div", {z, m.number(1.4140625)}))), half);
  expectLayer(result, [](double x) { return x * std::erfc(-x / std::numbers::sqrt2) / 2; });
  EXPECT_THAT(m.read(result).source.notes,
              testing::Contains(testing::HasSubstr("may differ by up to 3.3e-05")));
}

TEST_F(OnnxSmooth, HardSwishMishAndSoftplusSpelledOut) {
  const auto hard = [](double x) { return x * std::clamp(x + 3, 0.0, 6.0) / 6; };
  expectLayer(mul(z, m.node("HardSigmoid", {z}, {{"alpha", 1.0 / 6}})), hard);
  const std::string clipped =
      m.node("Clip", {m.node("Add", {z, m.number(3)}), m.number(0), m.number(6)});
  expectLayer(mul(z, m.node("Div", {clipped, m.number(6)})), hard);
  const auto soft = [](double x) { return std::log1p(std::exp(x)); };
  const std::string softened = m.node("Softplus", {z});
  expectLayer(mul(z, m.node("Tanh", {softened})), [&](double x) { return x * std::tanh(soft(x)); });
  expectLayer(m.node("Log", {onePlus("Exp", z)}), soft);
  const auto straightAbove = [&](double threshold) {
    return m.node("Where", {m.node("Greater", {z, m.number(threshold)}), z, softened});
  };
  expectLayer(straightAbove(20), soft);
  m.expectRefused(straightAbove(2), "jumps at the threshold 2");
}

TEST_F(OnnxSmooth, GeluInItsTanhForm) {
  const double root = std::sqrt(2 / std::numbers::pi);
  const auto form = [&](double x) {
    return x * (1 + std::tanh(root * (x + 0.044715 * x * x * x))) / 2;
  };
  expectLayer(m.node("Gelu", {z}, {{"approximate", "tanh"}}), form);
  for (const std::string& cube : {m.node("Pow", {z, m.number(3)}), mul(z, mul(z, z))}) {
    const std::string inner = m.node("Add", {z, mul(m.number(0.044715), cube)});
    expectLayer(mul(half, mul(z, onePlus("Tanh", mul(m.number(root), inner)))), form);
  }
}

TEST(OnnxOperators, Copying) {
  Tiny m({1, 3});
  const auto pad = [&](const std::string& mode, std::int64_t before, std::int64_t after) {
    return m.run("Pad", {"x", m.list({0, before, 0, after}), m.number(9)}, {{"mode", mode}});
  };
  EXPECT_THAT(pad("constant", -1, 2), ElementsAre(2, 3, 9, 9));
  EXPECT_THAT(pad("reflect", 2, 1), ElementsAre(3, 2, 1, 2, 3, 2));
  EXPECT_THAT(pad("edge", 1, 1), ElementsAre(1, 1, 2, 3, 3));
  EXPECT_THAT(pad("wrap", 1, 1), ElementsAre(3, 1, 2, 3, 1));
  EXPECT_THAT(m.run("Tile", {"x", m.list({1, 2})}), ElementsAre(1, 2, 3, 1, 2, 3));
  EXPECT_THAT(m.run("Expand", {"x", m.list({2, 1})}), ElementsAre(1, 2, 3, 1, 2, 3));
  const std::string second = m.node("Equal", {m.list({0, 1, 2}), m.list({1})});
  EXPECT_THAT(m.run("Where", {second, m.number(9), "x"}), ElementsAre(1, 9, 3));

  const std::string split = field(4, "Split") + field(2, "first") + field(2, "y") + field(1, "x");
  EXPECT_THAT(runWithNode(Tiny({5}, 18), split), ElementsAre(4, 5));
  Tiny uneven({5});
  const std::string sizes = uneven.list({1, 4});
  EXPECT_THAT(runWithNode(uneven, split + field(1, sizes)), ElementsAre(2, 3, 4, 5));
}

TEST(OnnxOperators, OnConstants) {
  Tiny m;
  const std::string a = m.floats({3}, {-1.5, 0, 4});
  const std::string b = m.number(4);
  EXPECT_THAT(m.run("Range", {m.number(9), b, m.number(-2)}), ElementsAre(9, 7, 5));
  EXPECT_THAT(m.run("Floor", {a}), ElementsAre(-2, 0, 4));
  EXPECT_THAT(m.run("Ceil", {a}), ElementsAre(-1, 0, 4));
  EXPECT_THAT(m.run("Pow", {a, m.node("Sqrt", {b})}), ElementsAre(2.25, 0, 16));
  EXPECT_THAT(m.run("Exp", {m.node("Reciprocal", {b})}), isNear({std::exp(0.25)}));
  EXPECT_THAT(m.run("Mod", {m.list({-7, 7}), m.list({3})}), ElementsAre(2, 1));
  EXPECT_THAT(m.run("Or", {m.node("Less", {a, b}), m.node("Greater", {a, b})}),
              ElementsAre(1, 1, 0));
  EXPECT_THAT(m.run("And", {m.node("LessOrEqual", {a, b}), m.node("GreaterOrEqual", {a, b})}),
              ElementsAre(0, 0, 1));
  EXPECT_THAT(m.run("Not", {m.node("Cast", {a}, {{"to", 9}})}), ElementsAre(0, 1, 0));
  EXPECT_THAT(m.run("CastLike", {a, m.node("Size", {"x"})}), ElementsAre(-1, 0, 4));
  const std::string shape = m.list({2});
  const std::string integerSeven = "\x08\x01\x10\x07\x38\x07";
  const std::string value = field(1, "value") + "\xA0\x01\x04" + field(5, integerSeven);
  EXPECT_THAT(runWithNode(m, field(4, "ConstantOfShape") + field(1, shape) + field(2, "y") +
                                 field(5, value)),
              ElementsAre(7, 7));
  m.expectRefused(m.node("Sin", {m.node("Sqrt", {"x"}, {}, "a")}, {}, "b"),
                  "Sin (node 'b'); Sqrt (node 'a')");
}

TEST(OnnxModels, HugeLayersAreRefused) {
  Tiny m({1, 1, 400, 400});
  const auto zeros = [&](const Integers& shape) {
    return m.node("ConstantOfShape", {m.list(shape)});
  };
  m.expectRefused(m.node("Conv", {"x", zeros({1, 1, 200, 200})}), "limit");
  m.expectRefused(m.node("Conv", {"x", zeros({1000, 1, 1, 1})}), "limit");
  m.expectRefused(m.node("MaxPool", {"x"}, {{"kernel_shape", Integers{9, 9}}}), "limit");
  m.expectRefused(m.node("Pad", {"x", m.list({0, 0, 0, 0, 0, 0, 0, 1 << 20})}), "limit");
  m.expectRefused(m.node("Tile", {"x", m.list({1, 1000, 1, 1})}), "limit");
  m.expectRefused(m.node("Range", {m.number(0), m.number(1e12), m.number(1)}), "limit");
  m.expectRefused(zeros({10'000, 10'000}), "limit");
}

}  // namespace
}  // namespace ligar::test
