#pragma once

#include "core/export/option_names.h"
#include "core/export/reports/reports.h"
#include "core/support/json_codec.h"

// The parts that every JSON report shares.
namespace ligar {

using Json = nlohmann::ordered_json;

/// A struct by its list of fields, an enum by its name, and an empty optional as null.
template <typename Value>
Json toJson(const Value& value) {
  return codec::encode<Json>(value);
}

void visitFields(Provenance& value, const auto& field) {
  field("name", value.name);
  field("sha256", value.sha256);
  field("notes", value.notes);
  field("guesses", codec::Omissible{value.guesses, false});
}

void visitFields(Normalisation& value, const auto& field) {
  field("mean", codec::Omissible{value.mean});
  field("std", codec::Omissible{value.deviation});
  field("normalised_units", codec::Omissible{value.normalisedUnits, false});
}

void visitFields(InputReading& value, const auto& field) {
  field("scale", value.scale);
  field("label_column", codec::Omissible{value.labelColumn});
  field("box", codec::Omissible{value.box});
  field("every_input", codec::Omissible{value.everyInput, false});
  field("box_origin", codec::Omissible{value.boxOrigin});
  field("channels_last", codec::Omissible{value.channelsLast, false});
  visitFields(value.normalisation, field);
}

/// Stores an interval as a list of its two ends.
struct AsEnds {
  using Ends = std::optional<std::array<double, 2>>;
  std::optional<Interval>& value;

  Ends stored() const { return value ? Ends({value->lower, value->upper}) : std::nullopt; }
  void take(const Ends& ends) {
    if (ends) value = Interval{ends->front(), ends->back()};
  }
};

void visitFields(InputRegion& value, const auto& field) {
  field("delta_x", value.radius);
  field("clip", AsEnds{value.clip});
}

/// `network`, `samples` and how they were read.
Json inputParameters(const ReportInputs& inputs);
/// `polynomial`, `depth`, `multiplications` and `operators`.
Json polynomialCostJson(const PolynomialModel& model);

/// `format` ("ligar-" and the kind), `version` and `parameters`, then the keys of `results`. A
/// number that is not finite becomes null, and a byte that is not UTF-8 becomes U+FFFD.
std::string reportText(const std::string& kind, const Json& parameters, const Json& results,
                       int version = 1);

}  // namespace ligar
