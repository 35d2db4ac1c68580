#include "core/export/design_export.h"

#include <cstdlib>
#include <sstream>

#include "core/design/polynomial_network.h"
#include "core/encryption/find_design.h"
#include "core/export/fhe/slot_activation.h"
#include "core/export/npy_writer.h"
#include "core/import/network_file.h"
#include "core/support/files.h"
#include "tests/support/image_networks.h"
#include "tests/support/onnx_interpreter.h"
#include "tests/support/random_network.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Case {
  Network network;
  Samples samples;
  Design design;

  std::string exported(ExportFormat format, const ExportCertificate& certificate = {}) const {
    return exportDesign(network, design, format, certificate);
  }
  Matrix outputs() const { return runPolynomials(network, design, samples.values).outputs; }
};

/// Every fourth is wide and sparse, with samples of three axes.
Case randomCase(int trial, const ActivationPtr& activation = relu()) {
  Random random(700 + trial);
  const bool sparse = trial % 4 == 3;
  NetworkShape shape = sparse ? NetworkShape{{48, 60, 50, 3}, true, 0.06} : randomShape(random);
  shape.activation = activation;
  Case made{randomNetwork(random, shape)};
  made.samples = randomSamples(random, 1 + trial % 6, made.network.inputSize());
  const DesignOptions options{
      .outputTolerance = std::pow(10, uniform(random, -4, -0.5)),
      .composite = {.backend = trial % 3 == 0 ? Backend::OpenFhe : Backend::Lattigo,
                    .form = Form::Classic},
      .scales = Scales::Neuron};
  made.design = findDesign(made.network, made.samples, options).value().design;
  if (sparse) made.network.inputShape = {3, 4, 4};
  return made;
}

/// A series that decays slowly, so that every term counts.
Case seriesCase(int degree) {
  Random random(degree);
  Case made{randomNetwork(random, {.widths = {3, 5, 2}, .activation = sigmoid()}),
            randomSamples(random, 4, 3)};
  LayerDesign layer{{}, std::vector(5, NeuronRole::Polynomial), std::vector(5, 6.0)};
  for (int k = 0; k <= degree; ++k) layer.series.push_back(uniform(random, -1, 1) / (1 + k));
  made.design.layers = {layer};
  return made;
}

/// On a box, so that single polynomials can be lopsided.
Case bestFormCase(int trial) {
  Random random(900 + trial);
  NetworkShape shape = randomShape(random);
  shape.activation = trial % 3 == 2 ? leakyRelu(0.2) : relu();
  Case made{randomNetwork(random, shape)};
  made.samples = randomSamples(random, 5, made.network.inputSize());
  const Samples box =
      samplesFromBoxes({std::vector<Interval>(made.network.inputSize(), {-1, 1})}, {});
  const DesignOptions options{
      .outputTolerance = std::array{1.0, 0.3, 0.1, 1e-4, 1e-5, 1e-7}.at(trial),
      .margin = 1,
      .composite = {trial % 2 == 0 ? Backend::OpenFhe : Backend::Lattigo, 31, Form::Best}};
  made.design = findDesign(made.network, box, options).value().design;
  return made;
}

Case convolutionCase() {
  Random random(800);
  Case made{parseNetwork(smallResNetBytes(2), "small.onnx")};
  made.samples = randomSamples(random, 3, made.network.inputSize());
  made.design = findDesign(made.network, made.samples, {}).value().design;
  return made;
}

std::vector<Case> everyKindOfCase() {
  std::vector<Case> cases = {seriesCase(511), seriesCase(kMaxSeriesDegree), convolutionCase()};
  for (int trial = 0; trial < 24; ++trial) cases.push_back(randomCase(trial));
  for (int trial = 0; trial < 6; ++trial) cases.push_back(bestFormCase(trial));
  for (const ActivationPtr& activation : everyActivation()) {
    for (const int trial : {0, 1, 7}) cases.push_back(randomCase(trial, activation));
  }
  return cases;
}

void expectOnnxMatches(const Case& tested) {
  const OnnxTensor result =
      interpretOnnx(tested.exported(ExportFormat::Onnx), tested.samples.values);
  const Matrix expected = tested.outputs();
  ASSERT_THAT(result.shape, testing::ElementsAre(expected.rows(), expected.columns()));
  for (std::size_t i = 0; i < result.values.size(); ++i) {
    ASSERT_NEAR(result.values[i], expected.data()[i], 1e-9);
  }
  const DesignCost cost = designCost(tested.network, tested.design);
  EXPECT_LE(result.depth, cost.depth);
  EXPECT_LE(result.depthWithConstants, cost.depthWithLinear);
}

