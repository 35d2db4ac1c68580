#pragma once

#include "core/encryption/engine.h"
#include "core/export/reports/report_json.h"

// What the commands and the exported program say of a schedule and its run.
namespace ligar {

/// Such as "CKKS at 128 bits: a ring of 2^15, …".
std::string describeSchedule(const encryption::Schedule& schedule);
/// Why the schedule cannot run within δy. Empty if its estimated noise fits.
std::optional<std::string> describeExcessNoise(const encryption::Schedule& schedule);
/// Throws InputError with that text, if there is one.
void requireNoiseFits(const encryption::Schedule& schedule);

/// The report's `encryption`, as far as it is known before a run.
Json scheduleJson(const encryption::Schedule& schedule);

/// An encrypted run beside the same computation in the clear.
struct EncryptedOutcome {
  const encryption::Schedule& schedule;
  const encryption::EncryptedRun& run;
  const encryption::RunCost& estimate;
  double noise = 0;  ///< The largest difference from the polynomials in double precision,
  double error = 0;  ///< and from the original network.
  std::optional<double> certifiedError;
};

/// Adds `encryption` to the text of an eval report.
std::string withEncryption(const std::string& report, const EncryptedOutcome& outcome);

}  // namespace ligar
