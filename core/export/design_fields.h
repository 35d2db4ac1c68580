#pragma once

#include "core/export/design_file.h"
#include "core/export/reports/report_json.h"

// The keys that the design file's reader and writer share with each other and with reports.
namespace ligar {

void visitFields(CompositeOptions& value, const auto& field) {
  field("backend", value.backend);
  field("max_degree", value.maxDegree);
  field("form", codec::Omissible{value.form, false});
}

void visitFields(DesignOptions& value, const auto& field) {
  visitFields(value.region, field);
  field("delta_eps", value.errorLimit);
  field("delta_y", value.outputTolerance);
  field("coverage", value.coverage);
  field("margin", value.margin);
  field("noise", value.noiseReserve);
  visitFields(value.composite, field);
  field("depth", value.depthLimit);
  field("scales", codec::Omissible{value.scales, false});
  field("measured", codec::Omissible{value.measured, false});
}

void visitFields(Closing& value, const auto& field) {
  field("series", value.series);
  field("lower_end", value.lowerEnd);
}

void visitFields(LayerDesign& value, const auto& field) {
  field("stages", value.stages);
  field("closing", codec::Omissible{value.closing});
  field("series", codec::Omissible{value.series, false});
  field("scales", value.scales);
  field("roles", value.roles);
}

/// Its options and layers stand among other keys, and so are not listed here.
void visitFields(Design& value, const auto& field) {
  field("covered_samples", value.covered);
  field("hints", codec::Group{[&](const auto& hint) {
          hint("costliest_samples", value.costliestSamples);
          hint("tuned_samples", value.tunedSamples);
          hint("error_bound", codec::Omissible{value.errorBound, false});
          hint("shortcuts", codec::Omissible{value.takesShortcuts, false});
        }});
}

/// Of a design file or a composite's report. In version 1 `stages` always stands for the classic
/// form.
inline constexpr int kDesignVersion = 2;

/// A digest of a design file's `parameters` and `holdout`, which an export repeats. It does not
/// depend on the order of keys, the spelling of numbers, or keys that are null.
std::string recordDigest(const nlohmann::json& file);

Json designParameters(const ReportInputs& inputs, const DesignOptions& options);
/// `certified`, `certified_error`, `failure` and `covered`.
Json verdictJson(const Design& design, const Verdict& verdict);

}  // namespace ligar
