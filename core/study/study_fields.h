#pragma once

#include "core/export/option_names.h"
#include "core/export/reports/report_json.h"
#include "core/study/packed_values.h"
#include "core/study/study_file.h"

// The keys of a study. docs/studies.md describes them.
namespace ligar {

inline constexpr codec::Format kStudyFormat{
    .noun = "study", .version = 5, .spellsNonFinite = true, .mayOmitNull = true};

inline std::vector<std::string> optionNames(SweptParameter) {
  return {"delta_x", "delta_eps", "delta_y"};
}

inline std::vector<std::string> optionNames(InputRole) {
  return {"network", "samples", "labels", "holdout", "holdout_labels"};
}

void visitFields(Interval& value, const auto& field) {
  field("lower", value.lower);
  field("upper", value.upper);
}

void visitFields(BudgetOptions& value, const auto& field) {
  field("method", value.method);
  field("delta_x", value.region.radius);
  field("clip", value.region.clip);
  field("delta_eps", value.errorLimit);
  field("delta_y", value.outputTolerance);
  field("threshold", value.threshold);
  field("coverage", value.coverage);
}

void visitFields(Parameters& value, const auto& field) {
  visitFields(value.budget, field);
  field("sample_limit", value.sampleLimit);
  field("compare_paper", value.comparePaper);
  field("every_input", codec::Omissible{value.everyInput, false});
}

void visitFields(Sweep& value, const auto& field) {
  field("parameter", value.parameter);
  field("values", value.values);
}

void visitFields(Estimate& value, const auto& field) {
  field("lower", NeuronValues{value.lower, NeuronValues::Down});
  field("upper", NeuronValues{value.upper, NeuronValues::Up});
  field("lipschitz", NeuronValues{value.lipschitz, NeuronValues::Up});
  field("overflowed_samples", value.overflowedSamples);
  field("overflowed_layer", value.overflowedLayer);
  field("used_cheaper_bounds", codec::Omissible{value.usedCheaperBounds});
}

void visitFields(Iteration& value, const auto& field) {
  visitFields(value.estimate, field);
  field("error_domain", NeuronValues{value.errorDomain, NeuronValues::Down});
  field("epsilon", NeuronValues{value.epsilon, NeuronValues::Down});
  field("total_degree", value.totalDegree);
  field("certified_error", value.certifiedError);
  field("duality_gap", value.dualityGap);
}

void visitFields(Budget& value, const auto& field) {
  field("parameters", value.options);
  field("iterations", value.iterations);
  field("best_iteration", value.best);
  field("covered_samples", value.covered);
  field("sample_costs", value.sampleCosts);
  field("worst_found_error", value.worstFoundError);
  field("stop_reason", value.stopReason);
}

void visitFields(ErrorTrial& value, const auto& field) {
  field("largest_error", value.largestError);
  field("accuracy", value.accuracy);
}

void visitFields(AbstractionTrials& value, const auto& field) {
  field("sample_count", value.sampleCount);
  field("original_accuracy", value.originalAccuracy);
  field("random_signs", value.randomSigns);
  field("worst_found", value.worstFound);
}

void visitFields(DesignChoices& value, const auto& field) {
  field("margin", value.margin);
  field("noise", value.noiseReserve);
  field("backend", value.backend);
  field("max_degree", value.maxDegree);
  field("depth", value.depthLimit);
  field("levels_between", value.levelsBetween);
  field("form", codec::Omissible{value.form, false});
  field("scales", codec::Omissible{value.scales, false});
  field("measured", codec::Omissible{value.measured, false});
}

void visitFields(Levels& value, const auto& field) {
  field("total", value.total);
  field("layers", value.layers);
  field("error", value.error);
  field("measured", value.measured);
}

void visitFields(Run& value, const auto& field) {
  field("name", value.name);
  field("parameters", value.options);
  field("sample_count", value.sampleCount);
  field("box", codec::Omissible{value.box});
  field("design", codec::Omissible{value.design, false});
  field("levels", value.levels);
  field("budget", value.budget);
  field("pass", value.pass);
  field("trials_on_samples", value.onSamples);
  field("trials_on_holdout", value.onHoldout);
}

void visitFields(InputSource& value, const auto& field) {
  field("path", value.path);
  field("sha256", value.sha256);
  field("weights_sha256", value.weightsSha256);
  field("limit", value.limit);
  field("scale", value.scale);
  field("label_column", value.labelColumn);
  visitFields(value.normalisation, field);
  field("box", value.box);
  field("channels_last", codec::Omissible{value.channelsLast, false});
  field("reading_revision", codec::Omissible{value.readingRevision, false});
}

void visitFields(Accuracy& value, const auto& field) {
  field("share", value.share);
  field("count", value.count);
}

void visitFields(PinnedInputs& value, const auto& field) {
  field("network_name", value.networkName);
  field("samples_name", value.samplesName);
  field("example", value.sources.example);
  field("inputs", value.sources.parts);
  field("accuracy", value.accuracy);
  field("pins", value.pins);
  field("others", codec::Omissible{value.others});
}

void visitFields(AxisEdits& value, const auto& field) {
  field("label", value.label);
  field("lower", value.lower);
  field("upper", value.upper);
}

void visitFields(PageSize& value, const auto& field) {
  field("width_mm", value.width);
  field("height_mm", value.height);
  field("font_pt", value.fontPoints);
}

void visitFields(FigureEdits& value, const auto& field) {
  field("figure", value.figure);
  field("x", codec::ifSet(value.x));
  field("y", codec::ifSet(value.y));
  field("y2", codec::ifSet(value.y2));
  field("note", value.note);
  field("legend", codec::ifSet(value.legend));
  field("size", value.size);
  field("title", codec::ifSet(value.title));
}

void visitFields(SeriesName& value, const auto& field) {
  field("original", value.original);
  field("name", value.name);
}

void visitFields(ExportChoices& value, const auto& field) {
  field("font", codec::ifSet(value.typeface));
  field("translated", codec::ifSet(value.translated));
  field("names", codec::ifSet(value.names));
  field("figures", codec::ifSet(value.figures));
}

void visitFields(Study& value, const auto& field) {
  field("example", value.sources.example);
  field("inputs", value.sources.parts);
  field("parameters", value.parameters);
  field("sweep", value.sweep);
  field("other_sweeps", codec::Omissible{value.otherSweeps});
  field("design", codec::Omissible{value.design, false});
  field("exports", codec::Omissible{value.exports});
  field("current", value.current);
  field("pins", value.pins);
  field("others", value.others);
  field("other_inputs", codec::Omissible{value.otherInputs, false});
}

}  // namespace ligar
