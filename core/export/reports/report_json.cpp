#include "core/export/reports/report_json.h"

#include <nlohmann/json.hpp>

namespace ligar {

Json inputParameters(const ReportInputs& inputs) {
  Json samples = toJson(inputs.samples.source);
  samples["count"] = inputs.samples.size();
  samples["boxes"] = !inputs.samples.radii.empty();
  Json parameters{{"network", toJson(inputs.network.source)}, {"samples", samples}};
  parameters.update(toJson(inputs.reading));
  return parameters;
}

std::string reportText(const std::string& kind, const Json& parameters, const Json& results,
                       int version) {
  Json report{{"format", "ligar-" + kind}, {"version", version}, {"parameters", parameters}};
  report.update(results);
  return report.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace ligar
