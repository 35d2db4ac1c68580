// Under real CKKS, in rings that are too small to be secure.
#include "core/encryption/engine.h"

#include <sys/wait.h>

#include "core/encryption/admission.h"
#include "core/import/network_file.h"
#include "core/support/files.h"
#include "tests/core/encryption/boxed_design.h"
#include "tests/support/image_networks.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

using namespace encryption;

class Engine : public testing::Test {
 protected:
  void SetUp() override {
    if (!hasEngine()) skipOutsideCi("ligar-ckks is not built.");
  }

  static void expectAsPlanned(const Schedule& schedule, const Matrix& inputs, const Matrix& clear) {
    EXPECT_FALSE(schedule.parameters.ring.isSecure());
    const EncryptedRun run = runEncrypted(schedule, inputs).value_or(EncryptedRun());
    ASSERT_EQ(run.outputs.rows(), clear.rows());
    const double noise = largestDifference(run.outputs, clear);
    EXPECT_GT(noise, 0);
    EXPECT_LT(noise, schedule.noise);
    EXPECT_LT(schedule.noise, schedule.budget.tolerance);
    EXPECT_EQ(run.rotations, schedule.rotations());
    EXPECT_EQ(run.bootstraps, schedule.bootstraps());
    EXPECT_EQ(run.logModulus, schedule.parameters.logModulus());
    for (std::size_t node = 0; node < schedule.levels.size(); ++node)
      EXPECT_EQ(run.levels.at(node), schedule.levelAfter(node));
  }

  Schedule expectAsPlanned(const BoxedDesign& boxed, int logRing, std::size_t samples) {
    EXPECT_TRUE(boxed.found.verdict.holds);
    Schedule schedule = boxed.plan(toyRing(logRing), samples);
    const Matrix inputs = boxed.inputs(random_, samples);
    expectAsPlanned(schedule, inputs, boxed.outputs(inputs));
    return schedule;
  }

  Random random_{1};
};

TEST_F(Engine, RunsEveryFormOfPolynomialInSeveralBatches) {
  for (const ActivationPtr& activation : {relu(), leakyRelu(0.2), sigmoid()}) {
    for (const Form form : {Form::Classic, Form::Best}) {
      for (const double tolerance : {30.0, 0.3, 1e-3}) {
        SCOPED_TRACE(std::string(activation->name()) + ' ' + std::to_string(tolerance));
        Network network = randomNetwork(random_, {{5, 7, 3, 2}, true, 1, activation});
        if (activation->isPiecewiseLinear()) network.layers[0].potential.bias[0] += 20;
        expectAsPlanned(
            {network,
             {.errorLimit = 10, .outputTolerance = tolerance, .composite = {.form = form}}},
            6, 7);
      }
    }
  }
}

TEST_F(Engine, RunsConvolutionsThatAreWiderThanACiphertext) {
  const BoxedDesign boxed(parseNetwork(smallResNetBytes(1), "images.onnx"),
                          {.outputTolerance = 1, .composite = {.form = Form::Best}});
  EXPECT_GT(expectAsPlanned(boxed, 6, 2).packings[1].blocks, 1U);
}

TEST_F(Engine, Bootstraps) {
  const BoxedDesign boxed(randomNetwork(random_, {{4, 6, 6, 6, 6, 6, 2}, true}),
                          {.outputTolerance = 0.002, .composite = {.form = Form::Best}});
  EXPECT_GT(expectAsPlanned(boxed, 8, 2).bootstraps(), 0U);
}

TEST_F(Engine, HoldsAtTheEndsOfAnIntervalAndInTheDipsOfAComposite) {
  for (const double tolerance : {1e-3, 1e-5}) {
    const Affine copy{{{0, LinearMap::identity(1)}}, {0}};
    const BoxedDesign boxed({{1}, {{copy, relu()}}, {{{1, LinearMap::identity(1)}}, {0}}},
                            {.outputTolerance = tolerance});
    const std::vector<double> frail = boxed.circuit().nodes[1].frailValues;
    ASSERT_EQ(frail.size(), 3U);
    Matrix inputs(512, 1);
    for (std::size_t row = 0; row < inputs.rows(); ++row) inputs(row, 0) = frail[row % 3];
    expectAsPlanned(boxed.plan(toyRing(10), 512), inputs, boxed.outputs(inputs));
  }
}

TEST_F(Engine, RefusesAnInputThatWouldWrapAnOutputAround) {
  Network network = randomNetwork(random_, {{3, 4, 3}});
  network.output.terms.push_back({0, LinearMap::identity(3)});
  const Circuit unboxed =
      circuitOf(network, BoxedDesign(network, {}).found.design, {randomSamples(random_, 9, 3)});
  const Schedule schedule = planSchedule(unboxed, {{}, 1, toyRing(6)}).value();
  EXPECT_THAT([&] { runEncrypted(schedule, Matrix(1, 3, 1e5)); }, refuses("sample 1", "room"));
}

TEST_F(Engine, RunsAPolynomialModel) {
  const PolynomialModel model = parsePolynomialModel(
      readBytes(projectFile("tests/fixtures/inputs/uld-mlp.onnx")), "model.onnx");
  const Matrix inputs = randomSamples(random_, 5, model.inputSize()).values;
  expectAsPlanned(planSchedule(circuitOf(model, inputs), {{}, 5, toyRing(8)}).value(), inputs,
                  evaluate(model, inputs));
}

TEST_F(Engine, ChecksTheBoxItself) {
  const BoxedDesign boxed(randomNetwork(random_, {{3, 4, 2}}), {});
  EXPECT_THAT([&] { runEncrypted(boxed.plan(toyRing(6), 1), Matrix(1, 3, 2)); },
              refuses("value 1 of sample 1", "certificate covers only"));
}

TEST_F(Engine, EndsAtAStopAndLeavesNoChild) {
  const BoxedDesign boxed(randomNetwork(random_, {{3, 4, 2}}), {});
  std::stop_source stop;
  std::size_t batches = 0;
  const auto stopAtOnce = [&](const EncryptedRun& soFar) {
    stop.request_stop();
    batches = soFar.batchesDone;
  };
  EXPECT_FALSE(
      runEncrypted(boxed.plan(toyRing(10), 1), Matrix(5000, 3), stop.get_token(), stopAtOnce));
  EXPECT_LT(batches, 5000U);
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

}  // namespace
}  // namespace ligar::test
