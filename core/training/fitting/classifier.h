#pragma once

#include "core/training/fitting/learner.h"
#include "core/training/fitting/trainer.h"
#include "core/training/models/models.h"
#include "core/training/models/standardiser.h"

namespace ligar::training {

/// One of the built-in models, which learns labels from random first weights.
class Classifier final : public Learner {
 public:
  /// Throws InputError.
  Classifier(const Samples& training, const Samples& test, const TrainingOptions& options,
             Random& random);

  std::size_t size(SampleSet set) const override { return samplesOf(set).size(); }
  Score forward(SampleSet set, std::span<const std::size_t> rows, const Pass& pass) override;
  Readings readings() const override;

  TrainedModel write() const;

 private:
  void backward() override;
  const Samples& samplesOf(SampleSet set) const {
    return set == SampleSet::Training ? training_ : test_;
  }

  const Samples& training_;
  const Samples& test_;
  std::string name_;
  std::size_t classes_;
  Model model_;
  Standardiser standardiser_;

  // The current batch.
  Tensor inputs_;
  std::vector<int> labels_;
  Tensor logits_;
  Tensor logitGradient_;
};

}  // namespace ligar::training
