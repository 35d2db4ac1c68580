#pragma once

#include "core/training/tuning/range_penalty.h"
#include "core/training/tuning/syllabus.h"
#include "core/training/tuning/tuner.h"

namespace ligar::training {

/// A copy of the user's network, which goes on learning under the range penalty.
class Student final : public Learner {
 public:
  /// A round that ends above the levels is followed by a stricter one, up to this many.
  static constexpr std::size_t kMostRounds = 3;

  /// The task must outlive it. After a stop it must not be used. Throws InputError.
  Student(const TuningTask& task, const TrainingOptions& schedule, const TuningOptions& options,
          const std::stop_token& stop);

  std::size_t size(SampleSet set) const override { return syllabus_.size(set); }
  Score forward(SampleSet set, std::span<const std::size_t> rows, const Pass& pass) override;
  Readings readings() const override { return {.ranges = penalty_.readings()}; }
  bool review(Epoch& epoch, std::size_t number, const std::stop_token& stop) override;
  std::size_t rounds() const override { return static_cast<std::size_t>(rounds_); }

  Goal goal() const { return syllabus_.goal(); }
  /// The ONNX model of the last round that fitted, or else of the one with the fewest levels.
  std::string bestModel();

 private:
  void backward() override;
  std::optional<DesignResult> designNow(bool refines, const std::stop_token& stop) const;
  void endRound(std::size_t round, std::optional<int> levels);

  const TuningTask& task_;
  std::size_t epochs_;
  TuningOptions options_;
  Syllabus syllabus_;
  StagedModel model_;
  Network outline_;  ///< As it was read back before training.
  RangePenalty penalty_;

  // The current batch.
  Flow flow_;
  Tensor outputGradient_;
  float progress_ = 0;

  // What a checkpoint keeps.
  float rounds_ = 1;
  float bestLevels_;  ///< NaN until a round has ended, and infinite without a design.
  std::vector<Tensor> bestParameters_;
};

}  // namespace ligar::training
