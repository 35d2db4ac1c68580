#include "core/ligar/abstraction_trials.h"

#include "core/ligar/perturbed_batch.h"
#include "core/network/evaluation.h"
#include "core/numeric/parallel.h"

namespace ligar {
namespace {

// Aiming takes a sweep for each output, so beyond this many only some are tried.
constexpr std::size_t kMostAimedOutputs = 32;

double largestMagnitude(const Matrix& values) {
  double largest = 0;
  for (const double value : values.values()) largest = std::max(largest, std::abs(value));
  return largest;
}

Matrix plus(Matrix sum, const Matrix& more) {
  std::ranges::transform(sum.values(), more.values(), sum.data(), std::plus{});
  return sum;
}

// Weights that raise each sample's strongest wrong class over its label.
Matrix againstLabels(const Matrix& outputs, std::span<const int> labels) {
  Matrix weights(outputs.rows(), outputs.columns());
  for (std::size_t row = 0; row < outputs.rows(); ++row) {
    const auto label = static_cast<std::size_t>(labels[row]);
    if (outputs.columns() == 1) {
      weights(row, 0) = label == 1 ? -1 : 1;
    } else if (label < outputs.columns()) {
      std::size_t rival = label == 0 ? 1 : 0;
      for (std::size_t i = 0; i < outputs.columns(); ++i) {
        if (i != label && outputs(row, i) > outputs(row, rival)) rival = i;
      }
      weights(row, label) = -1;
      weights(row, rival) = 1;
    }
  }
  return weights;
}

// Aims each sample's errors at the output that they can move most, and returns the largest move.
double largestAimedError(PerturbedBatch& batch, const Matrix& exact) {
  Matrix best(exact.rows(), exact.columns());
  std::vector<double> bestRise(exact.rows(), -1);
  for (std::size_t output = 0; output < std::min(exact.columns(), kMostAimedOutputs); ++output) {
    Matrix weights(exact.rows(), exact.columns());
    for (std::size_t row = 0; row < exact.rows(); ++row) weights(row, output) = 1;
    const std::vector<double> rise = batch.aim(weights);
    for (std::size_t row = 0; row < exact.rows(); ++row) {
      if (rise[row] <= bestRise[row]) continue;
      bestRise[row] = rise[row];
      std::ranges::copy(weights.row(row), best.row(row).begin());
    }
  }
  batch.aim(best);
  return largestMagnitude(batch.outputChanges());
}

}  // namespace

std::optional<AbstractionTrials> tryAbstraction(const Network& network, const Samples& samples,
                                                const LayerValues& epsilon,
                                                const JobControl& control) {
  requireMatching(network, samples);
  const bool labelled = !samples.labels.empty();
  Matrix exact(samples.size(), network.outputSize());
  Matrix random = exact;
  Matrix attacked = exact;
  std::vector<double> aimedErrors((samples.size() + kLanes - 1) / kLanes);
  std::vector<std::optional<PerturbedBatch>> batches(threadCount());
  const auto tryBatch = [&](std::size_t index, std::size_t worker) {
    if (control.stopRequested()) return;
    PerturbedBatch& batch = batches[worker]
                                ? *batches[worker]
                                : batches[worker].emplace(network, epsilon, control.stop);
    const std::size_t first = index * kLanes;
    const auto store = [first](const Matrix& rows, Matrix& all) {
      std::ranges::copy(rows.values(), all.row(first).data());
    };
    const Matrix rows = batch.run(samples.values, first);
    store(rows, exact);
    aimedErrors[index] = largestAimedError(batch, rows);
    if (labelled) {
      batch.aim(againstLabels(rows, std::span(samples.labels).subspan(first)));
      store(batch.outputChanges(), attacked);
    }
    batch.drawSigns(index);
    store(batch.outputChanges(), random);
  };
  parallelFor(aimedErrors.size(), tryBatch, batches.size());
  if (control.stopRequested()) return std::nullopt;

  const auto accuracyOf = [&](const Matrix& outputs) {
    return labelled ? std::optional(accuracy(outputs, samples.labels, decisionThreshold(network)))
                    : std::nullopt;
  };
  return AbstractionTrials{
      samples.size(),
      accuracyOf(exact),
      {largestMagnitude(random), accuracyOf(plus(exact, random))},
      {*std::ranges::max_element(aimedErrors), accuracyOf(plus(exact, attacked))}};
}

}  // namespace ligar
