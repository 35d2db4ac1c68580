#include "core/encryption/noise_reserve.h"

#include <numeric>

#include "core/encryption/find_design.h"
#include "core/encryption/schedule.h"
#include "core/numeric/input_error.h"

namespace ligar {
namespace {

constexpr int kMaxSearchCount = 3;

/// The part of δy to keep from the polynomials: 0 if the noise fits as it is, and empty if no
/// reserve can help.
std::optional<double> computeNoiseReserve(const Network& network, const Samples& samples,
                                          const DesignResult& result, const std::stop_token& stop) {
  using namespace encryption;
  std::optional<Schedule> schedule;
  try {
    schedule = planDesign(network, samples, result, stop);
  } catch (const InputError&) {
    // The certificate holds without a schedule, and an encrypted run reports this error itself.
  }
  if (!schedule || schedule->verdict() == NoiseVerdict::TooLarge) return std::nullopt;
  if (schedule->verdict() == NoiseVerdict::Fits) return 0;
  // A more exact design, or a larger batch, has somewhat more noise.
  const double required = 2 * schedule->noise;
  return std::min(2 * required, std::midpoint(required, schedule->budget.tolerance));
}

}  // namespace

std::optional<DesignResult> searchDesignWithNoiseReserve(const Network& network,
                                                         const Samples& samples,
                                                         const DesignOptions& options,
                                                         const SearchEffort& effort,
                                                         const JobControl& control) {
  std::optional<DesignResult> first = searchDesign(network, samples, options, effort, control);
  const double tolerance = options.outputTolerance;
  if (!first || !first->verdict.holds || options.depthLimit ||
      options.composite.backend != Backend::Lattigo)
    return first;
  // The certificate holds already, so its display need not wait for the planner.
  if (effort.onCertified) effort.onCertified(*first);
  std::optional<DesignResult> latest = first;
  for (int searchCount = 1; latest && latest->verdict.holds; ++searchCount) {
    const std::optional<double> reserve =
        computeNoiseReserve(network, samples, *latest, control.stop);
    if (reserve == 0) return latest;
    if (!reserve || searchCount == kMaxSearchCount) break;
    DesignOptions stricter = options;
    stricter.outputTolerance = tolerance - *reserve;
    latest = searchDesign(network, samples, stricter, {effort.refines, effort.explains}, control);
    if (!latest || !latest->verdict.holds) break;
    // How far a proof tightens its bound depends on δy, so it is repeated as `verify` will run it.
    latest->design.options.outputTolerance = tolerance;
    latest->verdict = verifyDesign(network, samples, latest->design, control).value_or(Verdict());
  }
  if (control.stopRequested()) return std::nullopt;
  return first;
}

std::optional<DesignResult> findDesign(const Network& network, const Samples& samples,
                                       const DesignOptions& options, const JobControl& control) {
  return searchDesignWithNoiseReserve(network, samples, options, {}, control);
}

}  // namespace ligar
