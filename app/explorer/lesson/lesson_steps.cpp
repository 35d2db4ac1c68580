#include "app/explorer/lesson/lesson_steps.h"

#include <QRegularExpression>

#include "app/explorer/lesson/lesson_numbers.h"

namespace ligar {
namespace {

using Part = OverviewPage::Part;

Parameters parametersOf(double inputRadius, double errorLimit, double outputTolerance,
                        Method method = Method::Tight) {
  return {.budget = {.method = method,
                     .region = {.radius = inputRadius},
                     .errorLimit = errorLimit,
                     .outputTolerance = outputTolerance}};
}

LessonStep whyPolynomials() {
  return {.title = QObject::tr("Why encryption needs polynomials"),
          .text = QObject::tr(
              "Homomorphic encryption such as CKKS lets a server add and multiply numbers that it "
              "cannot read. ReLU needs a comparison, so a polynomial must stand in for it. On this "
              "neuron's range, the best one of degree %1 errs by at most %2. A higher degree errs "
              "less, but takes more multiplications, which are slow."),
          .numbers = fitNumbers,
          .exercise = QObject::tr("Double the degree, and see the error roughly halve."),
          .example = "spirals",
          .parameters = parametersOf(0.001, 0.1, 0.5),
          .degree = 4,
          .plots = {Part::Fit},
          .target = LessonTarget::Fit};
}

LessonStep remezExchanges() {
  return {.title = QObject::tr("Remez, one exchange at a time"),
          .text = QObject::tr(
              "Remez picks %1 reference points, two more than the degree. It solves for the "
              "polynomial whose error has the same size at all of them, with alternating signs. "
              "Then it exchanges the points for the peaks of that error, and solves again. Once no "
              "peak is higher than the points, no polynomial of this degree does better."),
          .numbers = referenceNumbers,
          .exercise = QObject::tr("Press ↓, or ▸ under the plots, and watch the peaks level out."),
          .example = "spirals",
          .parameters = parametersOf(0.001, 0.1, 0.5),
          .degree = 4,
          .plots = {Part::Fit},
          .target = LessonTarget::FitError,
          .walk = LessonStep::Walk::Exchanges};
}

LessonStep growingRanges() {
  return {.title = QObject::tr("Why ranges grow with depth"),
          .text = QObject::tr(
              "A polynomial must fit every value that its neuron can receive. Even around one "
              "image that is a range, since each input may stray by δ<sub>x</sub> and each earlier "
              "activation may err. If all err by δ<sub>ε</sub> (triangles), the widest range grows "
              "from %1 in the first layer to %2 in the last. The refined series (circles) allows "
              "only the errors that LiGAR really hands out, which are tiny or none, so it ends at "
              "%3. Step 5 shows how it gets there, and step 7 why the verdict warns."),
          .numbers = widthNumbers,
          .exercise =
              QObject::tr("Lower δ<sub>ε</sub>, and watch the triangles sink towards the circles."),
          .example = "fashion",
          .parameters = {.budget = parametersOf(0.001, 1, 0.01).budget, .sampleLimit = 1},
          .plots = {Part::Ranges},
          .target = LessonTarget::Ranges};
}

LessonStep errorBudget() {
  return {.title = QObject::tr("Who gets the error budget"),
          .text = QObject::tr(
              "No output may move by more than δ<sub>y</sub> = %1, and all neurons share that "
              "budget. A neuron's Lipschitz constant <i>L</i> bounds how strongly its error moves "
              "an output, so a large <i>L</i> gets a small error ε (left). The points scatter "
              "because a range that costs more to fit earns more error too. Divide <i>L</i> by "
              "that cost <i>C</i>, and they line up (right). Here ε runs from %2 to %3."),
          .numbers = allocationNumbers,
          .exercise = QObject::tr("Raise δ<sub>y</sub> tenfold, and see every ε follow."),
          .example = "fashion",
          .parameters = parametersOf(0.001, 0.1, 0.01),
          .target = LessonTarget::ErrorByConstant};
}

LessonStep refinementCycle() {
  return {.title = QObject::tr("The refinement cycle"),
          .text = QObject::tr(
              "The ranges depend on the errors, and the errors are allocated from the ranges. The "
              "paper's method first assumes that every neuron errs by δ<sub>ε</sub>, which is safe "
              "but wasteful. Each iteration moves that assumption towards the errors really "
              "allocated, and bounds everything again. Iteration %1 has an estimated total degree "
              "of %2, and the best has %3."),
          .numbers = iterationNumbers,
          .exercise = QObject::tr("Press ↓, or ▸ under the plots, and watch the ranges shrink."),
          .example = "fashion",
          .parameters = parametersOf(0.001, 1, 0.01, Method::Paper),
          .plots = {Part::Ranges, Part::Convergence},
          .target = LessonTarget::Convergence,
          .walk = LessonStep::Walk::Iterations};
}

LessonStep levelsAndComposites() {
  return {
      .title = QObject::tr("Levels and composites"),
      .text = QObject::tr(
          "As one polynomial, the hardest neuron would need a degree near %1. Nobody builds that. "
          "Encryption pays for <i>levels</i>, the multiplications in a row, and each level doubles "
          "the degree within reach. A <i>composite</i> feeds small polynomials into each other, "
          "and together they make a sharp step at 0. Layer %2 chains %3 stages in %4 levels, and "
          "the whole network takes %5."),
      .numbers = levelNumbers,
      .exercise = QObject::tr("Lower δ<sub>y</sub> tenfold. It costs only a few levels a layer."),
      .example = "fashion",
      .parameters = parametersOf(0.001, 0.1, 0.01),
      .target = LessonTarget::Stages};
}

LessonStep escapingInput() {
  return {
      .title = QObject::tr("An input that escapes"),
      .text = QObject::tr(
          "So far the proof covers only inputs within δ<sub>x</sub> of the samples, here %1 green "
          "squares. Another input may push a neuron out of the interval that its polynomial fits. "
          "It <i>escapes</i>: the output is garbage, and under encryption the server cannot "
          "notice. Of %3 test points, %2 escape, although the certificate is true."),
      .numbers = escapeNumbers,
      .exercise =
          QObject::tr("Raise the margin, and watch the escapes retreat. It proves nothing more."),
      .example = "spirals",
      .parameters = {.budget = parametersOf(0.02, 0.1, 0.5).budget, .sampleLimit = 20},
      .design = {.margin = 1},
      .target = LessonTarget::PlaneError};
}

Parameters forEveryImage() {
  return {.budget = parametersOf(0.001, 0.1, 0.01).budget, .everyInput = true};
}

LessonStep everyInput() {
  return {
      .title = QObject::tr("A certificate for every input"),
      .text =
          QObject::tr("A larger δ<sub>x</sub> covers more inputs, and costs levels because the "
                      "ranges widen. But pixels lie between 0 and 1, so the curve has an end: the "
                      "whole box. Its certificate covers every image that there is, and none can "
                      "escape. That takes %1 levels. One box is bounded more carefully than many "
                      "samples, so it can even cost less than a large δ<sub>x</sub>."),
      .numbers = everyInputNumbers,
      .exercise = QObject::tr("Click the point at δ<sub>x</sub> = 0, and compare the verdicts."),
      .example = "fashion",
      .parameters = forEveryImage(),
      .target = LessonTarget::CostByRadius};
}

LessonStep tunedNetwork() {
  return {
      .title = QObject::tr("Tuning makes the network cheap"),
      .text = QObject::tr(
          "The network was never trained to be encrypted. Tuning swaps its ReLUs for smooth GELUs, "
          "and trains on with a penalty until every range is narrow enough for a short polynomial. "
          "For every input, the original takes %1 levels at %2% accuracy, and the tuned network %3 "
          "at %4%. It is a new network, and the certificate is about that one."),
      .numbers = tuningNumbers,
      .exercise = QObject::tr("Ask for fewer levels, press Tune, and see what accuracy it costs."),
      .example = "fashion",
      .parameters = forEveryImage(),
      .target = LessonTarget::TunedRanges,
      .tunes = true};
}

LessonStep encryptedRun() {
  return {.title = QObject::tr("The encrypted run"),
          .text = QObject::tr(
              "This larger network was tuned to %1 levels for every image. So few need no "
              "<i>bootstrap</i>, the slow step that refills a ciphertext's levels. The client "
              "encrypts an image, the server computes on numbers that look like noise, and only "
              "the client can read the answer. That should take about %2 and %3. The polynomials' "
              "error is proven; the encryption's own noise is measured."),
          .numbers = encryptionNumbers,
          .exercise = QObject::tr(
              "Press Run Encrypted, and compare the decrypted outputs with the tuned network's."),
          .example = "fashion-tuned",
          .parameters = forEveryImage(),
          .target = LessonTarget::RunEncrypted};
}

LessonStep uldNet() {
  return {.title = QObject::tr("ULD-Net: polynomial from the start"),
          .text = QObject::tr(
              "ULD-Net is the other road. It approximates nothing, but trains a network whose "
              "activations are polynomials of low degree. Those blow up large values, so each "
              "sample is normalised by its own variance. That needs 1/√<i>x</i>, which PolyNorm "
              "replaces by a quadratic <i>g</i> that is safe in a limited region. The network is "
              "far shallower under encryption, but no error bound is proven for it."),
          .exercise = QObject::tr(
              "Raise the ratio <i>r</i> until PolyNorm explodes too. Then open Train ULD-Net."),
          .example = "fashion",
          .parameters = parametersOf(0.001, 0.1, 0.01),
          .target = LessonTarget::Variance};
}

}  // namespace

QString LessonStep::liveText(const Workspace& workspace) const {
  QString result = text;
  for (const QString& number : numbers != nullptr ? numbers(workspace) : QStringList())
    result = result.arg("<b>" + number + "</b>");
  return result.replace(QRegularExpression("%\\d"), "…");
}

std::vector<LessonStep> lessonSteps() {
  return {whyPolynomials(), remezExchanges(),  growingRanges(),
          errorBudget(),    refinementCycle(), levelsAndComposites(),
          escapingInput(),  everyInput(),      tunedNetwork(),
          uldNet(),         encryptedRun()};
}

}  // namespace ligar
