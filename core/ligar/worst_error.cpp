#include "core/ligar/worst_error.h"

#include <random>

#include "core/ligar/perturbed_batch.h"

namespace ligar {
namespace {

constexpr int kInputSteps = 10;
// Screening takes a backward sweep for each output, so wide outputs get fewer samples.
constexpr std::size_t kMostScreened = 20000;

struct Start {
  double predicted;
  std::size_t sample;
  std::size_t output;
};

// The pairs of sample and output whose gradients predict the largest error.
std::vector<Start> screen(PerturbedBatch& batch, const Samples& samples,
                          std::span<const std::size_t> suspects, std::size_t outputs,
                          const JobControl& control) {
  std::vector<Start> starts;
  for (std::size_t first = 0; first < suspects.size() && starts.size() < kMostScreened;
       first += kLanes) {
    const auto chosen = suspects.subspan(first, std::min(kLanes, suspects.size() - first));
    batch.run(samples.select(chosen).values, 0);
    for (std::size_t output = 0; output < outputs && !control.stopRequested(); ++output) {
      Matrix weights(chosen.size(), outputs);
      for (std::size_t lane = 0; lane < chosen.size(); ++lane) weights(lane, output) = 1;
      const std::vector<double> rise = batch.aim(weights);
      if (control.stopRequested()) return {};
      for (std::size_t lane = 0; lane < chosen.size(); ++lane) {
        starts.push_back({rise[lane], chosen[lane], output});
      }
    }
  }
  std::ranges::stable_sort(starts, std::greater{}, &Start::predicted);
  starts.resize(std::min(starts.size(), kLanes / 2));
  return starts;
}

// Each lane's largest error at these inputs. Leaves the batch aimed, with its input gradient.
std::vector<double> errorsAt(PerturbedBatch& batch, const Matrix& inputs, const Matrix& weights) {
  batch.run(inputs, 0);
  batch.aim(weights);
  std::vector<double> errors(inputs.rows());
  for (const bool last : {false, true}) {
    const Matrix changes = batch.outputChanges();
    batch.aim(weights, last);
    for (std::size_t lane = 0; lane < errors.size(); ++lane) {
      for (std::size_t i = 0; i < changes.columns(); ++i) {
        errors[lane] = std::max(errors[lane], std::abs(changes(lane, i)));
      }
    }
  }
  return errors;
}

}  // namespace

double searchWorstError(const Network& network, const Samples& samples,
                        std::span<const std::size_t> suspects, const InputRegion& region,
                        const LayerValues& epsilon, const JobControl& control) {
  PerturbedBatch batch(network, epsilon, control.stop);
  const std::vector<Start> starts = screen(batch, samples, suspects, network.outputSize(), control);
  // Two lanes a start, which push its output up and down.
  std::vector<std::size_t> origins;
  Matrix weights(2 * starts.size(), network.outputSize());
  for (std::size_t lane = 0; lane < weights.rows(); ++lane) {
    origins.push_back(starts[lane / 2].sample);
    weights(lane, starts[lane / 2].output) = lane % 2 == 0 ? 1 : -1;
  }
  Matrix inputs = samples.select(origins).values;
  // A box's centre can lie outside the clip limits.
  if (region.clip) {
    for (double& value : inputs.values())
      value = std::clamp(value, region.clip->lower, region.clip->upper);
  }
  Matrix bestInputs = inputs;
  std::vector<double> best(origins.size());

  // A piecewise-linear network's error is flat in x almost everywhere. So the search follows the
  // output's own gradient, which changes the pattern of active neurons, on a random part of x.
  std::minstd_rand random(1);
  for (int step = 0;
       step < (region.hasExtent(samples) ? kInputSteps : 1) && !control.stopRequested(); ++step) {
    const std::vector<double> errors = errorsAt(batch, inputs, weights);
    if (control.stopRequested()) break;
    for (std::size_t lane = 0; lane < best.size(); ++lane) {
      if (errors[lane] >= best[lane]) {
        best[lane] = errors[lane];
        std::ranges::copy(inputs.row(lane), bestInputs.row(lane).begin());
      }
      for (std::size_t i = 0; i < inputs.columns(); ++i) {
        const Interval box = region.around(samples, origins[lane], i);
        const bool up = (batch.inputGradient(lane, i) > 0) == (step % 2 == 0);
        const bool moves = random() % (1 + step / 2) == 0;
        inputs(lane, i) = !moves ? bestInputs(lane, i) : up ? box.upper : box.lower;
      }
    }
  }
  return best.empty() ? 0 : *std::ranges::max_element(best);
}

}  // namespace ligar
