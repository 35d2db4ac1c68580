#include <cmath>
#include <map>
#include <set>

#include "core/design/search_effort.h"
#include "core/encryption/admission.h"
#include "core/encryption/engine.h"
#include "core/import/network_file.h"
#include "core/support/files.h"
#include "tests/core/encryption/boxed_design.h"
#include "tests/core/encryption/clear_slots.h"
#include "tests/support/image_networks.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

using namespace encryption;

Schedule expectSameOnClearSlots(const BoxedDesign& boxed, int logRing, Random& random) {
  Schedule schedule = boxed.plan(toyRing(logRing), 3);
  // Clear slots have no noise, and so need no room for it.
  schedule.parameters.logScale = 60;
  const Matrix inputs = boxed.inputs(random, std::min<std::size_t>(schedule.batch, 3));
  EXPECT_LT(largestDifference(runOnClearSlots(schedule, inputs), boxed.outputs(inputs)), 1e-8);
  EXPECT_FALSE(checkInputs(schedule.circuit, inputs));
  EXPECT_LE(schedule.circuit.depth(),
            designCost(boxed.network, boxed.found.design).depthWithLinear);
  return schedule;
}

TEST(Schedules, ComputeThePolynomialsOfRandomNetworks) {
  Random random(1);
  const std::vector<ActivationPtr> activations{relu(), leakyRelu(0.3), relu(), leakyRelu(-1),
                                               gelu()};
  std::set<Operation> seen;
  for (std::size_t trial = 0; trial < 45; ++trial) {
    SCOPED_TRACE(trial);
    NetworkShape shape = randomShape(random);
    if (trial % 6 == 5) shape.widths.insert(shape.widths.begin() + 1, {3, 5, 4});
    shape.activation = activations[trial % activations.size()];
    Network network = randomNetwork(random, shape);
    // Some neurons are then stable, on either side.
    for (Layer& layer : network.layers) layer.potential.bias[0] += trial % 4 == 0 ? -20 : 20;
    const BoxedDesign boxed(network,
                            {.errorLimit = 10,
                             .outputTolerance = std::array{30.0, 0.3, 1e-3}[trial % 3],
                             .composite = {.form = trial % 2 == 0 ? Form::Classic : Form::Best}});
    ASSERT_TRUE(boxed.found.verdict.holds);
    const Schedule schedule = expectSameOnClearSlots(boxed, trial % 4 < 2 ? 5 : 7, random);
    for (const Node& node : schedule.circuit.nodes) seen.insert(node.operation);
  }
  EXPECT_THAT(seen, testing::SizeIs(optionNames(Operation()).size()));
}

TEST(Schedules, SpreadConvolutionsAndPoolingOverSeveralCiphertexts) {
  Random random(2);
  ImageModel pooled({1, 6, 6}, 3);
  const auto features = pooled.apply("Relu", pooled.convolve(pooled.image(), 2, 3));
  const OnnxBuilder::Integers two{2, 2};
  const auto maxima = pooled.apply("MaxPool", features, {{"kernel_shape", two}, {"strides", two}});
  for (const std::string& bytes : {smallResNetBytes(1), pooled.bytesWith(maxima)}) {
    const BoxedDesign boxed(parseNetwork(bytes, "images.onnx"), {.outputTolerance = 0.1});
    ASSERT_TRUE(boxed.found.verdict.holds);
    EXPECT_GT(expectSameOnClearSlots(boxed, 5, random).packings[1].blocks, 1U);
    EXPECT_GT(expectSameOnClearSlots(boxed, 10, random).batch, 1U);
  }
}

TEST(Schedules, ComputePolynomialModels) {
  Random random(3);
  OnnxBuilder attention;
  const std::string x = attention.input("x", {1, 3, 3});
  const std::string scores = attention.node("MatMul", {x, x});
  attention.output(attention.node("Add", {attention.node("MatMul", {scores, x}), x}), {1, 3, 3});
  for (const std::string& bytes :
       {readBytes(projectFile("tests/fixtures/inputs/uld-mlp.onnx")), attention.bytes()}) {
    const PolynomialModel model = parsePolynomialModel(bytes, "model.onnx");
    const Matrix inputs = randomSamples(random, 2, model.inputSize()).values;
    const Schedule schedule = planSchedule(circuitOf(model, inputs), {{}, 2, toyRing(9)}).value();
    EXPECT_LT(largestDifference(runOnClearSlots(schedule, inputs), evaluate(model, inputs)), 1e-9);
    EXPECT_LE(schedule.circuit.depth(), 2 * model.depth + 1);
  }
}

TEST(Schedules, RefuseAModelThatIsTooDeepAndUnbounded) {
  OnnxBuilder powers;
  std::string x = powers.input("x", {1, 2});
  for (int squaring = 0; squaring < 60; ++squaring) x = powers.node("Mul", {x, x});
  powers.output(x, {1, 2});
  const Circuit circuit =
      circuitOf(parsePolynomialModel(powers.bytes(), "powers.onnx"), Matrix(1, 2));
  EXPECT_THAT([&] { planSchedule(circuit, {}); }, refuses("61 levels", "bootstraps"));
}

