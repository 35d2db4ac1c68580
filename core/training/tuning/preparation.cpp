#include "core/training/tuning/preparation.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/support/refusal.h"
#include "core/training/operators/tensor_arrays.h"
#include "core/training/tuning/staged_model.h"

namespace ligar::training {
namespace {

/// About where GELU bends. Biases then need no more steps to move than weights do.
constexpr double kHiddenSize = 1.5;
/// Small, since the noise of every step in every weight widens the first layer's intervals.
constexpr double kScaledRadius = 1.0 / 6;

/// For each stage, whether weights lie on some path from it to the outputs.
std::vector<bool> hiddenStages(const StagedNetwork& staged) {
  std::vector<bool> hidden(staged.stages.size());
  for (const Term& term : staged.output.terms) {
    // Those that are not trained count too. A Clip reads two neurons for each output.
    if (term.source > 0 && term.weights.nonZeros() > 2 * staged.output.size())
      hidden[term.source - 1] = true;
  }
  for (std::size_t index = hidden.size(); index-- > 0;) {
    const NetworkStage& stage = staged.stages[index];
    for (const Term& term : stage.input.terms) {
      if (term.source > 0 && (stage.hasWeights() || hidden[index])) hidden[term.source - 1] = true;
    }
  }
  return hidden;
}

/// For each stage, whether it is a ReLU of a Clip, Max or Min on the input: each of its neurons
/// reads at most one value of the input and of each such stage.
std::vector<bool> findInputClamps(const StagedNetwork& staged) {
  std::vector<bool> isClamp;
  for (const NetworkStage& stage : staged.stages) {
    const auto isElementwise = [&](const Term& term) {
      return (term.source == 0 || isClamp[term.source - 1]) &&
             term.weights.nonZeros() <= stage.input.size();
    };
    isClamp.push_back(stage.activation && stage.activation->isPiecewiseLinear() &&
                      std::ranges::all_of(stage.input.terms, isElementwise));
  }
  return isClamp;
}

/// The root mean square of the input and each stage's result, on samples from all over the set.
std::vector<double> typicalSizes(const StagedNetwork& staged, const Samples& samples) {
  constexpr std::size_t kMostSamples = 64;
  Flow flow;
  Tensor& batch = flow.input();
  batch.resize(std::min(samples.size(), kMostSamples), samples.values.columns());
  for (std::size_t row = 0; row < batch.rows; ++row)
    std::ranges::copy(samples.values.row(row * samples.size() / batch.rows),
                      batch.row(row).begin());
  StagedModel(staged).forward(flow);
  std::vector<double> sizes;
  sizes.reserve(flow.results.size());
  for (const Tensor& result : flow.results)
    sizes.push_back(std::sqrt(whole(result).cast<double>().square().mean()));
  return sizes;
}

/// For sources that are divided by `divisors`, and a result that is divided by `divisor`.
void rescale(Affine& affine, std::span<const double> divisors, double divisor) {
  for (double& bias : affine.bias) bias /= divisor;
  for (Term& term : affine.terms) {
    const double factor = divisors[term.source] / divisor;
    if (factor == 1) continue;
    std::vector<MatrixEntry> entries = term.weights.entries();
    for (MatrixEntry& entry : entries) entry.value *= factor;
    term.weights = LinearMap(affine.size(), term.weights.inputs(), std::move(entries));
  }
}

std::vector<double> meansOf(const Samples& samples) {
  std::vector<double> means(samples.values.columns());
  for (std::size_t row = 0; row < samples.size(); ++row)
    std::ranges::transform(means, samples.values.row(row), means.begin(), std::plus{});
  for (double& mean : means) mean /= static_cast<double>(samples.size());
  return means;
}

InputScaling centred(const Affine& input, std::span<const double> means, const Samples& box) {
  InputScaling scaling{input.bias, std::vector<double>(input.size())};
  for (const MatrixEntry& entry : input.terms[0].weights.entries()) {
    scaling.shift[entry.row] += entry.value * means[entry.column];
    scaling.scale[entry.row] += std::abs(entry.value) * box.radii(0, entry.column) / kScaledRadius;
  }
  // A box that fixes an input has only its rounding for a radius.
  for (std::size_t i = 0; i < input.size(); ++i) {
    if (scaling.scale[i] <= 1e-9 * std::abs(scaling.shift[i]) + 1e-30) scaling.scale[i] = 1;
  }
  return scaling;
}

}  // namespace

StagedNetwork withBalancedScales(StagedNetwork staged, const Samples& samples) {
  const std::vector<bool> hidden = hiddenStages(staged);
  const auto passesFactors = [&](std::size_t index) {
    const ActivationPtr& activation = staged.stages[index].activation;
    return !activation || activation->isPiecewiseLinear();
  };
  for (std::size_t index = 0; index < hidden.size(); ++index) {
    if (hidden[index] && !passesFactors(index)) return staged;
  }
  const std::vector<double> sizes = typicalSizes(staged, samples);
  std::vector<double> divisors{1};
  for (std::size_t index = 0; index < hidden.size(); ++index) {
    NetworkStage& stage = staged.stages[index];
    const std::vector<Term>& terms = stage.input.terms;
    const double read = terms.empty() || !passesFactors(index) ? 1 : divisors[terms.back().source];
    rescale(stage.input, divisors, read);
    const double size = sizes[index + 1] / kHiddenSize;
    const double result = !stage.hasWeights()                    ? read
                          : hidden[index] && std::isnormal(size) ? size
                                                                 : 1;
    for (double& weight : stage.weights) weight *= read / result;
    for (double& bias : stage.bias) bias /= result;
    divisors.push_back(result);
  }
  rescale(staged.output, divisors, 1);
  return staged;
}

StagedNetwork withOutputUnits(StagedNetwork staged, std::span<const double> spreads) {
  if (staged.output.terms.size() != 1 || staged.output.terms[0].source != staged.stages.size() ||
      staged.stages.empty() || staged.stages.back().kind != NetworkStage::Kind::Dense)
    return staged;
  NetworkStage& stage = staged.stages.back();
  LinearMap& outputMap = staged.output.terms[0].weights;
  std::vector<MatrixEntry> entries = outputMap.entries();
  std::set<std::size_t> rows;
  std::set<std::size_t> columns;
  for (const MatrixEntry& entry : entries) {
    if (!rows.insert(entry.row).second || !columns.insert(entry.column).second) return staged;
  }
  const std::size_t width = stage.weightShape[1];
  for (MatrixEntry& entry : entries) {
    const double factor = entry.value / spreads[entry.row];
    for (double& weight : std::span(stage.weights).subspan(entry.column * width, width))
      weight *= factor;
    stage.bias[entry.column] *= factor;
    entry.value = spreads[entry.row];
  }
  outputMap = LinearMap(outputMap.outputs(), outputMap.inputs(), std::move(entries));
  return staged;
}

StagedNetwork withActivationsSwapped(StagedNetwork staged, ActivationSwap swap) {
  if (std::ranges::count(staged.stages, NetworkStage::Kind::Activation, &NetworkStage::kind) == 0)
    refuse("The network has no activation, so it takes no levels as it is.");
  const std::vector<bool> hidden = hiddenStages(staged);
  const std::vector<bool> isClamp = findInputClamps(staged);
  for (std::size_t index = 0; index < hidden.size(); ++index) {
    ActivationPtr& activation = staged.stages[index].activation;
    if (!activation || !hidden[index] || isClamp[index] || swap == ActivationSwap::Keep) continue;
    if (swap == ActivationSwap::Auto && activation->joints().empty()) continue;
    activation = swap == ActivationSwap::Silu ? silu() : gelu();
  }
  return staged;
}

std::map<std::size_t, InputScaling> inputScalings(const StagedNetwork& staged,
                                                  const Samples& training, const Samples& box,
                                                  double outputSpread) {
  const std::vector<double> means = meansOf(training);
  std::map<std::size_t, InputScaling> scalings;
  for (std::size_t index = 0; index < staged.stages.size(); ++index) {
    const Affine& input = staged.stages[index].input;
    if (staged.stages[index].kind != NetworkStage::Kind::Dense) continue;
    const auto read = std::ranges::find(staged.output.terms, index + 1, &Term::source);
    if (input.terms.size() == 1 && input.terms[0].source == 0) {
      scalings[index] = centred(input, means, box);
    } else if (read != staged.output.terms.end() && read->weights.nonZeros() > 0) {
      const double factor = std::abs(read->weights.entries().front().value);
      scalings[index] = {std::vector<double>(input.size()),
                         std::vector<double>(input.size(), factor / outputSpread)};
    }
  }
  return scalings;
}

}  // namespace ligar::training
