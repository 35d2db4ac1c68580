// Whole models: their inputs, functions and tails. tests/onnx checks single operators.
#include <google/protobuf/text_format.h>
#include <onnx/onnx_pb.h>

#include "core/numeric/rounding.h"
#include "tests/core/import/tiny_model.h"

namespace ligar::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// A model from protobuf's text form, with a first input "x" of two values and the output "y".
onnx::ModelProto modelOfText(const std::string& nodes, int inputType = onnx::TensorProto::FLOAT) {
  onnx::ModelProto model;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(
      "opset_import { version: 17 } graph { output { name: 'y' } input { name: 'x' type { "
      "tensor_type { elem_type: " +
          std::to_string(inputType) + " shape { dim { dim_value: 1 } dim { dim_value: 2 } } } } }" +
          nodes + "}",
      &model));
  return model;
}

Network networkOf(const onnx::ModelProto& model) {
  return parseNetwork(model.SerializeAsString(), "text.onnx");
}

onnx::FunctionProto& addFunction(onnx::ModelProto& model, const std::string& text) {
  onnx::FunctionProto& function = *model.add_functions();
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(
      "domain: 'own' input: 'a' output: 'b' " + text, &function));
  return function;
}

TEST(OnnxFunctions, NestAndTakeTheirCallersAttributesOrTheirDefaults) {
  onnx::ModelProto model = modelOfText(R"(
      node { domain: 'own' op_type: 'Outer' input: 'x' output: 't' name: 'first' attribute { name: 'by' type: FLOAT f: -3 } }
      node { domain: 'own' op_type: 'Scale' input: 't' output: 'y' })");
  addFunction(model, R"(name: 'Outer'
      node { domain: 'own' op_type: 'Scale' input: 'a' output: 't' attribute { name: 'k' type: FLOAT ref_attr_name: 'by' } }
      node { op_type: 'LeakyRelu' input: 't' output: 'b' name: 'act' attribute { name: 'alpha' type: FLOAT f: 0.5 } })");
  onnx::FunctionProto& scale = addFunction(model, R"(name: 'Scale'
      node { op_type: 'Constant' output: 't' attribute { name: 'value_float' type: FLOAT ref_attr_name: 'k' } }
      node { op_type: 'Mul' input: 'a' input: 't' output: 'b' })");
  onnx::AttributeProto fallback;
  ASSERT_TRUE(
      google::protobuf::TextFormat::ParseFromString("name: 'k' type: FLOAT f: 10", &fallback));
  scale.mutable_unknown_fields()->AddLengthDelimited(11, fallback.SerializeAsString());
  const Network network = networkOf(model);
  EXPECT_THAT(outputsAtCounting(network), ElementsAre(-15, -30));
  EXPECT_EQ(network.layers.at(0).name, "first/act");
}

TEST(OnnxFunctions, OneThatCallsItselfIsRefused) {
  onnx::ModelProto model =
      modelOfText("node { domain: 'own' op_type: 'F' input: 'x' output: 'y' }");
  addFunction(model, "name: 'F' node { domain: 'own' op_type: 'F' input: 'a' output: 'b' }");
  EXPECT_THAT([&] { networkOf(model); }, refuses("own.F", "nested calls"));
}

TEST(OnnxInputs, SeveralAreJoinedInOrder) {
  Tiny m({OnnxBuilder::kBatch, 2});
  m.input("unread", {1, 1});
  const std::string difference = m.node("Sub", {m.input("a", {OnnxBuilder::kBatch, 1}), "x"});
  EXPECT_THAT(m.run(difference), ElementsAre(3, 2));
  EXPECT_THAT(m.read(difference).source.notes, Contains(HasSubstr("into one of 4 values")));
  m.expectRefused(m.node("Gemm", {"x", m.node("Transpose", {m.input("w", {3, 2})})}),
                  "lacks the weights 'w'");
}

TEST(OnnxInputs, IntegersMayNeitherRoundNorWrap) {
  const std::string sum = "node { op_type: 'Add' input: 'x' input: 'x' output: 'y' }";
  EXPECT_THAT(outputsAtCounting(networkOf(modelOfText(sum, onnx::TensorProto::INT64))),
              ElementsAre(2, 4));
  EXPECT_THAT([&] { networkOf(modelOfText(sum, onnx::TensorProto::UINT8)); },
              refuses("Add", "wrap around"));
  const std::string mean =
      "node { op_type: 'Flatten' input: 'x' output: 't' } node { op_type: 'ReduceMean' input: 't' "
      "output: 'y' }";
  EXPECT_THAT([&] { networkOf(modelOfText(mean, onnx::TensorProto::INT32)); },
              refuses("ReduceMean", "rounds"));
}

