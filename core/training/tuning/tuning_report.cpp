#include "core/training/tuning/tuning_report.h"

#include "core/training/fitting/training_fields.h"

namespace ligar::training {
namespace {

Json samplesJson(const Samples& samples, const std::optional<std::string>& labelsSha256) {
  Json json = toJson(samples.source);
  json["count"] = samples.size();
  json["labels_sha256"] = toJson(labelsSha256);
  return json;
}

Json assessmentJson(const Assessment& assessment) {
  return {{"certified", assessment.cost.depth.has_value()},
          {"depth", toJson(assessment.cost.depth)},
          {"certified_error", toJson(assessment.cost.error)},
          {"test_accuracy", toJson(assessment.accuracy)},
          {"polynomial_test_accuracy", toJson(assessment.polynomialAccuracy)}};
}

}  // namespace

std::string tuningReport(const TuningTask& task, const TuningSources& sources,
                         const TuningResult& result) {
  const Checkpoint& end = result.training.checkpoint;
  Json parameters{{"network", toJson(task.original.source)},
                  {"images", samplesJson(task.training, sources.labelsSha256)},
                  {"test_images", samplesJson(task.test, sources.testLabelsSha256)}};
  parameters.update(toJson(sources.reading));
  parameters.update(toJson(end.tuning.value()));
  const Json schedule = toJson(end.options);
  for (const char* key : {"epochs", "batch_size", "learning_rate", "weight_decay", "seed"})
    parameters[key] = schedule[key];

  Json results{{"network", toJson(Provenance{sources.modelName, result.modelSha256})},
               {"fits", result.fits()}};
  results.update(assessmentJson(result.after));
  results.update(Json{{"before", assessmentJson(result.before)},
                      {"agreement", toJson(result.agreement.sameClass)},
                      {"much_worse", result.isMuchWorse()},
                      {"r_squared", result.agreement.rSquared},
                      {"lost_classes", result.agreement.lostClasses},
                      {"rare_classes", result.agreement.rareClasses},
                      {"typical_difference", result.agreement.typicalDifference},
                      {"largest_difference", result.agreement.largestDifference},
                      {"test_samples_outside_box", result.testSamplesOutsideBox},
                      {"learnt_from", toJson(result.goal)},
                      {"epochs", toJson(end.epochs)}});
  // Without classes, the accuracies would only say which output is the largest.
  if (result.goal == Goal::Outputs) {
    for (Json& epoch : results["epochs"])
      epoch["train_accuracy"] = epoch["test_accuracy"] = nullptr;
  }
  return reportText("tune", parameters, results);
}

}  // namespace ligar::training
