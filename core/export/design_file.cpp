#include "core/export/design_file.h"

#include "core/export/design_fields.h"
#include "core/support/digest.h"
#include "core/support/files.h"

namespace ligar {

void visitFields(ClaimedLayer& value, const auto& field) {
  field("depth", value.depth);
  field("multiplications", codec::Omissible{value.multiplications});
  field("error_upper", codec::Omissible{value.error});
  field("activation", codec::Omissible{value.activation});
  field("negative_slope", codec::Omissible{value.negativeSlope});
}

void visitFields(HeldOutCounts& value, const auto& field) {
  field("count", value.count);
  field("escaped", value.escaped);
  field("exceeded", value.exceeded);
  field("unseen", codec::Omissible{value.isUnseen, false});
}

namespace {

constexpr codec::Format kDesignFormat{.noun = "design", .version = kDesignVersion};

/// The keys that are read. The file's others follow from these.
struct DesignFile {
  StoredDesign stored;
  std::optional<double> divisor;
  std::string recordSha256;
};

void visitFields(DesignFile& file, const auto& field) {
  StoredDesign& value = file.stored;
  DesignClaims& claims = value.claims;
  field("parameters", codec::Group{[&](const auto& parameter) {
          parameter("network", codec::Group{[&](const auto& network) {
                      network("name", value.networkName);
                      network("sha256", value.networkSha256);
                      network("weights_sha256", value.weightsSha256);
                    }});
          parameter("samples", codec::Group{[&](const auto& samples) {
                      samples("name", value.samples.name);
                      samples("sha256", value.samples.sha256);
                      samples("notes", codec::Omissible{value.samples.notes});
                      samples("count", value.sampleLimit);
                      samples("boxes", codec::Omissible{value.samplesAreBoxes});
                      samples("divided_by", codec::Omissible{file.divisor});
                    }});
          visitFields(value.reading, parameter);
          visitFields(value.design.options, parameter);
          parameter("levels_between", codec::Omissible{claims.levelsBetween});
        }});
  field("box_centre", codec::Omissible{value.boxCentre});
  field("box_radii", codec::Omissible{value.boxRadii});
  field("certified", claims.certified);
  field("certified_error", claims.error);
  field("measured", codec::Omissible{claims.measured});
  field("measured_error", codec::Omissible{claims.measuredError});
  field("measurement_sha256", codec::Omissible{claims.measurementSha256});
  field("covered", claims.covered);
  field("depth", claims.depth);
  field("depth_with_linear", codec::Omissible{claims.depthWithLinear});
  field("multiplications", codec::Omissible{claims.multiplications});
  field("bootstraps", codec::Omissible{claims.bootstraps});
  field("holdout", codec::Omissible{claims.heldOut});
  field("proof_sha256", codec::Omissible{claims.proofSha256});
  field("record_sha256", codec::Omissible{file.recordSha256});
  field("layers", claims.layers);
  field("layers", value.design.layers);
  visitFields(value.design, field);
}

/// A file without `divided_by` has only this note to tell it.
double divisorInNotes(const std::vector<std::string>& notes) {
  const std::string_view ofBytes = "The values are bytes, so they are divided by 255.";
  return std::ranges::find(notes, ofBytes) != notes.end() ? 255 : 1;
}

void requireUsableLayer(const LayerDesign& layer, std::size_t index) {
  const auto unusable = [](const std::vector<double>& stage) {
    return stage.empty() || stage.size() > kMaxStageDegree + 1;
  };
  if (layer.stages.size() > kMaxCompositeDepth || std::ranges::any_of(layer.stages, unusable)) {
    refuse("layers[{}].stages is not at most {} lists of 1 to {} coefficients", index,
           kMaxCompositeDepth, kMaxStageDegree + 1);
  }
  if (layer.series.size() > kMaxSeriesDegree + 1)
    refuse("layers[{}].series has more than {} coefficients", index, kMaxSeriesDegree + 1);
  if (!layer.series.empty() && !layer.stages.empty())
    refuse("layers[{}].stages is not empty, though the layer has a series", index);
  if (!isWellFormed(layer.stages, layer.closing))
    refuse("layers[{}].closing has a degree or a lower end that its form rules out", index);
}

void requireUsableDesign(const StoredDesign& stored) {
  const Design& design = stored.design;
  design.options.validate();
  if (design.options.margin == kAutomaticMargin) refuse("parameters.margin is 0, not at least 1");
  if (stored.sampleLimit == 0) refuse("parameters.samples.count is not above 0");
  if (stored.reading.scale.value_or(1) <= 0) refuse("parameters.scale is not above 0");
  for (std::size_t index = 0; index < design.layers.size(); ++index)
    requireUsableLayer(design.layers[index], index);
  if (std::ranges::adjacent_find(design.covered, std::greater_equal()) != design.covered.end() ||
      (!design.covered.empty() && design.covered.back() >= stored.sampleLimit))
    refuse("covered_samples is not an ascending list of the samples' indices");
}

/// Sets what a file implied before it had these keys.
void migrateAbsentKeys(const nlohmann::json& root, StoredDesign& stored) {
  const nlohmann::json& parameters = root.at("parameters");
  if (!parameters.contains("form")) stored.design.options.composite.form = Form::Classic;
  if (!parameters.contains("scales")) stored.design.options.scales = Scales::Neuron;
  // With `every_input`, the samples that chose the box may have stood in for a test set.
  if (auto& counts = stored.claims.heldOut; counts && !root.at("holdout").contains("unseen"))
    counts->isUnseen = !stored.reading.everyInput;
}

StoredDesign parseDesign(std::string_view text) {
  const nlohmann::json root = codec::parse(text, kDesignFormat);
  if (root.contains("depth") && root["depth"].is_null())
    refuse("holds no polynomials, since the search found none");
  return withContext("is damaged", [&] {
    auto [stored, divisor, recordSha256] = codec::decode<DesignFile>(root, kDesignFormat);
    stored.samplesDivisor = divisor.value_or(divisorInNotes(stored.samples.notes));
    // No file was written with `divided_by` and without the digest.
    if (!recordSha256.empty() || divisor)
      stored.record =
          recordSha256 == recordDigest(root) ? RecordState::Intact : RecordState::Edited;
    migrateAbsentKeys(root, stored);
    requireUsableDesign(stored);
    const auto isClassic = [](const LayerDesign& layer) { return layer.closing == Closing(); };
    if (root["version"] == 1 && !std::ranges::all_of(stored.design.layers, isClassic))
      refuse("a layer has a closing, which version 1 does not know");
    return stored;
  });
}

}  // namespace

StoredDesign readDesign(const std::filesystem::path& path) {
  const std::string text = readBytes(path);
  const std::string name = path.filename().string();
  StoredDesign stored = withContext(name, [&] { return parseDesign(text); });
  stored.name = name;
  stored.sha256 = digest(text);
  return stored;
}

}  // namespace ligar
