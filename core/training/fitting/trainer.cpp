#include "core/training/fitting/trainer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/support/refusal.h"
#include "core/training/fitting/classifier.h"
#include "core/training/fitting/labelled_data.h"

namespace ligar::training {
namespace {

using enum SampleSet;

constexpr float kStatisticsWeight = 0.1F;
constexpr std::size_t kCalibrationSamples = 2048;
/// Training recovers from a hopeless batch or two, but not from this many in a row.
constexpr std::size_t kHopelessBatches = 10;

/// A single sample outside the safe region can make the mean loss huge, so this counts samples.
bool isHopeless(const Score& score, std::size_t count) {
  return 4 * score.wild > count;
}

Performance meanOf(const Score& score, std::size_t count) {
  return {score.loss / count, static_cast<double>(score.correct) / count};
}

/// Adds the readings of a batch that holds this share of the samples.
void merge(const std::vector<NormReading>& batch, double share, std::vector<NormReading>& total) {
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (i == total.size()) total.push_back({.layer = batch[i].layer, .least = batch[i].least});
    total[i].least = std::min(total[i].least, batch[i].least);
    total[i].largest = std::max(total[i].largest, batch[i].largest);
    total[i].mean += share * batch[i].mean;
    total[i].unsafeShare += share * batch[i].unsafeShare;
  }
}

Divergence blame(const std::vector<NormReading>& norms) {
  if (norms.empty()) return {};
  const auto unsafe =
      std::ranges::find_if(norms, [](const auto& norm) { return norm.unsafeShare > 0; });
  return {unsafe != norms.end() ? *unsafe : std::ranges::max(norms, {}, &NormReading::largest)};
}

class Trainer {
 public:
  Trainer(Learner& learner, Random& random, const Checkpoint& start, const JobControl& control,
          const TrainingObserver& observer)
      : learner_(learner),
        random_(random),
        control_(control),
        observer_(observer),
        options_(start.options),
        now_(start) {
    if (start.state.empty()) {
      now_.state = learner_.state();
    } else {
      restore(start);
    }
  }

  TrainingResult run() {
    Checkpoint lastGood = now_;
    while (now_.epochs.size() < plannedEpochs()) {
      const Outcome outcome = runEpoch();
      if (outcome == Outcome::Diverged)
        return {outcome, lastGood, blame(learner_.readings().norms)};
      now_.state = learner_.state();
      if (outcome == Outcome::Stopped) return {outcome, now_};
      lastGood = now_;
      if (observer_.epoch) observer_.epoch(now_);
    }
    return {Outcome::Finished, now_};
  }

 private:
  void restore(const Checkpoint& start) {
    if (start.batches > batchCount(Training))
      refuse("The checkpoint was trained with another batch size.");
    learner_.restore(start.state);
    const std::size_t begun = start.epochs.size() + (start.batches > 0 ? 1 : 0);
    if (begun > plannedEpochs())
      refuse("The checkpoint has reached epoch {}, so training cannot end sooner.", begun);
    // Drawing the earlier orders again brings the generator to where it was.
    for (std::size_t epoch = 0; epoch < start.epochs.size(); ++epoch) nextOrder();
  }

  std::vector<std::size_t> nextOrder() {
    std::vector<std::size_t> order = inOrder(Training);
    std::shuffle(order.begin(), order.end(), random_);
    return order;
  }

  Outcome runEpoch() {
    const std::vector<std::size_t> order = nextOrder();
    const std::size_t batches = batchCount(Training);
    while (now_.batches < batches) {
      if (control_.stopRequested()) return Outcome::Stopped;
      if (!learn(rowsOf(order, now_.batches))) return Outcome::Diverged;
      control_.report(now_.batches, batches);
    }
    calibrate(order);
    Epoch epoch{meanOf({now_.loss, now_.correct}, learner_.size(Training))};
    const Outcome outcome = measure(epoch);
    if (outcome != Outcome::Finished) return outcome;
    if (!learner_.review(epoch, now_.epochs.size() + 1, control_.stop)) return Outcome::Stopped;
    now_.epochs.push_back(epoch);
    now_.batches = now_.correct = 0;
    now_.loss = 0;
    return outcome;
  }

