#include "core/training/fitting/classifier.h"

#include "core/training/fitting/labelled_data.h"
#include "core/training/models/model_kinds.h"

namespace ligar::training {

Classifier::Classifier(const Samples& training, const Samples& test, const TrainingOptions& options,
                       Random& random)
    : training_(training),
      test_(test),
      name_(options.model.name),
      classes_(countClasses(training, test)),
      model_(buildModel(options, training, classes_, random)),
      standardiser_(options.normalisation.empty()
                        ? Standardiser(training, model_.inputShape.size() > 1)
                        : Standardiser(training, options.normalisation)) {
  Inventory inventory;
  model_.module->list(inventory);
  optimise(std::move(inventory), options.weightDecay);
}

Score Classifier::forward(SampleSet set, std::span<const std::size_t> rows, const Pass& pass) {
  const Samples& samples = samplesOf(set);
  standardiser_.gather(samples.values, rows, inputs_);
  labels_.clear();
  for (const std::size_t row : rows) labels_.push_back(samples.labels[row]);
  model_.module->forward(inputs_, logits_, pass);
  return crossEntropy(logits_, labels_, logitGradient_);
}

void Classifier::backward() {
  model_.module->backward(inputs_, logitGradient_, nullptr);
}

Readings Classifier::readings() const {
  Readings readings;
  for (const Module* module : inventory().observed) module->read(readings);
  return readings;
}

TrainedModel Classifier::write() const {
  OnnxBuilder onnx;
  onnx.describe(name_ + ", from samples as they were given to logits.");
  Signal input{&onnx, {}, {model_.inputShape.begin(), model_.inputShape.end()}, "standardise"};
  Signal::Integers batched = input.shape;
  batched.insert(batched.begin(), OnnxBuilder::kBatch);
  input.name = onnx.input("input", batched);
  const Signal logits = model_.module->write(standardiser_.write(input));
  onnx.output(logits.name, {OnnxBuilder::kBatch, static_cast<std::int64_t>(classes_)});
  const bool polynomial = modelKind(name_).family == Family::Uld;
  return {onnx.bytes(), polynomial ? std::optional(logits.levels) : std::nullopt};
}

}  // namespace ligar::training