TEST(PolynomialOnnx, ComputesThePolynomialNetworkWithinItsDepth) {
  int index = 0;
  for (const Case& tested : everyKindOfCase()) {
    SCOPED_TRACE(index++);
    expectOnnxMatches(tested);
  }
}

TEST(PolynomialOnnx, HandlesSeriesOfAnyDegreeInLinearSize) {
  for (int degree = 1; degree <= 65; ++degree) expectOnnxMatches(seriesCase(degree));
  EXPECT_LT(seriesCase(kMaxSeriesDegree).exported(ExportFormat::Onnx).size(),
            200 * kMaxSeriesDegree);
}

TEST(PolynomialOnnx, HandlesEveryDegreeAndLayersOfOneRole) {
  Case tested = randomCase(5);
  LayerDesign& layer = tested.design.layers.back();
  std::ranges::fill(layer.scales, 100);
  for (const auto role : {NeuronRole::LowerPiece, NeuronRole::UpperPiece, NeuronRole::Polynomial}) {
    std::ranges::fill(layer.roles, role);
    layer.stages.clear();
    expectOnnxMatches(tested);
  }
  layer.stages.emplace_back();
  for (int degree = 1; degree <= kMaxStageDegree; degree += 2) {
    layer.stages[0].insert(layer.stages[0].end(), {0, 0.5 / degree});
    expectOnnxMatches(tested);
  }
}

TEST(PolynomialOnnx, KeepsReplacedNeuronsOutOfThePolynomial) {
  Case tested = randomCase(11);
  for (LayerDesign& layer : tested.design.layers) {
    ASSERT_THAT(layer.roles, testing::Contains(NeuronRole::UpperPiece));
    for (std::size_t i = 0; i < layer.roles.size(); ++i) {
      if (layer.roles[i] != NeuronRole::Polynomial) layer.scales[i] = 1e-300;
    }
  }
  expectOnnxMatches(tested);
}

TEST(PolynomialOnnx, KeepsASparseMapSparse) {
  constexpr std::size_t kWidth = 2000;
  const Network network{
      {kWidth}, {}, {{{0, LinearMap::identity(kWidth)}}, std::vector(kWidth, 0.0)}};
  EXPECT_LT(exportDesign(network, {}, ExportFormat::Onnx).size(), 40 * kWidth);
}

TEST(PolynomialOnnx, StoresAConvolutionsWeightsOnce) {
  ImageModel model({16, 12, 12}, 1);
  const auto result =
      model.convolve(model.image(), 32, 3, {{"pads", OnnxBuilder::Integers{1, 1, 1, 1}}});
  Random random(801);
  Case tested{parseNetwork(model.bytesWith(result), "conv.onnx")};
  tested.samples = randomSamples(random, 2, tested.network.inputSize());
  expectOnnxMatches(tested);
  EXPECT_LT(tested.exported(ExportFormat::Onnx).size(),
            tested.network.output.terms.at(0).weights.nonZeros() / 2);
}

TEST(PolynomialOnnx, GivesTheSameOutputsInOnnxRuntime) {
  const char* python = std::getenv("LIGAR_ONNXRUNTIME_PYTHON");
  if (python == nullptr)
    return skipOutsideCi("LIGAR_ONNXRUNTIME_PYTHON is unset; see tests/README.md");
  const ScratchFolder folder;
  std::ostringstream command;
  command << std::quoted(python) << ' ' << projectFile("tests/fhe/run_onnx.py");
  int index = 0;
  for (const Case& tested : everyKindOfCase()) {
    const std::string stem = folder / std::to_string(index++);
    writeFile(stem + ".onnx", tested.exported(ExportFormat::Onnx));
    writeFile(stem + ".x.npy", toNpy(tested.samples.values));
    writeFile(stem + ".y.npy", toNpy(tested.outputs()));
    command << ' ' << std::quoted(stem);
  }
  EXPECT_EQ(std::system(command.str().c_str()), 0);
}

TEST(SlotActivation, MasksStableNeuronsAndFeedsThemToNoPolynomial) {
  LayerDesign layer{{{0, 1}},
                    {NeuronRole::Polynomial, NeuronRole::LowerPiece, NeuronRole::UpperPiece},
                    {4, 2, 2}};
  const SlotActivation slots = slotActivation(*relu(), layer, Backend::Lattigo);
  EXPECT_THAT(slots.inputFactors, testing::ElementsAre(0.25, 0, 0));
  EXPECT_THAT(slots.linearMask, testing::ElementsAre(0.5, 0, 1));
  EXPECT_THAT(slots.signMask, testing::ElementsAre(0.5, 0, 0));
  layer.stages.clear();
  EXPECT_THAT(slotActivation(*relu(), layer, Backend::Lattigo).inputFactors,
              testing::ElementsAre(0.125, 0, 0));
  layer.roles[0] = NeuronRole::UpperPiece;
  EXPECT_THAT(slotActivation(*relu(), layer, Backend::Lattigo).inputFactors,
              testing::ElementsAre(1, 0, 1));
}