TEST(OnnxTails, ALinearClassifierGivesItsScoresAndClasses) {
  const Network network = networkOf(modelOfText(R"(
      initializer { name: 'columns' data_type: 7 dims: 2 int64_data: [1, 0] }
      node { domain: 'ai.onnx.ml' op_type: 'ArrayFeatureExtractor' input: ['x', 'columns'] output: 't' }
      node { domain: 'ai.onnx.ml' op_type: 'LinearClassifier' input: 't' output: ['y', 'p']
             attribute { name: 'coefficients' type: FLOATS floats: [1, 10, 2, 20, 3, 30] }
             attribute { name: 'intercepts' type: FLOATS floats: [0, 100, 200] }
             attribute { name: 'post_transform' type: STRING s: 'LOGISTIC' }
             attribute { name: 'classlabels_strings' type: STRINGS strings: ['c', 'a', 'b'] } }
      node { domain: 'ai.onnx.ml' op_type: 'Normalizer' input: 'p' output: 'q' }
      output { name: 'q' })"));
  EXPECT_THAT(outputsAtCounting(network), ElementsAre(12, 124, 236));
  EXPECT_THAT(network.classes, ElementsAre("c", "a", "b"));
}

TEST(OnnxTails, APolynomialModelLosesAClosingSigmoid) {
  Tiny m({1, 2});
  const PolynomialModel model = m.readPolynomial(m.node("Sigmoid", {m.node("Mul", {"x", "x"})}));
  EXPECT_THAT(outputsAtCounting(model), ElementsAre(1, 4));
  EXPECT_THAT(model.source.notes, Contains(HasSubstr("(Sigmoid) is dropped")));
}

TEST(OnnxMasks, NeverRoundTheOtherValuesAway) {
  for (const double mask : {-1e20, double{std::numeric_limits<float>::lowest()}, -kInfinity}) {
    Tiny m({1, 1, 4});
    const std::string padded = m.node("Pad", {"x", m.list({0, 0, 3, 0, 0, 1}), m.number(mask)});
    EXPECT_THAT(
        m.run("MaxPool", {padded}, {{"kernel_shape", Integers{4}}, {"strides", Integers{4}}}),
        ElementsAre(1, 4));
    EXPECT_THAT(m.run("ReduceMax", {m.node("Add", {"x", m.floats({4}, {mask, 0, mask, mask})})}),
                ElementsAre(2));
    EXPECT_THAT(m.run("ReduceMin", {m.node("Sub", {"x", m.floats({4}, {mask, mask, 0, 0})})}),
                ElementsAre(3));
  }
}

TEST(OnnxMasks, AreClippedAndWarnedOfAsInputs) {
  Tiny m({1, 2});
  const std::string masked = m.node("Add", {"x", m.floats({2}, {1e30, 0})});
  EXPECT_THAT(m.run("Clip", {masked, "", m.number(5)}), ElementsAre(5, 2));
  EXPECT_THAT(m.run("Clip", {masked, m.number(3), m.number(5)}), ElementsAre(5, 3));
  const std::string mask = m.node("Mul", {m.input("mask", {1, 2}), m.number(-1e30)});
  EXPECT_THAT(m.read(m.node("ReduceMax", {m.node("Add", {"x", mask})})).source.guesses,
              ElementsAre(HasSubstr("mask that is an input")));
}

TEST(OnnxWeights, MayBeNormalised) {
  Tiny m({1, 2});
  const std::string direction = m.floats({2, 1}, {3, 4});
  const std::string unit = m.node("Div", {direction, m.node("ReduceL2", {direction})});
  EXPECT_THAT(m.run("MatMul", {"x", unit}), isNear({2.2}));
}

TEST(OnnxRefusals, SayWhatToUseInPlaceOfNormsAndGates) {
  Tiny m({1, 2}, 17);
  m.expectRefused(m.node("LayerNormalization", {"x", m.floats({2}, {1, 1})}), "BatchNorm");
  const std::string gate = m.node("Sigmoid", {m.node("ReduceMean", {"x"})});
  m.expectRefused(m.node("Mul", {"x", gate}), "squeeze-and-excite");
}

TEST(OnnxResizing, SaysWhereRuntimesDisagree) {
  Tiny m({1, 1, 3}, 19);
  const auto resized = [&](double scale, const OnnxBuilder::Attributes& attributes) {
    return m.node("Resize", {"x", "", m.floats({3}, {1, 1, scale})}, attributes);
  };
  m.expectRefused(resized(1.1, {{"mode", "linear"}}), "changes no length");
  m.expectRefused(resized(1.5, {{"coordinate_transformation_mode", "align_corners"}}),
                  "align_corners");
  EXPECT_THAT(m.read(resized(2, {})).source.guesses, testing::IsEmpty());
  EXPECT_THAT(m.read(resized(5.0 / 3, {{"nearest_mode", "floor"}})).source.guesses,
              ElementsAre(HasSubstr("rounding")));
}

}  // namespace
}  // namespace ligar::test
