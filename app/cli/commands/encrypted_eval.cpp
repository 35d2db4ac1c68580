#include "app/cli/commands/encrypted_eval.h"

#include "app/cli/output/text_table.h"
#include "core/encryption/admission.h"
#include "core/encryption/simulation.h"
#include "core/export/encryption_text.h"
#include "core/export/export_statement.h"
#include "core/numeric/parallel.h"

namespace ligar::cli {

EncryptedEval::EncryptedEval(Console& console, const Inputs& inputs, const StoredDesign* stored,
                             std::optional<double> tolerance)
    : console_(console), inputs_(inputs), stored_(stored), tolerance_(tolerance) {
  if (stored == nullptr && !inputs.network->layers.empty())
    refuse(
        "{} has activations, which cannot run encrypted. Give a --design, such as the one from "
        "`ligar design --every-input --json design.json`.",
        inputs.network->source.name);
}

std::optional<encryption::Circuit> EncryptedEval::buildCircuit() {
  using encryption::circuitOf;
  const Network& network = *inputs_.network;
  const Samples& samples = *inputs_.samples;
  if (inputs_.polynomial) return circuitOf(*inputs_.polynomial, samples.values);
  if (stored_ == nullptr) return circuitOf(network, Design(), {samples});
  requireExportable(network, stored_->design);
  if (!stored_->claims.certified || !hasRecordedBox(*stored_)) {
    certifiedError_ = vouchedError(*stored_);
    return circuitOf(network, stored_->design, {samples});
  }
  const std::optional<ProvenBox> proven =
      proveRecordedBox(network, *stored_, console_.control("Proving"));
  if (!proven) return std::nullopt;
  if (!proven->verdict.holds)
    refuse("{} is not certified as it claims. {}", stored_->name, proven->verdict.failure);
  certifiedError_ = stored_->claims.error;
  return circuitOf(network, stored_->design, {proven->box, &proven->verdict});
}

bool EncryptedEval::isCovered() const {
  if (!certifiedError_ || !schedule_.circuit.box.empty()) return certifiedError_.has_value();
  const Samples& samples = *inputs_.samples;
  return samples.source.sha256 == stored_->samples.sha256 &&
         inputs_.reading() == stored_->reading && samples.divisor == stored_->samplesDivisor &&
         std::ranges::includes(stored_->design.covered, everySample(samples));
}

void EncryptedEval::requireAdmissible(const encryption::Circuit& circuit) const {
  const Samples& samples = *inputs_.samples;
  const std::optional<encryption::Inadmissible> found = checkInputs(circuit, samples.values);
  if (!found) return;
  if (const auto input = found->outsideAt) {
    refuse(
        "{}: nothing was encrypted, because the certified box leaves out {}. Input {} of sample "
        "{} is {:g}, and the box has {:g} to {:g} there.",
        samples.source.name, listSamples(found->samples), *input, found->samples[0],
        samples.values(found->samples[0], *input), circuit.box[*input].lower,
        circuit.box[*input].upper);
  }
  refuse(
      "{}: nothing was encrypted, because {} would leave a polynomial's interval, and so ruin "
      "every sample in the ciphertext. Design with --every-input, or a larger --margin.",
      samples.source.name, listSamples(found->samples));
}

std::optional<Matrix> EncryptedEval::run(const Matrix& clear) {
  using namespace encryption;
  const Matrix& samples = inputs_.samples->values;
  std::optional<Circuit> circuit = buildCircuit();
  if (!circuit) return std::nullopt;
  requireAdmissible(*circuit);
  const JobControl control = console_.control("Encrypted, steps");
  circuit->noisiestInput = selectNoisiestInput(*circuit, samples, control.stop);
  ScheduleGoal goal{.samples = samples.rows()};
  if (stored_ != nullptr)
    goal.budget = budgetOf(stored_->design,
                           certifiedError_ ? certifiedError_ : stored_->claims.measuredError);
  if (tolerance_) goal.budget.tolerance = *tolerance_;
  std::optional<Schedule> planned = planSchedule(*circuit, goal, control.stop);
  if (!planned) return std::nullopt;
  schedule_ = std::move(*planned);
  requireNoiseFits(schedule_);
  requireMemory(estimateCost(schedule_, {threadCount()}));
  requireEngine();

  estimate_ = estimateCost(schedule_, calibratedMachine(control.stop));
  const std::size_t batches = schedule_.batchesFor(samples.rows());
  console_.remark(fmt::format("Running {} encrypted: an estimated {:.0f} s and {:.1f} GB.",
                              counted(samples.rows(), "sample"),
                              std::ceil(estimate_.secondsFor(batches)),
                              estimate_.peakBytes() / 1e9));
  std::size_t events = 0;
  std::optional<EncryptedRun> finished =
      runEncrypted(schedule_, samples, control.stop, [&](const EncryptedRun&) {
        control.report(events++, batches * (schedule_.levels.size() + 1));
      });
  if (!finished) return std::nullopt;
  run_ = std::move(*finished);
  noise_ = largestDifference(run_.outputs, clear);
  return run_.outputs;
}

std::string EncryptedEval::describeCertificate() const {
  if (!certifiedError_) return "none";
  if (!isCovered()) return "none, since the design is not known to cover these samples";
  // Only a box is proven again here.
  return fmt::format("at most {}, for these samples too{}", upperBound(*certifiedError_),
                     schedule_.circuit.box.empty()
                         ? ", as the design records it (`ligar verify` proves it again)"
                         : "");
}

void EncryptedEval::writeResults(const std::string& report, double error) const {
  console_.print(fmt::format("\n{}\n{} in {:.1f} s, with {:.1f} s for the keys, and {:.1f} GB.",
                             describeSchedule(schedule_),
                             counted(inputs_.samples->size(), "sample"), run_.totalSeconds,
                             run_.keySeconds, run_.peakBytes / 1e9));
  console_.print(fmt::format("Measured noise: {:.1e} (estimated {:.1e}; no proof covers it)",
                             noise_, schedule_.noise));
  if (stored_ != nullptr) {
    console_.print(fmt::format(
        "Certified error of the polynomials: {}\nMeasured error against the {}: {}",
        describeCertificate(), describeReferenceNetwork(*inputs_.network), brief(error)));
  }
  console_.writeReport(withEncryption(report, {schedule_, run_, estimate_, noise_, error,
                                               isCovered() ? certifiedError_ : std::nullopt}));
}

}  // namespace ligar::cli
