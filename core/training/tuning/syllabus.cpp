#include "core/training/tuning/syllabus.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>
#include <utility>

#include "core/network/evaluation.h"
#include "core/support/refusal.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

void requireUsable(const Network& network, const Samples& samples) {
  const std::string& name = samples.source.name;
  if (samples.values.empty()) refuse("{}: there are no samples.", name);
  if (!samples.radii.empty()) refuse("{}: holds boxes, but tuning needs single samples.", name);
  requireMatching(network, samples);
  const int classes = std::max(static_cast<int>(network.outputSize()), 2);
  for (std::size_t sample = 0; sample < samples.labels.size(); ++sample) {
    if (samples.labels[sample] >= 0 && samples.labels[sample] < classes) continue;
    refuse(
        "{}: sample {} has label {}, but the network's classes run from 0 to {}. For a regression, "
        "learn from the outputs.",
        name, sample, samples.labels[sample], classes - 1);
  }
}

Goal chosenGoal(Goal goal, const Network& original, const Samples& training, const Samples& test) {
  if (goal == Goal::Labels && training.labels.empty())
    refuse("{} has no labels to learn from.", training.source.name);
  if (goal != Goal::Auto) return goal;
  if (!training.labels.empty()) return Goal::Labels;
  return test.labels.empty() && original.classes.empty() ? Goal::Outputs : Goal::Classes;
}

void appendLabels(std::span<const int> labels, Tensor& answers) {
  answers.resize(labels.size(), answers.columns);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    if (answers.columns == 1) {
      answers.values[row] = static_cast<float>(labels[row]);
    } else {
      answers.row(row)[labels[row]] = 1;
    }
  }
}

/// From a closing sigmoid, or from one for each class.
bool givesProbabilities(const Network& network) {
  const std::vector<Term>& terms = network.output.terms;
  return network.givesProbability ||
         (terms.size() == 1 && terms[0].source > 0 &&
          network.layers[terms[0].source - 1].activation->name() == sigmoid()->name() &&
          std::ranges::all_of(terms[0].weights.entries(), [](const MatrixEntry& entry) {
            return entry.row == entry.column && entry.value == 1;
          }));
}

/// A single score z stands for the two logits 0 and z.
Tensor twoLogits(const Tensor& scores) {
  Tensor logits(scores.rows, 2);
  for (std::size_t row = 0; row < scores.rows; ++row) logits.row(row)[1] = scores.values[row];
  return logits;
}

}  // namespace

OutputSpreads measureSpreads(const Matrix& outputs) {
  // Relative to an output's mean. Single precision cannot fit a smaller variation.
  constexpr double kMinRelativeSpread = 1e-6;
  const auto values = Eigen::ArrayXXd::Map(outputs.data(), outputs.columns(), outputs.rows());
  const Eigen::ArrayXd means = values.rowwise().mean();
  const Eigen::ArrayXd variances = (values.colwise() - means).square().rowwise().mean();
  OutputSpreads spreads{variances.mean() > 0 ? std::sqrt(variances.mean()) : 1};
  for (Eigen::Index i = 0; i < variances.size(); ++i) {
    const double spread = std::sqrt(variances[i]);
    spreads.byOutput.push_back(spread > kMinRelativeSpread * std::abs(means[i]) ? spread
                                                                                : spreads.pooled);
  }
  return spreads;
}

bool hasRegressionTargets(const Network& network, const Samples& samples, Goal goal) {
  const std::set<int> values(samples.labels.begin(), samples.labels.end());
  if (values.empty() ||
      std::cmp_less(*values.rbegin(), std::max<std::size_t>(network.outputSize(), 2)))
    return false;
  return goal == Goal::Outputs ||
         (goal == Goal::Auto && network.outputSize() == 1 && values.size() > 2);
}

