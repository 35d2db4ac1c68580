#include "core/training/tuning/agreement.h"

#include <algorithm>
#include <cmath>

#include "core/network/evaluation.h"
#include "core/training/tuning/syllabus.h"

namespace ligar::training {
namespace {

constexpr double kMinRSquared = 0.9;
/// A class with fewer samples is not judged.
constexpr std::size_t kMinClassSize = 5;
/// A class with fewer test samples is judged on the training samples too.
constexpr std::size_t kReliableClassSize = 30;

struct ClassCount {
  std::size_t sampleCount = 0;  ///< That the original assigns to the class, in line with any label.
  std::size_t keptCount = 0;    ///< Of those, that the tuned network assigns to it too.

  bool isLost() const { return sampleCount >= kMinClassSize && 2 * keptCount < sampleCount; }
};

int predictClass(std::span<const double> outputs, double threshold) {
  if (outputs.size() == 1) return outputs[0] > threshold ? 1 : 0;
  return static_cast<int>(std::ranges::max_element(outputs) - outputs.begin());
}

/// Adds the samples to `counts`, and returns the fraction on which both networks agree.
double countClasses(const Matrix& original, const Matrix& tuned, std::span<const int> labels,
                    double threshold, std::vector<ClassCount>& counts) {
  std::size_t sameCount = 0;
  for (std::size_t row = 0; row < original.rows(); ++row) {
    const int expected = predictClass(original.row(row), threshold);
    const bool isSame = predictClass(tuned.row(row), threshold) == expected;
    sameCount += isSame ? 1 : 0;
    if (!labels.empty() && labels[row] != expected) continue;
    ++counts[expected].sampleCount;
    counts[expected].keptCount += isSame ? 1 : 0;
  }
  return static_cast<double>(sameCount) / static_cast<double>(original.rows());
}

Agreement measureDifferences(const Matrix& original, const Matrix& tuned) {
  Agreement agreement;
  const OutputSpreads spreads = measureSpreads(original);
  double meanSquare = 0;
  for (std::size_t i = 0; i < original.columns(); ++i) {
    double squares = 0;
    for (std::size_t row = 0; row < original.rows(); ++row) {
      const double difference = std::abs(tuned(row, i) - original(row, i));
      agreement.largestDifference = std::max(agreement.largestDifference, difference);
      squares += difference * difference / static_cast<double>(original.rows());
    }
    agreement.rSquared.push_back(1 - squares / std::pow(spreads.byOutput[i], 2));
    meanSquare += squares / static_cast<double>(original.columns());
  }
  agreement.typicalDifference = std::sqrt(meanSquare);
  return agreement;
}

}  // namespace

bool Agreement::hasPoorOutput() const {
  return !std::ranges::all_of(rSquared, [](double value) { return value >= kMinRSquared; });
}

Agreement measureAgreement(const EvaluatedNetwork& original, const EvaluatedNetwork& tuned,
                           const Samples& test, const Samples& training, OutputKind kind,
                           const std::stop_token& stop) {
  Agreement agreement = measureDifferences(original.testOutputs, tuned.testOutputs);
  if (kind == OutputKind::Regression) return agreement;
  const double threshold = decisionThreshold(tuned.network);
  std::vector<ClassCount> onTest(std::max<std::size_t>(original.testOutputs.columns(), 2));
  const double sameClass =
      countClasses(original.testOutputs, tuned.testOutputs, test.labels, threshold, onTest);
  if (kind == OutputKind::Classes) agreement.sameClass = sameClass;
  std::vector<ClassCount> onBoth = onTest;
  if (std::ranges::min(onTest, {}, &ClassCount::sampleCount).sampleCount < kReliableClassSize) {
    countClasses(evaluate(original.network, training.values, {}, stop),
                 evaluate(tuned.network, training.values, {}, stop), training.labels, threshold,
                 onBoth);
  }
  for (int label = 0; label < std::ssize(onTest); ++label) {
    if (onTest[label].isLost() || onBoth[label].isLost()) agreement.lostClasses.push_back(label);
    if (kind == OutputKind::Classes && onBoth[label].sampleCount < kMinClassSize)
      agreement.rareClasses.push_back(label);
  }
  return agreement;
}

}  // namespace ligar::training
