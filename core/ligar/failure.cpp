#include "core/ligar/failure.h"

#include <array>
#include <cmath>
#include <fmt/core.h>

#include "core/bounds/neuron_layout.h"
#include "core/numeric/shown_digits.h"
#include "core/support/prose.h"

namespace ligar {
namespace {

std::string sentence(const cause::Overflow& why) {
  return fmt::format("The bounds of {} overflowed, first in {} ({}).",
                     counted(why.samples.size(), "sample"), layerName(why.layer),
                     listSamples(why.samples));
}

std::string sentence(cause::NoAllocation) {
  return "No pass allowed an allocation of finite degree.";
}

std::string sentence(cause::RangeTooWide why) {
  return fmt::format("The range of {}, ±{:g}, is too wide for a polynomial with a proven error.",
                     layerName(why.layer), why.scale);
}

std::string sentence(cause::UnprovenPolynomial why) {
  return fmt::format(
      "The polynomial of {} has no proven error: a stage is not odd or leaves [−1, 1], or a scale "
      "is unusable.",
      layerName(why.layer));
}

std::string sentence(const cause::Escape& why) {
  return fmt::format("Neuron {} of {} is only proven within [{:.6g}, {:.6g}], {}.", why.neuron + 1,
                     layerName(why.layer), digitsDown(why.proven.lower, 6),
                     digitsUp(why.proven.upper, 6),
                     why.scale ? fmt::format("beyond its scale of {:.6g}", *why.scale)
                               : "but it is replaced by one linear piece");
}

std::string sentence(cause::AboveTolerance why) {
  if (!why.error) return fmt::format("δy = {} cannot be met.", why.outputTolerance);
  return fmt::format("The proven error is {:.6g}, above δy = {}.", *why.error, why.outputTolerance);
}

std::string sentence(cause::AboveErrorLimit why) {
  return fmt::format("The polynomials err by up to {:.3g}, above δε = {}.", digitsUp(why.error, 3),
                     why.errorLimit);
}

std::string sentence(cause::TooShallow why) {
  return fmt::format("No design fits the depth limit of {}.", why.depthLimit);
}

std::string sentence(cause::WrongActivation why) {
  return fmt::format("The file gives {} another activation or slope than the network's.",
                     layerName(why.layer));
}

std::string sentence(const cause::Overclaim& why) {
  if (std::isinf(why.proven))
    return fmt::format("The file claims {} as {}, but no number will do.", why.claimed, why.figure);
  return fmt::format("The file claims {} as {}, but what is proven is {}.", why.claimed, why.figure,
                     why.proven);
}

std::string sentence(cause::HeldOutEscapes why) {
  return fmt::format(
      "The margin of {} is too small: {} of {} held-out samples left a polynomial's interval, "
      "which gives garbage and not a small error.",
      why.margin, why.count, why.total);
}

std::string sentence(cause::HeldOutBeyondAnyMargin why) {
  return fmt::format(
      "{} of {} held-out samples left a polynomial's interval, which gives garbage and not a small "
      "error. No margin would have held them, since they move neurons that the samples hardly do.",
      why.count, why.total);
}

std::string sentence(cause::HeldOutErrors why) {
  return fmt::format(
      "On {} of {} held-out samples an output errs by more than δy, by up to {:.3g}.", why.count,
      why.total, why.largest);
}

std::string sentence(cause::LikelyEscapes why) {
  if (why.total == 1) return "One sample cannot show the ranges that other inputs need.";
  return fmt::format(
      "Other inputs are likely to leave a polynomial's interval, which gives garbage and not a "
      "small "
      "error: {} of {} samples would, in a design made on the rest.",
      why.count, why.total);
}

std::string sentence(cause::OnlyMeasured) {
  return "The design's error was measured, and no proof was tried.";
}

std::string sentence(cause::MeasuredAboveTolerance why) {
  if (std::isinf(why.error)) return "The errors carry a sample out of a polynomial's interval.";
  return fmt::format("The least error that was measured is {:.3g}, above δy = {}.",
                     digitsUp(why.error, 3), why.outputTolerance);
}

std::string sentence(cause::LargeNetwork why) {
  return fmt::format(
      "A proof looks out of reach: with {} neurons and {} connections each sample is slow to "
      "bound, "
      "and the worst cases of all neurons add up to far more levels than real errors need.",
      why.neurons, why.connections);
}

std::string_view phrase(Remedy remedy) {
  const std::array phrases{"a smaller δx",        "a larger δx",      "a smaller box",
                           "a smaller δε",        "a larger δy",      "a smaller margin",
                           "a larger margin",     "a lower coverage", "a smaller noise reserve",
                           "more samples",        "--scales layer",   "--every-input",
                           "a design on samples", "design --measured"};
  static_assert(phrases.size() == kRemedies);
  return phrases.at(static_cast<std::size_t>(remedy));
}

}  // namespace

std::optional<Failure> overflowIn(const Estimate& estimate) {
  if (!estimate.overflowedLayer) return std::nullopt;
  return Failure{cause::Overflow{*estimate.overflowedLayer, estimate.overflowedSamples},
                 {Remedy::SmallerRadius, Remedy::SmallerBox, Remedy::SmallerErrorLimit}};
}

std::optional<Failure> proofOutOfReach(const Network& network) {
  // Back-substituting every neuron of one sample takes about their product in multiplications.
  constexpr double kMostSampleWork = 2e11;
  const cause::LargeNetwork size{network.neuronCount(), connectionCount(network)};
  if (static_cast<double>(size.neurons) * static_cast<double>(size.connections) <= kMostSampleWork)
    return std::nullopt;
  return Failure{size, {Remedy::Measured}};
}

Failure budgetFailure(const Budget& budget, const Samples& samples) {
  using enum Remedy;
  const Failure unallocated{cause::NoAllocation(),
                            {SmallerRadius, SmallerBox, SmallerErrorLimit, LargerTolerance}};
  return withPossibleRemedies(
      overflowIn(budget.iterations.empty() ? Estimate() : budget.iterations.back().estimate)
          .value_or(unallocated),
      budget.options.region, samples);
}

Failure withPossibleRemedies(Failure failure, const InputRegion& region, const Samples& samples) {
  if (region.radius == 0) std::erase(failure.remedies, Remedy::SmallerRadius);
  std::erase_if(failure.remedies, [&](Remedy remedy) {
    return samples.radii.empty() &&
           (remedy == Remedy::SmallerBox || remedy == Remedy::SamplesInstead);
  });
  if (!samples.radii.empty()) std::erase(failure.remedies, Remedy::Measured);
  if (samples.size() == 1) std::erase(failure.remedies, Remedy::LowerCoverage);
  return failure;
}

std::string describe(const Failure& failure) {
  std::string text = std::visit([](const auto& why) { return sentence(why); }, failure.cause);
  if (const auto& wide = failure.wideLayer) {
    text +=
        fmt::format(" The box is too wide for {}, whose potentials are only proven within ±{:.3g}.",
                    layerName(wide->layer), digitsUp(wide->magnitude, 3));
  }
  const auto& [tolerance, errorLimit, depthLimit, margin] = failure.sufficient;
  if (tolerance)
    text += fmt::format(" The smallest δy that can be met is {:.3g}.", digitsUp(*tolerance, 3));
  if (errorLimit) text += fmt::format(" δε must be at least {:.3g}.", digitsUp(*errorLimit, 3));
  if (depthLimit)
    text +=
        fmt::format(" The least depth is {}{}.", *depthLimit, errorLimit ? ", with that δε" : "");
  if (margin) text += fmt::format(" A margin of about {} would have held these samples.", *margin);
  const std::size_t count = failure.remedies.size();
  for (std::size_t index = 0; index < count; ++index)
    text.append(index == 0          ? " Try "
                : index + 1 < count ? ", "
                                    : " or ")
        .append(phrase(failure.remedies[index]));
  return count == 0 ? text : text + '.';
}

}  // namespace ligar
