#include "core/export/encryption_text.h"

#include "core/numeric/shown_digits.h"
#include "core/support/prose.h"

namespace ligar {

std::string describeSchedule(const encryption::Schedule& schedule) {
  const encryption::CkksParameters& parameters = schedule.parameters;
  return fmt::format(
      "CKKS {}: a ring of 2^{}, a modulus of {} bits and a scale of 2^{}.\n"
      "A batch of {} takes {}, {} and {}.",
      parameters.ring.isSecure() ? "at 128 bits of security" : "with INSECURE parameters",
      parameters.ring.logDegree, parameters.logModulus(), parameters.logScale,
      counted(schedule.batch, "sample"), counted(schedule.circuit.depth(), "level"),
      counted(schedule.rotations(), "rotation"), counted(schedule.bootstraps(), "bootstrap"));
}

std::optional<std::string> describeExcessNoise(const encryption::Schedule& schedule) {
  using encryption::NoiseVerdict;
  const encryption::ErrorBudget budget = schedule.budget;
  if (schedule.verdict() == NoiseVerdict::Fits) return std::nullopt;
  if (schedule.verdict() == NoiseVerdict::Tight) {
    return fmt::format(
        "The estimated noise of CKKS, {:.1e}, and the rounding of the results need {:.1e}, but the "
        "polynomials leave only {:.1e} of δy = {:.3g}. Design again, or allow a --delta-y of "
        "{:.2g}.",
        schedule.noise, 2 * schedule.noise, std::max(budget.slack(), 0.0), budget.tolerance,
        digitsUp(budget.spent + 2 * schedule.noise, 2));
  }
  const std::string effect = schedule.noise < 1e100
                                 ? fmt::format("is estimated at {:.1e}, above half of δy = {:.2g}",
                                               schedule.noise, budget.tolerance)
                                 : "is estimated to make a polynomial overflow";
  return fmt::format(
      "CKKS cannot carry these polynomials: even with the most precise parameters, its noise {}. "
      "Allow a larger error, cover fewer inputs, or narrow the ranges with `ligar tune`.",
      effect);
}

void requireNoiseFits(const encryption::Schedule& schedule) {
  if (const std::optional<std::string> cause = describeExcessNoise(schedule)) refuse("{}", *cause);
}

Json scheduleJson(const encryption::Schedule& schedule) {
  const encryption::CkksParameters& parameters = schedule.parameters;
  return {{"log_ring", parameters.ring.logDegree}, {"log_modulus", parameters.logModulus()},
          {"log_scale", parameters.logScale},      {"batch", schedule.batch},
          {"levels", schedule.circuit.depth()},    {"rotations", schedule.rotations()},
          {"bootstraps", schedule.bootstraps()},   {"estimated_noise", schedule.noise},
          {"slack", schedule.budget.slack()}};
}

std::string withEncryption(const std::string& report, const EncryptedOutcome& outcome) {
  const encryption::EncryptedRun& run = outcome.run;
  Json all = Json::parse(report);
  all["encryption"] = scheduleJson(outcome.schedule);
  // The engine's own counts take the place of the schedule's.
  all["encryption"].update({{"log_modulus", run.logModulus},
                            {"rotations", run.rotations},
                            {"bootstraps", run.bootstraps},
                            {"batches", run.batchesDone},
                            {"seconds", run.totalSeconds},
                            {"key_seconds", run.keySeconds},
                            {"estimated_seconds", outcome.estimate.secondsFor(run.batchesDone)},
                            {"bytes", static_cast<std::uint64_t>(run.peakBytes)},
                            {"estimated_bytes", std::llround(outcome.estimate.peakBytes())},
                            {"noise", outcome.noise},
                            {"error", outcome.error},
                            {"certified_error", toJson(outcome.certifiedError)}});
  return reportText("eval", all["parameters"], all);
}

}  // namespace ligar
