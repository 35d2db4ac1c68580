#include "core/export/export_statement.h"

#include <fmt/format.h>

#include "core/export/fhe/source_text.h"
#include "core/support/prose.h"

namespace ligar {
namespace {

std::string normalisationText(const Normalisation& normalisation, ExportFormat format) {
  // Normalised units are in the network's own notes.
  if (normalisation.mean.empty() && normalisation.deviation.empty()) return {};
  const auto listed = [](const std::vector<double>& values, double fallback) {
    std::vector<std::string> numbers(std::max<std::size_t>(values.size(), 1));
    for (std::size_t i = 0; i < numbers.size(); ++i)
      numbers[i] = fmt::to_string(values.empty() ? fallback : values[i]);
    return wrappedList(numbers, "  ");
  };
  return fmt::format("The network is taken to get (input - mean) / std.\n{}\nmean:\n{}\nstd:\n{}\n",
                     format == ExportFormat::Onnx
                         ? "This model does that itself: DO NOT NORMALISE what you feed it."
                         : "YOUR LINEAR LAYERS MUST DO THAT wherever they read the input.",
                     listed(normalisation.mean, 0), listed(normalisation.deviation, 1));
}

std::string samplesText(const DesignOrigin& origin) {
  if (origin.reading.box) return "The one sample is a whole box of inputs.\n";
  std::string text =
      fmt::format("The samples' file has the SHA-256 {}.\n", stringLiteral(origin.samples.sha256));
  if (origin.boxes) text += "Each sample is a whole box of inputs.\n";
  return text + noteList("How it was read, which is how to prepare other inputs too:",
                         origin.samples.notes);
}

std::string describeTestSamples(const HeldOutCounts& counts) {
  return counts.isUnseen
             ? counted(counts.count, "held-out sample")
             : counted(counts.count, "sample") + " that the network may have been trained on";
}

std::string heldOutText(const DesignOrigin& origin) {
  if (const auto warning = heldOutWarning(origin)) return "WARNING: " + *warning + '\n';
  if (!origin.heldOut) return "How often other inputs leave an interval is not recorded.\n";
  return fmt::format(
      "Measured, not proven: of {}, none left an interval or erred by more than the "
      "tolerance.\n",
      describeTestSamples(*origin.heldOut));
}

}  // namespace

std::string describeInputUnits(const DesignOrigin& origin) {
  std::string values = "as they stand in the samples' file";
  if (origin.reading.box) {
    values = "in the units of the box";
  } else if (origin.reading.scale) {
    values = fmt::format("of the samples' file MULTIPLIED BY {}", *origin.reading.scale);
  } else if (origin.divisor != 1) {
    values = fmt::format("of the samples' file DIVIDED BY {}", origin.divisor);
  }
  return fmt::format("Input: feed it the values {}, in double precision.\n", values);
}

DesignOrigin originOf(const Samples& samples, const InputReading& reading,
                      const std::optional<HeldOutCounts>& heldOut) {
  return {samples.source, reading, samples.divisor, !samples.radii.empty(), heldOut};
}

DesignOrigin originOf(const StoredDesign& stored, const Samples* samples) {
  const bool vouched = stored.record == RecordState::Intact;
  DesignOrigin origin{stored.samples, stored.reading, stored.samplesDivisor, stored.samplesAreBoxes,
                      stored.claims.heldOut};
  if (!vouched) origin.samples.name.clear();
  if (samples != nullptr) origin = originOf(*samples, stored.reading, stored.claims.heldOut);
  if (!vouched && !heldOutWarning(origin)) origin.heldOut.reset();
  return origin;
}

ExportCertificate exportCertificate(std::optional<double> error, const DesignOrigin& origin,
                                    ExportFormat format) {
  return {.error = error,
          .samplesName = origin.reading.nameOfSamples(origin.samples.name),
          .remarks = fmt::format(
              "{}\n{}Every distance and limit above is in the units of what is fed.\n{}{}",
              heldOutText(origin), describeInputUnits(origin),
              normalisationText(origin.reading.normalisation, format), samplesText(origin)),
          .wholeBox = origin.reading.box.has_value()};
}

std::optional<double> vouchedError(const StoredDesign& stored) {
  const bool intact =
      stored.claims.proofSha256 == proofDigest(stored) && stored.record != RecordState::Edited;
  return stored.claims.certified && intact ? stored.claims.error : std::nullopt;
}

std::optional<std::string> heldOutWarning(const DesignOrigin& origin) {
  if (!origin.heldOut) return std::nullopt;
  const auto [count, escaped, exceeded, isUnseen] = *origin.heldOut;
  if (escaped == 0 && exceeded == 0) return std::nullopt;
  return fmt::format(
      "{} of {} left a polynomial's interval, and {} erred by more than the tolerance.", escaped,
      describeTestSamples(*origin.heldOut), exceeded);
}

}  // namespace ligar
