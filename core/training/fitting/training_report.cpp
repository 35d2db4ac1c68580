#include "core/training/fitting/training_report.h"

#include <nlohmann/json.hpp>

#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/support/digest.h"
#include "core/training/fitting/training_fields.h"
#include "core/training/models/model_kinds.h"

namespace ligar::training {
namespace {

Json imagesJson(const Samples& samples) {
  Json json = toJson(samples.source);
  json["count"] = samples.size();
  return json;
}

Json parametersJson(const TrainingInputs& inputs, const TrainingOptions& options) {
  Json json{{"images", imagesJson(inputs.training.samples)},
            {"labels", toJson(inputs.training.labelSource)},
            {"test_images", imagesJson(inputs.test.samples)},
            {"test_labels", toJson(inputs.test.labelSource)},
            {"scale", toJson(inputs.scale)},
            {"label_column", toJson(inputs.labelColumn)}};
  json.update(optionsJson(options));
  return json;
}

}  // namespace

WrittenModel readBack(const TrainingResult& result, const std::string& fileName,
                      const Samples& test) {
  const std::string& onnx = result.model.onnx;
  WrittenModel written{{fileName, digest(onnx)}, result.checkpoint.epochs.back().test.accuracy};
  const Family family = modelKind(result.checkpoint.options.model.name).family;
  if (family == Family::Relu)
    written.testAccuracy =
        accuracy(evaluate(parseNetwork(onnx, fileName), test.values), test.labels);
  if (family == Family::Uld) {
    written.polynomial = parsePolynomialModel(onnx, fileName);
    written.testAccuracy = accuracy(evaluate(*written.polynomial, test.values), test.labels);
  }
  return written;
}

std::string trainingReport(const TrainingInputs& inputs, const TrainingResult& result,
                           const WrittenModel& written) {
  const TrainingOptions& options = result.checkpoint.options;
  // A ReLU network has no products of input-dependent values, and LayerNorm is no polynomial.
  const Json none = modelKind(options.model.name).family == Family::Relu ? Json(0) : Json();
  Json results{{"network", toJson(written.source)},
               {"test_accuracy", written.testAccuracy},
               {"polynomial", false},
               {"depth", none},
               {"multiplications", none},
               {"levels", toJson(result.model.levels)},
               {"operators", Json::array()},
               {"epochs", toJson(result.checkpoint.epochs)}};
  if (written.polynomial) results.update(polynomialCostJson(*written.polynomial));
  return reportText("train", parametersJson(inputs, options), results);
}

}  // namespace ligar::training