  /// Returns false if training has diverged.
  bool learn(std::span<const std::size_t> rows) {
    const std::size_t batches = batchCount(Training);
    const std::size_t step = now_.epochs.size() * batches + now_.batches + 1;
    const std::size_t stepsPerRound = batches * options_.epochs;
    const double progress = ((step - 1) % stepsPerRound + 0.5) / stepsPerRound;
    const Pass pass{Phase::Train, std::max(kStatisticsWeight, 1.0F / step),
                    Random(options_.seed + (step << 32U))(), static_cast<float>(progress)};
    const Score score = learner_.forward(Training, rows, pass);
    hopelessBatches_ = isHopeless(score, rows.size()) ? hopelessBatches_ + 1 : 0;
    if (!std::isfinite(score.loss) || hopelessBatches_ == kHopelessBatches) return false;
    if (!learner_.learn(options_.learningRate * oneCycle(progress), step)) return false;
    ++now_.batches;
    now_.loss += score.loss;
    now_.correct += score.correct;
    if (observer_.step) {
      observer_.step(
          {static_cast<double>(step) / batches, meanOf(score, rows.size()), learner_.readings()});
    }
    return true;
  }

  /// Running statistics lag behind the weights, so inference gets fresh ones, without dropout.
  void calibrate(std::span<const std::size_t> order) {
    if (!learner_.hasStatistics()) return;
    const std::size_t wanted = std::min(kCalibrationSamples, order.size());
    for (std::size_t batch = 0, seen = 0; seen < wanted && !control_.stopRequested(); ++batch) {
      const std::span<const std::size_t> rows = rowsOf(order, batch);
      seen += rows.size();
      learner_.forward(Training, rows, {Phase::Calibrate, static_cast<float>(rows.size()) / seen});
    }
  }

  Outcome measure(Epoch& epoch) {
    const std::vector<std::size_t> order = inOrder(Test);
    Score score;
    for (std::size_t batch = 0; batch < batchCount(Test); ++batch) {
      if (control_.stopRequested()) return Outcome::Stopped;
      const std::span<const std::size_t> rows = rowsOf(order, batch);
      score += learner_.forward(Test, rows, {});
      merge(learner_.readings().norms, static_cast<double>(rows.size()) / learner_.size(Test),
            epoch.norms);
    }
    epoch.test = meanOf(score, learner_.size(Test));
    if (!isHopeless(score, learner_.size(Test))) return Outcome::Finished;
    // Either the last steps ruined the model, or the test samples are unlike the training ones.
    const std::vector<std::size_t> known = inOrder(Training);
    const bool ruined = isHopeless(learner_.forward(Training, rowsOf(known, 0), {}), batchSize());
    return ruined ? Outcome::Diverged : Outcome::Finished;
  }

  std::size_t batchSize() const { return std::min(options_.batchSize, learner_.size(Training)); }

  std::size_t plannedEpochs() const { return options_.epochs * learner_.rounds(); }

  std::vector<std::size_t> inOrder(SampleSet set) const {
    std::vector<std::size_t> rows(learner_.size(set));
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
  }

  std::size_t batchCount(SampleSet set) const {
    return (learner_.size(set) + batchSize() - 1) / batchSize();
  }

  std::span<const std::size_t> rowsOf(std::span<const std::size_t> order, std::size_t batch) const {
    const std::span<const std::size_t> rest = order.subspan(batch * batchSize());
    return rest.first(std::min(batchSize(), rest.size()));
  }

  Learner& learner_;
  Random& random_;
  const JobControl& control_;
  const TrainingObserver& observer_;
  TrainingOptions options_;

  Checkpoint now_;  ///< Its state is renewed only when an epoch ends or training stops.
  std::size_t hopelessBatches_ = 0;
};

}  // namespace

TrainingResult runSchedule(Learner& learner, Random& random, const Checkpoint& start,
                           const JobControl& control, const TrainingObserver& observer) {
  return Trainer(learner, random, start, control, observer).run();
}

TrainingResult train(const Samples& training, const Samples& test, const TrainingOptions& options,
                     const JobControl& control, const TrainingObserver& observer) {
  return resume(training, test, {options}, control, observer);
}

TrainingResult resume(const Samples& training, const Samples& test, const Checkpoint& checkpoint,
                      const JobControl& control, const TrainingObserver& observer) {
  checkpoint.options.validate();
  if (checkpoint.tuning) refuse("The checkpoint is one of tuning, not of training a new model.");
  Random random(checkpoint.options.seed);
  Classifier classifier(training, test, checkpoint.options, random);
  Checkpoint start = checkpoint;
  start.options.model = start.options.model.withDefaults();
  start.dataDigest = dataDigest(training);
  if (!start.state.empty() && start.dataDigest != checkpoint.dataDigest) {
    refuse(
        "{}: the checkpoint was trained on other samples or labels, or read them in another way.",
        training.source.name);
  }
  TrainingResult result = runSchedule(classifier, random, start, control, observer);
  if (result.outcome == Outcome::Finished) result.model = classifier.write();
  return result;
}

}  // namespace ligar::training
