#include "core/bounds/carried_jacobian.h"

#include <numeric>

#include "core/bounds/neuron_layout.h"
#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

// With more, the amounts feed each other, and back-substitution is much tighter.
constexpr std::size_t kNeuronsPerUncertain = 16;
constexpr std::size_t kMostCarriedSums = 16'000'000;
// In multiplications, for one sample: some seconds.
constexpr double kMostCarryingWork = 1e11;
constexpr double kNearEnough = 1.5;
// Of a layer's gradients. Intervals take about ten dense layers to raise rounding errors so far.
constexpr double kLargestRemainderShare = 1e-4;

/// At least how far a slope may be from the middle one.
double slopeSpread(Interval derivative) {
  const double middle = derivative.midpoint();
  return roundUp(std::max(derivative.upper - middle, middle - derivative.lower));
}

double steepestSlope(Interval derivative) {
  return roundUp(std::abs(derivative.midpoint()) + slopeSpread(derivative));
}

void takeMiddleSlope(Interval derivative, std::span<double> responses) {
  if (const double slope = derivative.midpoint(); slope != 1) {
    for (double& response : responses) response *= slope;
  }
}

bool isAffordable(const Network& network, std::size_t sources) {
  return static_cast<double>(sources) * static_cast<double>(connectionCount(network)) <=
         kMostCarryingWork;
}

void addResponses(std::span<const double> responses, std::span<const Lanes> amounts, double* sums) {
  double size = 0;
#pragma omp simd reduction(+ : size)
  for (std::size_t lane = 0; lane < responses.size(); ++lane) size += std::abs(responses[lane]);
  for (std::size_t output = 0; size != 0 && output < amounts.size(); ++output) {
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t lane = 0; lane < responses.size(); ++lane)
      sum += amounts[output][lane] * std::abs(responses[lane]);
    sums[output] += sum;
  }
}

}  // namespace

CarriedJacobian::CarriedJacobian(const Network& network, std::stop_token stop)
    : network_(network),
      stop_(std::move(stop)),
      outputs_(network.outputSize()),
      starts_(layerStarts(network)),
      evaluator_(network, stop_) {}

bool CarriedJacobian::suits(const Network& network, std::size_t uncertain) {
  const std::size_t neurons = network.neuronCount();
  return neurons > 0 && uncertain * kNeuronsPerUncertain <= neurons &&
         neurons * network.outputSize() <= kMostCarriedSums &&
         isAffordable(network, network.outputSize() + uncertain);
}

bool CarriedJacobian::bound(std::span<const Interval> derivatives) {
  // From the output back, since a neuron's amount rests on all that reaches it.
  std::vector<std::size_t> sources(outputs_);
  std::iota(sources.begin(), sources.end(), 0);
  for (std::size_t layer = network_.layers.size(); layer-- > 1;) {
    for (std::size_t neuron = starts_[layer]; neuron < starts_[layer + 1]; ++neuron) {
      if (derivatives[neuron].width() > 0) sources.push_back(outputs_ + neuron);
    }
  }
  sourceCount_ = sources.size();
  sums_.assign(starts_.back() * outputs_, 0);
  middleSums_.assign(outputs_, 0);
  for (std::size_t first = 0; first < sources.size(); first += kLanes) {
    carry(std::span(sources).subspan(first, std::min(kLanes, sources.size() - first)), derivatives);
    if (stop_.stop_requested()) return false;
  }
  return boundRemainders(derivatives);
}

double CarriedJacobian::carriedTo(std::size_t neuron, std::size_t output) const {
  return roundSumUp(sums_[neuron * outputs_ + output], sourceCount_);
}

void CarriedJacobian::carry(std::span<const std::size_t> sources,
                            std::span<const Interval> derivatives) {
  std::vector<Lanes> amounts(outputs_, Lanes{});
  std::ranges::fill(evaluator_.outputs(), Lanes{});
  std::size_t next = 0;
  for (; next < sources.size() && sources[next] < outputs_; ++next)
    amounts[sources[next]][next] = evaluator_.outputs()[sources[next]][next] = 1;
  const std::size_t outputLanes = next;
  const auto pass = [&](std::size_t layer, std::size_t inLayer, std::span<double> responses) {
    const std::size_t neuron = starts_[layer] + inLayer;
    vectorised<addResponses>(responses, amounts, &sums_[neuron * outputs_]);
    for (std::size_t lane = 0; lane < outputLanes; ++lane)
      middleSums_[sources[lane]] += std::abs(responses[lane]);
    const Interval derivative = derivatives[neuron];
    takeMiddleSlope(derivative, responses);
    if (next == sources.size() || sources[next] != outputs_ + neuron) return;
    for (std::size_t output = 0; output < outputs_; ++output)
      amounts[output][next] = roundUp(slopeSpread(derivative) * carriedTo(neuron, output));
    responses[next++] = 1;
  };
  evaluator_.backward(sources.size(), pass, false);
}

