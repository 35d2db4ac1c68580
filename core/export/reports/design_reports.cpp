#include "core/export/reports/design_reports.h"

#include <nlohmann/json.hpp>

#include "core/export/design_fields.h"
#include "core/export/encryption_text.h"

namespace ligar {
namespace {

Json storedSource(const StoredDesign& stored) {
  return {{"name", stored.name}, {"sha256", stored.sha256}};
}

}  // namespace

std::string compositeReport(int depthLimit, const CompositeOptions& options,
                            const Composite& composite) {
  Json parameters = toJson(options);
  parameters["depth"] = depthLimit;
  return reportText(
      "composite", parameters,
      {{"depth", compositeDepth(composite.stages, composite.closing, options.backend)},
       {"multiplications",
        compositeMultiplications(composite.stages, composite.closing, options.backend)},
       {"error_upper", composite.errorUpper},
       {"stages", composite.stages},
       {"closing", composite.closing == Closing() ? Json() : toJson(composite.closing)}},
      kDesignVersion);
}

std::string verifyReport(const ReportInputs& inputs, const StoredDesign& stored,
                         const Verdict& verdict) {
  Json parameters = designParameters(inputs, stored.design.options);
  parameters["design"] = storedSource(stored);
  Json results = verdictJson(stored.design, verdict);
  results["proven_error"] = toJson(verdict.provenError);
  results["depth"] = verdict.holds ? Json(designCost(inputs.network, stored.design).depth) : Json();
  return reportText("verify", parameters, results);
}

std::string evalReport(const ReportInputs& inputs, const Matrix& outputs,
                       const EvaluationCheck& check) {
  Json report = Json::parse(evalReport(inputs, outputs));
  if (check.design != nullptr) report["parameters"]["design"] = storedSource(*check.design);
  report["parameters"]["delta_y"] = check.tolerance;
  report.update(Json{{"escaped", check.escaped.size()},
                     {"escaped_samples", check.escaped},
                     {"exceeded", check.errors.exceeded.size()},
                     {"exceeded_samples", check.errors.exceeded},
                     {"largest_error", check.errors.largest}});
  return reportText("eval", report["parameters"], report);
}

std::string formatEncryptReport(const Samples& samples, std::uintmax_t byteCount) {
  return reportText("encrypt", {{"samples", toJson(samples.source)}},
                    {{"count", samples.size()}, {"input_bytes", byteCount}});
}

std::string exportReport(const StoredDesign& stored, std::string_view format,
                         const ExportCertificate& certificate, const DesignCost& cost,
                         const encryption::Schedule* schedule) {
  Json results{{"certified", certificate.error.has_value()},
               {"measured", certificate.measuredError.has_value()},
               {"depth", cost.depth},
               {"depth_with_linear", cost.depthWithLinear}};
  if (schedule != nullptr) results["encryption"] = scheduleJson(*schedule);
  return reportText("export",
                    {{"design", storedSource(stored)},
                     {"network", {{"name", stored.networkName}, {"sha256", stored.networkSha256}}},
                     {"format", format}},
                    results);
}

}  // namespace ligar