TEST(Schedules, AreSecureAndBootstrapOnlyWhereNoRingHoldsTheDepth) {
  Random random(4);
  std::vector<std::size_t> widths{4, 4};
  std::set<int> rings;
  bool bootstrapped = false;
  while (!bootstrapped) {
    widths.push_back(4);
    const BoxedDesign boxed(randomNetwork(random, {widths}), {});
    const Schedule schedule = boxed.plan(secureRings(), 1);
    EXPECT_TRUE(schedule.parameters.ring.isSecure());
    EXPECT_LE(schedule.parameters.logModulus(), schedule.parameters.ring.modulusBits);
    EXPECT_EQ(schedule.circuit.depth(),
              designCost(boxed.network, boxed.found.design).depthWithLinear);
    bootstrapped = schedule.bootstraps() > 0;
    EXPECT_EQ(
        bootstrapped,
        levelledParameters(secureRings().back(), schedule.circuit.depth(), {true, true}).empty());
    rings.insert(schedule.parameters.ring.logDegree);
  }
  EXPECT_GT(rings.size(), 1U);
  EXPECT_FALSE(toyRing(15).front().isSecure());
}

TEST(Schedules, FitTheirNoiseToTheSlackOrSaySo) {
  Random random(5);
  const BoxedDesign boxed(randomNetwork(random, {{3, 5, 2}, false, 1, gelu()}), {});
  const auto planFor = [&](ErrorBudget budget) {
    return planSchedule(boxed.circuit(), {budget}).value();
  };
  const Schedule loose = planFor({1, 0});
  const Schedule strict = planFor({1e-6, 0});
  EXPECT_EQ(loose.verdict(), NoiseVerdict::Fits);
  EXPECT_EQ(strict.verdict(), NoiseVerdict::Fits);
  EXPECT_GT(strict.parameters.logScale, loose.parameters.logScale);
  EXPECT_EQ(planFor({0.01, 0.01}).verdict(), NoiseVerdict::Tight);
  EXPECT_EQ(planFor({1e-12, 0}).verdict(), NoiseVerdict::TooLarge);

  const RunCost cost = estimateCost(strict, {});
  EXPECT_NO_THROW(requireMemory(cost, 2 * cost.peakBytes()));
  EXPECT_THAT([&] { requireMemory(cost, cost.peakBytes() / 2); }, refuses("memory", "free"));
}

TEST(Schedules, AdmitNoInputThatWouldRuinTheBatch) {
  Random random(6);
  const BoxedDesign boxed(randomNetwork(random, {{3, 5, 2}}), {});
  Matrix inputs(4, 3);
  inputs(1, 2) = 1.001;
  inputs(3, 0) = 100;
  const Inadmissible outside = checkInputs(boxed.circuit(), inputs).value_or(Inadmissible());
  EXPECT_THAT(outside.samples, testing::ElementsAre(1, 3));
  EXPECT_EQ(outside.outsideAt, 2U);
  // Without the proof there is no box, but an escape still shows.
  const Inadmissible escaping =
      checkInputs(circuitOf(boxed.network, boxed.found.design, {boxed.box}), inputs)
          .value_or(Inadmissible());
  EXPECT_THAT(escaping.samples, testing::ElementsAre(3));
  EXPECT_FALSE(escaping.outsideAt);
}

TEST(Schedules, FindRoomForTheirNoiseInADefaultDesign) {
  Random random(8);
  const Network network = randomNetwork(random, {{3, 6, 2}});
  const Samples box = boxSamples(network, "-1:1");
  const auto planFor = [&](const DesignResult& result) {
    return planDesign(network, box, result).value().verdict();
  };
  // At these values of δy the noise is of the order of the slack.
  std::size_t tightCount = 0;
  for (const int exponent : {11, 12, 16, 18}) {
    const DesignOptions options{.outputTolerance = 1e-4 * std::pow(0.7, exponent)};
    tightCount +=
        planFor(searchDesign(network, box, options, {}, {}).value()) == NoiseVerdict::Tight;
    const DesignResult result = findDesign(network, box, options).value();
    EXPECT_EQ(planFor(result), NoiseVerdict::Fits) << exponent;
    EXPECT_EQ(result.design.options.outputTolerance, options.outputTolerance);
    EXPECT_EQ(verifyDesign(network, box, result.design).value().provenError,
              result.verdict.provenError);
  }
  EXPECT_GT(tightCount, 0U);
}

TEST(Schedules, StayWithinTheModulusLimitsOfThe2024Guidelines) {
  const std::map<int, int> limits{{12, 106}, {13, 214}, {14, 430}, {15, 868}, {16, 1747}};
  std::size_t checkedCount = 0;
  for (const Ring ring : secureRings()) {
    std::vector<CkksParameters> all = bootstrappingParameters(ring, {});
    for (int levels = 1; levels < 60; ++levels)
      std::ranges::copy(levelledParameters(ring, levels, {}), std::back_inserter(all));
    for (const CkksParameters& parameters : all)
      EXPECT_LT(parameters.logModulus(), limits.at(ring.logDegree));
    checkedCount += all.size();
  }
  EXPECT_GT(checkedCount, 100U);
}

}  // namespace
}  // namespace ligar::test
