#pragma once

#include "core/network/network.h"
#include "core/network/samples.h"
#include "core/training/fitting/learner.h"
#include "core/training/tuning/tuning_options.h"

namespace ligar::training {

/// The standard deviations of a matrix of outputs. None is 0.
struct OutputSpreads {
  double pooled = 1;             ///< Over all columns, or 1 if all are constant.
  std::vector<double> byOutput;  ///< A constant column gets `pooled`.
};

OutputSpreads measureSpreads(const Matrix& outputs);

/// Whether the labels are the whole-number targets of a regression, and so no classes: they exceed
/// the network's classes, and `goal` is Outputs or a single output has more than two of them.
bool hasRegressionTargets(const Network& network, const Samples& samples, Goal goal);

/// The inputs that a tuned network learns from, and the answers that it is to give.
class Syllabus {
 public:
  /// Fewer training samples are made up to this many with blends of two, which the original
  /// answers.
  static constexpr std::size_t kLeastSamples = 30'000;

  /// All three must outlive it. After a stop it must not be used. Throws InputError.
  Syllabus(const Network& original, const Samples& training, const Samples& test, Goal goal,
           const std::stop_token& stop);

  /// Never `Auto`.
  Goal goal() const { return goal_; }
  /// Those of the original's outputs if they are the goal, and otherwise 1.
  const OutputSpreads& outputSpreads() const { return outputSpreads_; }
  std::size_t size(SampleSet set) const { return answersOf(set).rows; }

  void gather(SampleSet set, std::span<const std::size_t> rows, Tensor& inputs) const;
  /// Sets `gradient` to that of the mean loss by the outputs. An output counts as correct if it
  /// decides for its answer's class.
  Score score(SampleSet set, std::span<const std::size_t> rows, const Tensor& outputs,
              Tensor& gradient) const;

 private:
  struct Blend {
    std::size_t first;
    std::size_t second;
    double share;  ///< Of the second.
  };

  const Tensor& answersOf(SampleSet set) const {
    return set == SampleSet::Training ? trainingAnswers_ : testAnswers_;
  }
  template <typename Value>
  void readInput(SampleSet set, std::size_t row, std::span<Value> input) const;
  /// For the rows from the first without an answer up to `end`.
  void appendOriginals(SampleSet set, std::size_t end, Tensor& answers,
                       const std::stop_token& stop) const;

  const Network& original_;
  const Samples& training_;
  const Samples& test_;
  Goal goal_;
  bool
      givesLogits_;  ///< Whether the answers are class probabilities, for a softmax of the outputs.
  OutputSpreads outputSpreads_;
  std::vector<Blend> blends_;
  Tensor trainingAnswers_;
  Tensor testAnswers_;
};

}  // namespace ligar::training
