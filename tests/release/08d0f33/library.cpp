// Uses the library as docs/install.md of this release shows it: each documented call, and the
// members of its options and results. It runs in tests/fixtures.
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <ligar/ligar.h>

using namespace ligar;

namespace {

/// Exits with status 1 unless `condition` holds. Clang 14 has no std::source_location.
void check(bool condition, int line = __builtin_LINE()) {
  if (condition) return;
  std::cerr << "The check on line " << line << " failed.\n";
  std::exit(1);
}

bool isNear(double actual, double expected, double tolerance = 1e-9) {
  return std::abs(actual - expected) <= tolerance;
}

JobControl makeStoppedControl() {
  std::stop_source source;
  source.request_stop();
  return {.stop = source.get_token()};
}

void checkReading(const Network& network, const Samples& samples) {
  check(network.inputSize() == 4 && network.outputSize() == 2 && network.layers.size() == 2);
  check(network.source.name == "small.onnx" && network.source.sha256.starts_with("793fff09"));
  check(samples.size() == 12 && samples.values.columns() == 4 && samples.labels.empty());
  const Samples labelled = readSamplesFor(network, "study-1/small.npy",
                                          {.labels = "inputs/small-labels.txt", .limit = 2});
  check(labelled.size() == 2 && labelled.labels.size() == 2);
  const Samples box = boxSamples(network, "0:4");
  check(isNear(box.values(0, 2), 2) && isNear(box.radii(0, 2), 2));
  check(std::holds_alternative<Network>(readModel("study-1/small.onnx")));
  try {
    readNetwork("absent.onnx");
    check(false);
  } catch (const InputError& error) {
    check(std::string(error.what()).find("absent.onnx") != std::string::npos);
  }
}

void checkEvaluation(const Network& network) {
  const std::vector<double> mean{3};
  const std::vector<double> deviation{2};
  const Matrix outputs = evaluate(network, Matrix(1, 4, 1));
  const Network normalised = withNormalisedInput(network, mean, deviation);
  check(isNear(evaluate(normalised, Matrix(1, 4, 5))(0, 1), outputs(0, 1)));
  check(accuracy(outputs, std::vector{outputs(0, 1) > outputs(0, 0) ? 1 : 0}) == 1);

  const auto model = std::get<PolynomialModel>(readModel("inputs/uld-mlp.onnx"));
  check(model.depth == 8 && model.multiplications == 50);
  check(isNear(evaluate(withNormalisedInput(model, mean, deviation), Matrix(1, 2, 3))(0, 0),
               evaluate(model, Matrix(1, 2))(0, 0)));
}

void checkBounds(const Network& network, const Samples& samples) {
  const LayerValues errors = layerValues(network, 0.001);
  const BoundsOptions options{.region = {.radius = 0.01, .clip = Interval{-10, 10}},
                              .ranges = RangeMethod::Crown,
                              .lipschitz = LipschitzMethod::Linear};
  const Estimate estimate = estimateBounds(network, samples, errors, options).value();
  check(estimate.lower[0][0] < estimate.upper[0][0] && estimate.lipschitz[1].size() == 5);
  check(!estimateBounds(network, samples, errors, options, makeStoppedControl()));

  std::size_t reportCount = 0;
  const Budget budget = allocateBudget(
      network, samples,
      {.method = Method::Tight, .errorLimit = 0.1, .outputTolerance = 0.02, .coverage = 1},
      {.progress = [&](std::size_t /*done*/, std::size_t /*total*/) { ++reportCount; }});
  check(budget.certified() && budget.covered.size() == 12 && reportCount > 0);
  const Iteration& best = budget.bestIteration();
  check(best.certifiedError.value() <= 0.02 && best.totalDegree > 0 && best.epsilon.size() == 2);
}

void checkComposites() {
  const Composite& classic = bestComposite(6, {.form = Form::Classic});
  const Composite& best = bestComposite(6, {.backend = Backend::Lattigo, .form = Form::Best});
  check(!classic.stages.empty() && classic.closing.series.empty());
  check(best.errorUpper < classic.errorUpper && bestComposite(6).errorUpper < 0.01);
  check(bestComposite(6, {Backend::OpenFhe, 7, Form::Classic}).stages.at(0).size() <= 8);
}

void checkDesigns(const Network& network, const Samples& samples) {
  const DesignOptions options{.outputTolerance = 0.01,
                              .margin = 2,
                              .composite = {.form = Form::Classic},
                              .scales = Scales::Neuron};
  const DesignResult result = findDesign(network, samples, options).value();
  check(result.verdict.holds && result.verdict.provenError.value() <= 0.01);
  check(!findDesign(network, samples, {}, makeStoppedControl()));

  const Design& design = result.design;
  check(design.covered.size() == 12 && design.options.margin == 2);
  check(!design.layers.at(0).stages.empty() && design.layers[0].scales.size() == 6);
  const DesignCost cost = designCost(network, design);
  check(cost.depthWithLinear == cost.depth + 3 && cost.multiplications >= cost.depth);
  const Verdict verdict = verifyDesign(network, samples, design).value();
  check(verdict.holds && verdict.failure.empty());

  const PolynomialRun run = runPolynomials(network, design, samples.values);
  check(isNear(run.outputs(1, 0), evaluate(network, samples.values)(1, 0), 0.01));
  check(run.escaped == std::vector<char>(12));
  const HoldoutReport report = testOnHoldout(network, design, {Matrix(1, 4, 99), {4}}).value();
  check(report.count == 1 && report.escaped == 1 && report.exceeded == 1);

  check(exportDesign(network, design, ExportFormat::OpenFhe).find("NOT CERTIFIED") !=
        std::string::npos);
  check(exportDesign(network, design, ExportFormat::Lattigo, {verdict.provenError, "mine.npy"})
            .find("mine.npy") != std::string::npos);
  check(!exportDesign(network, design, ExportFormat::Onnx).empty());
}

}  // namespace

int main() {
  setThreadCount(2);
  const Network network = readNetwork("study-1/small.onnx");
  const Samples samples = readSamplesFor(network, "study-1/small.npy");
  checkReading(network, samples);
  checkEvaluation(network);
  checkBounds(network, samples);
  checkComposites();
  checkDesigns(network, samples);
}