TEST(SlotActivation, StatesTheIntervalOfAMirroredNeuron) {
  const LayerDesign layer{{}, {NeuronRole::Polynomial}, {-8}, {}, {{0.5, 0.25, 0.125}, -0.25}};
  const SlotActivation slots = slotActivation(*relu(), layer, Backend::Lattigo);
  EXPECT_EQ(slots.lowerEnds.at(0), -8);
  EXPECT_NEAR(slots.upperEnds.at(0), 2, 1e-14);
  EXPECT_EQ(slots.scales, slots.upperEnds);
}

TEST(DesignExport, SaysWhereInputsMustBeClamped) {
  for (const auto format : {ExportFormat::Onnx, ExportFormat::OpenFhe, ExportFormat::Lattigo}) {
    Case tested = seriesCase(3);
    EXPECT_THAT(tested.exported(format), Not(HasSubstr("CLAMP")));
    tested.network.inputLimits = {{-1, 1}, {0, 0.5}, {2, 3}};
    EXPECT_THAT(tested.exported(format),
                AllOf(HasSubstr("CLAMP THE INPUTS"), HasSubstr("[-1, 1], [0, 0.5], [2, 3]")));
  }
}

TEST(DesignExport, RefusesASmoothLayerWithoutAPolynomialForEachNeuron) {
  EXPECT_THAT([] { seriesCase(0).exported(ExportFormat::Onnx); }, refuses("layer 1", "constant"));
  Case tested = seriesCase(3);
  tested.design.layers[0].roles[2] = NeuronRole::UpperPiece;
  EXPECT_THAT([&] { tested.exported(ExportFormat::Lattigo); }, refuses("layer 1", "neuron 3"));
}

class SourceExport : public testing::TestWithParam<ExportFormat> {
 protected:
  Case tested = randomCase(11);
};

TEST_P(SourceExport, CoefficientsAndScalesRoundTrip) {
  std::string text = tested.exported(GetParam());
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == '{' || c == '}'; }, ' ');
  std::istringstream words(text);
  std::vector<double> numbers;
  for (std::string word; words >> word;) numbers.push_back(std::strtod(word.c_str(), nullptr));
  const auto holds = [&](const std::vector<double>& run) {
    return std::search(numbers.begin(), numbers.end(), run.begin(), run.end()) != numbers.end();
  };
  for (const LayerDesign& layer : tested.design.layers) {
    ASSERT_FALSE(layer.stages.empty());
    EXPECT_TRUE(holds(layer.scales));
    for (const auto& stage : layer.stages) EXPECT_TRUE(holds(stage));
  }
}

TEST_P(SourceExport, StatesACertificateOnlyIfGivenOne) {
  tested.design.covered = {0, 1, 2, 5, 7, 8};
  EXPECT_THAT(tested.exported(GetParam()), HasSubstr("// NOT CERTIFIED"));
  EXPECT_THAT(tested.exported(GetParam(), {0.0078125, "x.npy"}),
              AllOf(Not(HasSubstr("NOT CERTIFIED")), HasSubstr("more than 0.0078125\n"),
                    HasSubstr("6 samples of \"x.npy\""), HasSubstr("//   0-2, 5, 7-8\n")));
}

TEST_P(SourceExport, NamesStayText) {
  const std::string name = "a\"\nb\xff\\";
  tested.network.source.name = tested.network.layers[0].name = name;
  EXPECT_THAT(tested.exported(GetParam(), {0.1, name}),
              AllOf(HasSubstr(R"("a\042\012b\377\134",)"), Not(HasSubstr("\xff"))));
}

TEST_P(SourceExport, RefusesWhatTheLibraryWouldComputeDifferently) {
  LayerDesign& layer = tested.design.layers[1];
  const auto exporting = [&] { tested.exported(GetParam()); };
  layer.roles[0] = NeuronRole::Polynomial;
  layer.scales[0] = 0;
  EXPECT_THAT(exporting, refuses("layer 2", "unusable scale"));
  layer.stages[0][2] = 0.1;
  EXPECT_THAT(exporting, refuses("layer 2", "not an odd series"));
}

INSTANTIATE_TEST_SUITE_P(Libraries, SourceExport,
                         testing::Values(ExportFormat::OpenFhe, ExportFormat::Lattigo));

}  // namespace
}  // namespace ligar::test