// What the carried responses leave out goes by intervals: their rounding, and the uncertain slopes
// times this remainder itself.
bool CarriedJacobian::boundRemainders(std::span<const Interval> derivatives) {
  std::vector<std::size_t> terms(network_.layers.size());
  bool hasTinyWeights = false;
  for (std::size_t layer = 0; layer <= network_.layers.size(); ++layer) {
    for (const Term& term : network_.affine(layer).terms) {
      if (term.source > 0) terms[term.source - 1] += term.weights.byInput().longestRow();
      hasTinyWeights = hasTinyWeights || term.weights.byInput().hasTinyEntries();
    }
  }
  const std::size_t longest = std::ranges::max(terms);
  const double gamma = sumErrorFactor(longest + 2);
  remainders_.assign(starts_.back(), 0);
  carriedRemainders_.assign(starts_.back(), 0);
  std::vector<double> passed(outputs_, gamma);
  std::vector<double> zeros;
  std::vector<double> unused;
  for (std::size_t layer = network_.layers.size(); layer > 0; --layer) {
    zeros.resize(passed.size());
    for (const Term& term : network_.affine(layer).terms) {
      if (term.source == 0) continue;
      unused.resize(2 * term.weights.inputs());
      addEnclosure(
          term.weights.byOutput(), zeros.data(), passed.data(),
          {unused.data(), &remainders_[starts_[term.source - 1]], &unused[term.weights.inputs()]});
    }
    const std::size_t start = starts_[layer - 1];
    const auto remainders = std::span(remainders_).subspan(start, starts_[layer] - start);
    std::vector<double> carried(remainders.size());
    for (std::size_t i = 0; i < remainders.size(); ++i) {
      // A neuron that reaches no output keeps its exact zero.
      if (remainders[i] > 0 || hasTinyWeights)
        remainders[i] = roundSumUp(remainders[i], longest) + kUnderflowSlack;
      for (std::size_t output = 0; output < outputs_; ++output) {
        if (!(totalAt(start + i, output) < kLargestBound)) return false;
        carried[i] = std::max(carried[i], carriedTo(start + i, output));
      }
      if (!(steepestSlope(derivatives[start + i]) < kLargestBound)) return false;
    }
    const bool restarts = layer > 2 && isAffordable(network_, remainders.size()) &&
                          std::reduce(remainders.begin(), remainders.end()) >
                              kLargestRemainderShare * std::reduce(carried.begin(), carried.end());
    if (restarts) carryRemainders(layer - 1, derivatives);
    passed.resize(remainders.size());
    for (std::size_t i = 0; i < passed.size(); ++i) {
      const Interval derivative = derivatives[start + i];
      const double earlier = carriedRemainderAt(start + i);
      const double rounding = gamma * (carried[i] + earlier + remainders[i]);
      const double sum = steepestSlope(derivative) * (rounding + (restarts ? 0 : remainders[i])) +
                         slopeSpread(derivative) * earlier;
      passed[i] = derivative.magnitude() == 0 || remainders[i] == 0
                      ? 0
                      : roundSumUp(sum, 8) + kUnderflowSlack;
    }
  }
  return !stop_.stop_requested();
}

// Each live neuron's remainder becomes an amount, so that the intervals start afresh.
void CarriedJacobian::carryRemainders(std::size_t layer, std::span<const Interval> derivatives) {
  std::vector<std::size_t> sources;
  for (std::size_t neuron = starts_[layer]; neuron < starts_[layer + 1]; ++neuron) {
    if (derivatives[neuron].magnitude() > 0 && remainders_[neuron] > 0) sources.push_back(neuron);
  }
  for (std::size_t next = 0; next < sources.size() && !stop_.stop_requested();) {
    const std::size_t first = next;
    const std::size_t lanes = std::min(kLanes, sources.size() - first);
    std::array<Lanes, 1> amounts{};
    std::ranges::fill(evaluator_.outputs(), Lanes{});
    const auto pass = [&](std::size_t reached, std::size_t inLayer, std::span<double> responses) {
      const std::size_t neuron = starts_[reached] + inLayer;
      if (reached < layer) {
        vectorised<addResponses>(responses, amounts, &carriedRemainders_[neuron]);
        takeMiddleSlope(derivatives[neuron], responses);
      } else if (next < first + lanes && sources[next] == neuron) {
        amounts[0][next - first] =
            roundUp(steepestSlope(derivatives[neuron]) * remainders_[neuron]);
        responses[next++ - first] = 1;
      }
    };
    evaluator_.backward(lanes, pass, false);
  }
}

double CarriedJacobian::carriedRemainderAt(std::size_t neuron) const {
  return roundSumUp(carriedRemainders_[neuron], starts_.back());
}

double CarriedJacobian::totalAt(std::size_t neuron, std::size_t output) const {
  return roundUp(carriedTo(neuron, output) +
                 roundUp(carriedRemainderAt(neuron) + remainders_[neuron]));
}

bool CarriedJacobian::narrow(std::size_t output, std::span<double> row) const {
  double total = 0;
  for (std::size_t neuron = 0; neuron < row.size(); ++neuron) {
    row[neuron] = std::min(row[neuron], totalAt(neuron, output));
    total += row[neuron];
  }
  return total <= kNearEnough * middleSums_[output];
}

}  // namespace ligar