Syllabus::Syllabus(const Network& original, const Samples& training, const Samples& test, Goal goal,
                   const std::stop_token& stop)
    : original_(original),
      training_(training),
      test_(test),
      goal_(chosenGoal(goal, original, training, test)),
      givesLogits_(goal_ != Goal::Outputs && !givesProbabilities(original)) {
  requireUsable(original, training);
  requireUsable(original, test);
  std::mt19937_64 random(training.size());
  for (std::size_t row = training.size(); row < kLeastSamples; ++row) {
    blends_.push_back({row % training.size(), random() % training.size(),
                       std::uniform_real_distribution(0.0, 0.5)(random)});
  }
  const std::size_t outputs = original.outputSize();
  outputSpreads_.byOutput.assign(outputs, 1);
  trainingAnswers_.columns = testAnswers_.columns = givesLogits_ && outputs == 1 ? 2 : outputs;
  if (goal_ == Goal::Labels) appendLabels(training.labels, trainingAnswers_);
  if (goal_ != Goal::Outputs) appendLabels(test.labels, testAnswers_);
  appendOriginals(SampleSet::Training, training.size() + blends_.size(), trainingAnswers_, stop);
  appendOriginals(SampleSet::Test, test.size(), testAnswers_, stop);
  if (stop.stop_requested()) return;
  if (!whole(trainingAnswers_).isFinite().all() || !whole(testAnswers_).isFinite().all())
    refuse("{}: its outputs are too large for single precision.", original.source.name);
  if (goal_ != Goal::Outputs) return;
  Matrix answers(training.size(), outputs);
  std::copy_n(trainingAnswers_.values.begin(), answers.values().size(), answers.data());
  outputSpreads_ = measureSpreads(answers);
}

template <typename Value>
void Syllabus::readInput(SampleSet set, std::size_t row, std::span<Value> input) const {
  const Matrix& given = set == SampleSet::Training ? training_.values : test_.values;
  const Blend blend = row < given.rows() ? Blend{row, row, 0} : blends_[row - given.rows()];
  const std::span<const double> first = given.row(blend.first);
  const std::span<const double> second = given.row(blend.second);
  if (blend.share == 0 && original_.inputLimits.empty()) {
    std::ranges::copy(first, input.begin());
    return;
  }
  for (std::size_t i = 0; i < input.size(); ++i)
    input[i] = original_.limited(i, first[i] + blend.share * (second[i] - first[i]));
}

void Syllabus::appendOriginals(SampleSet set, std::size_t end, Tensor& answers,
                               const std::stop_token& stop) const {
  constexpr std::size_t kSamplesAtOnce = 960;
  while (answers.rows < end && !stop.stop_requested()) {
    const std::size_t first = answers.rows;
    Matrix inputs(std::min(kSamplesAtOnce, end - first), original_.inputSize());
    for (std::size_t row = 0; row < inputs.rows(); ++row)
      readInput(set, first + row, inputs.row(row));
    const Matrix outputs = evaluate(original_, inputs, {}, stop);
    answers.resize(first + outputs.rows(), answers.columns);
    for (std::size_t row = 0; row < outputs.rows(); ++row) {
      Array answer = run(answers, answers.columns, first + row);
      answer.tail(outputs.columns()) =
          Eigen::ArrayXd::Map(outputs.row(row).data(), outputs.columns()).cast<float>();
      if (!givesLogits_) continue;
      answer = (answer - answer.maxCoeff()).max(kLeastLogProbability).exp();
      answer /= answer.sum();
    }
  }
}

void Syllabus::gather(SampleSet set, std::span<const std::size_t> rows, Tensor& inputs) const {
  inputs.resize(rows.size(), original_.inputSize());
  forEachSample(inputs, [&](std::size_t sample, std::size_t /*shard*/) {
    readInput(set, rows[sample], inputs.row(sample));
  });
}

Score Syllabus::score(SampleSet set, std::span<const std::size_t> rows, const Tensor& outputs,
                      Tensor& gradient) const {
  Tensor answers(rows.size(), answersOf(set).columns);
  for (std::size_t sample = 0; sample < rows.size(); ++sample)
    std::ranges::copy(answersOf(set).row(rows[sample]), answers.row(sample).begin());
  if (!givesLogits_) {
    return squaredError(outputs, answers, outputSpreads_.byOutput,
                        static_cast<float>(decisionThreshold(original_)), gradient);
  }
  if (outputs.columns > 1) return crossEntropy(outputs, answers, gradient);
  Tensor byLogit;
  const Score score = crossEntropy(twoLogits(outputs), answers, byLogit);
  gradient.resize(rows.size(), 1);
  for (std::size_t row = 0; row < rows.size(); ++row) gradient.values[row] = byLogit.row(row)[1];
  return score;
}

}  // namespace ligar::training
