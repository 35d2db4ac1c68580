#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/commands/encrypted_eval.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/output/estimate_text.h"
#include "app/cli/output/text_table.h"
#include "core/export/npy_writer.h"
#include "core/export/reports/design_reports.h"
#include "core/network/evaluation.h"
#include "core/network/polynomial_model.h"
#include "core/numeric/rounding.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

constexpr std::size_t kPreviewSamples = 5;
constexpr std::size_t kPreviewOutputs = 10;

/// The top left corner of the outputs.
std::string preview(const Matrix& outputs) {
  const std::size_t columns = std::min(outputs.columns(), kPreviewOutputs);
  std::vector<TextRow> rows{{"Sample"}};
  for (std::size_t column = 0; column < columns; ++column)
    rows.back().push_back(fmt::format("y{}", column));
  for (std::size_t row = 0; row < std::min(outputs.rows(), kPreviewSamples); ++row) {
    rows.push_back({std::to_string(row)});
    for (const double value : outputs.row(row).first(columns)) rows.back().push_back(brief(value));
  }
  return formatTable(rows);
}

/// The rows with an output that is infinite or NaN.
std::vector<std::size_t> findOverflows(const Matrix& outputs) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < outputs.rows(); ++row)
    if (!std::ranges::all_of(outputs.row(row), [](double value) { return std::isfinite(value); }))
      rows.push_back(row);
  return rows;
}

/// Names the samples that are out of range or miss δy, and returns the exit status.
ExitStatus reportFailedSamples(Console& console, const EvaluationCheck& check) {
  if (!check.escaped.empty()) {
    console.remark(fmt::format(
        "Out of range: {} left a polynomial's interval or crossed a stable neuron's kink, so the "
        "error has no bound: {}. Design for a box that holds them, or with a larger --margin.",
        counted(check.escaped.size(), "sample"), listSamples(check.escaped)));
  }
  const std::vector<std::size_t>& exceeded = check.errors.exceeded;
  if (!exceeded.empty()) {
    console.remark(fmt::format("δy = {:g} is missed on {}, with an error of up to {}: {}.",
                               check.tolerance, counted(exceeded.size(), "sample"),
                               brief(check.errors.largest), listSamples(exceeded)));
  }
  return check.escaped.empty() && exceeded.empty() ? ExitStatus::Done : ExitStatus::NotCertified;
}

void warnIfUncertified(Console& console, const StoredDesign& stored) {
  if (stored.claims.certified) return;
  console.remark(fmt::format("Warning: {} is {}not certified.", stored.name,
                             stored.claims.measured ? "measured, " : ""));
}

class EvalCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    inputs_.declareNetworkAndSamples(flags);
    flags.outputPath("--out", out_, "Write the outputs as NPY: float64, a row for each sample");
    flags.path("--design", design_, "Run this design's polynomials in place of the activations");
    flags.toggle("--encrypted", encrypted_,
                 "Run the design, or a polynomial model, under CKKS, with its noise within δy");
    flags.custom(
        "--delta-y", "X",
        "With --design or --encrypted: the largest error to accept. Without it, the "
        "design's δy, or else 0.01",
        [this](const std::string& text) { tolerance_ = parseNumber(text, Sign::Positive); });
  }

  ExitStatus run(Console& console) override {
    if (!design_.empty()) return runDesign(console);
    if (tolerance_ && !encrypted_)
      refuse("--delta-y needs --design or --encrypted, since the network itself has no error.");
    const Inputs inputs = inputs_.loadEitherKind(console);
    const JobControl control = console.control("Evaluating");
    const Matrix& samples = inputs.samples->values;
    const Matrix outputs = inputs.polynomial ? evaluate(*inputs.polynomial, samples, control)
                                             : evaluate(*inputs.network, samples, {}, control.stop);
    if (console.interrupted()) return ExitStatus::Interrupted;
    // A polynomial overflows on any sample that is large enough; a network that does is broken.
    const std::vector<std::size_t> overflowed = findOverflows(outputs);
    if (!overflowed.empty() && (encrypted_ || !inputs.polynomial)) {
      refuse("{}: the outputs of {} overflow on sample {}.", inputs.samples->source.name,
             inputs.network->source.name, overflowed[0]);
    }
    if (encrypted_) return runEncrypted(console, inputs, {}, outputs, outputs);
    deliver(console, inputs, outputs);
    console.writeReport(evalReport(inputs.forReport(), outputs));
    if (overflowed.empty()) return ExitStatus::Done;
    console.remark(
        fmt::format("Out of range: the outputs overflow on {}, and are infinite or NaN: {}.",
                    counted(overflowed.size(), "sample"), listSamples(overflowed)));
    return ExitStatus::NotCertified;
  }

 private:
  ExitStatus runDesign(Console& console) {
    const StoredDesign stored = readDesign(design_);
    inputs_.readLike(stored.reading);
    const Inputs inputs = inputs_.loadEitherKind(console);
    if (inputs.polynomial)
      refuse(
          "{} is already polynomial, so it has no activations for a design to replace; "
          "leave out --design.",
          inputs.network->source.name);
    requireMadeFor(stored, *inputs.network);
    warnIfUncertified(console, stored);
    const std::stop_token stop = console.control("Evaluating").stop;
    const Matrix expected = evaluate(*inputs.network, inputs.samples->values, {}, stop);
    PolynomialRun run =
        runPolynomials(*inputs.network, stored.design, inputs.samples->values, stop);
    if (console.interrupted()) return ExitStatus::Interrupted;
    EvaluationCheck check{&stored, tolerance_.value_or(stored.design.options.outputTolerance)};
    for (std::size_t sample = 0; sample < run.escaped.size(); ++sample)
      if (run.escaped[sample] != 0) check.escaped.push_back(sample);
    if (encrypted_) return runEncrypted(console, inputs, check, run.outputs, expected);
    // After an escape, an overflow can end as ∞ − ∞.
    for (double& value : run.outputs.values())
      if (std::isnan(value)) value = kInfinity;
    check.errors = compareOutputs(run.outputs, expected, check.tolerance);
    deliver(console, inputs, run.outputs);
    console.writeReport(evalReport(inputs.forReport(), run.outputs, check));
    return reportFailedSamples(console, check);
  }

  /// `plaintext` is the same computation in double precision, and `expected` the network's outputs.
  ExitStatus runEncrypted(Console& console, const Inputs& inputs, EvaluationCheck check,
                          const Matrix& plaintext, const Matrix& expected) const {
    EncryptedEval encrypted(console, inputs, check.design, tolerance_);
    const std::optional<Matrix> outputs = encrypted.run(plaintext);
    if (!outputs) return ExitStatus::Interrupted;
    check.tolerance = encrypted.tolerance();
    check.errors = compareOutputs(*outputs, expected, check.tolerance);
    deliver(console, inputs, *outputs);
    encrypted.writeResults(evalReport(inputs.forReport(), *outputs, check), check.errors.largest);
    return reportFailedSamples(console, check);
  }

  void deliver(Console& console, const Inputs& inputs, const Matrix& outputs) const {
    console.print(fmt::format("{}\n\n{}\n", describeInputs(inputs), preview(outputs)));
    if (!inputs.samples->radii.empty())
      console.remark("The outputs are those at each box's centre.");
    if (!inputs.samples->labels.empty())
      console.print(fmt::format(
          "Accuracy: {:.2f}%",
          100 * accuracy(outputs, inputs.samples->labels, decisionThreshold(*inputs.network))));
    if (!out_.empty()) writeFile(out_, toNpy(outputs));
    console.print(fmt::format("{} × {} outputs{}", outputs.rows(), outputs.columns(),
                              out_.empty() ? "; --out saves them." : " are in " + out_.string()));
  }

  InputFlags inputs_;
  std::optional<double> tolerance_;
  bool encrypted_ = false;
  std::filesystem::path out_;
  std::filesystem::path design_;
};

}  // namespace

const CommandEntry kEval = entryOf<EvalCommand>(
    "eval", "Compute a network's outputs, and its accuracy if there are labels",
    "network.onnx images.npy --labels labels.npy --out outputs.npy");

}  // namespace ligar::cli
