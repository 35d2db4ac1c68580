#include "core/import/input_normalisation.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/import/shape.h"
#include "core/network/weight_table.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

struct PerInput {
  std::vector<double> values;
  std::string description;
};

/// How many neighbouring inputs share a value, and how to say so.
struct Layout {
  std::size_t run = 1;
  std::string_view remark;
};

bool isSquare(std::size_t count) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
  return side * side == count;
}

Layout layoutOf(Shape shape, std::size_t count, std::string_view what) {
  const std::size_t size = elementCount(shape);
  if (count == 1) return {};
  if (count == size) return {1, "one for each input"};
  const std::string described = describe(shape);
  std::erase(shape, 1);
  if (shape.size() > 1 && shape.front() == count && shape.back() == count) {
    refuse(
        "the channels of the input {} could be its first or its last axis; give the {} for "
        "each of its {} values",
        described, what, size);
  }
  if (shape.size() > 1 && shape.front() == count) return {size / count, "channels first"};
  if (shape.size() > 1 && shape.back() == count) return {1, "channels last"};
  if (shape.size() == 1 && size % count == 0 && isSquare(size / count)) {
    return {size / count, "the input is flat, so one whole channel after another is assumed"};
  }
  refuse("the {} has {} values, and the input is {}; give one, one a channel or one an input", what,
         count, described);
}

PerInput spread(const Network& network, std::span<const double> given, double fallback,
                std::string_view what) {
  if (given.empty()) given = {&fallback, 1};
  if (!std::ranges::all_of(given, [](double value) { return std::isfinite(value); })) {
    refuse("the {} must be finite", what);
  }
  const Layout layout = layoutOf(network.inputShape, given.size(), what);
  PerInput result{.values = std::vector<double>(network.inputSize())};
  for (std::size_t at = 0; at < result.values.size(); ++at) {
    result.values[at] = given[at / layout.run % given.size()];
  }
  constexpr std::size_t kShown = 4;
  result.description =
      fmt::format("{} {}{}", what, fmt::join(given.first(std::min(given.size(), kShown)), ", "),
                  given.size() > kShown ? ", …" : "");
  if (!layout.remark.empty()) result.description += fmt::format(" ({})", layout.remark);
  return result;
}

void fold(Affine& affine, const std::vector<double>& mean, const std::vector<double>& deviation) {
  for (Term& term : affine.terms) {
    if (term.source != 0) continue;
    ShiftedRows folded(affine.size(), mean.size());
    std::vector<RowEntry> entries;
    for (std::size_t row = 0; row < affine.size(); ++row) {
      term.weights.byOutput().readRow(row, entries);
      for (RowEntry& entry : entries) {
        entry.value /= deviation[entry.column];
        affine.bias[row] -= entry.value * mean[entry.column];
      }
      folded.set(row, entries);
    }
    term.weights = LinearMap(folded);
  }
}

}  // namespace

Network withNormalisedInput(Network network, std::span<const double> mean,
                            std::span<const double> deviation) {
  if (mean.empty() && deviation.empty()) return network;
  withContext(network.source.name, [&] {
    const PerInput shift = spread(network, mean, 0, "mean");
    const PerInput scale = spread(network, deviation, 1, "standard deviation");
    if (std::ranges::min(scale.values) <= 0) refuse("the standard deviation must be above 0");
    for (Layer& layer : network.layers) fold(layer.potential, shift.values, scale.values);
    fold(network.output, shift.values, scale.values);
    for (std::size_t at = 0; at < network.inputLimits.size(); ++at) {
      Interval& limits = network.inputLimits[at];
      limits = {shift.values[at] + scale.values[at] * limits.lower,
                shift.values[at] + scale.values[at] * limits.upper};
    }
    network.source.notes.push_back(
        fmt::format("Input normalisation is folded into the weights and biases: {}; {}.",
                    shift.description, scale.description));
  });
  network.validate();
  return network;
}

PolynomialModel withNormalisedInput(PolynomialModel model, std::span<const double> mean,
                                    std::span<const double> deviation) {
  if (mean.empty() && deviation.empty()) return model;
  const std::size_t size = model.inputSize();
  Network identity = model.outline();
  identity.output = {{{0, LinearMap::identity(size)}}, std::vector<double>(size)};
  const Network scaler = withNormalisedInput(std::move(identity), mean, deviation);
  PolynomialProgram first;
  for (const MatrixEntry& entry : scaler.output.terms[0].weights.entries()) {
    const auto input = static_cast<PolynomialProgram::Register>(entry.row);
    first.steps.push_back({scaler.output.bias[input], input, 1});
    first.operands.push_back(input);
    first.weights.push_back(entry.value);
  }
  const auto prepend = [](auto& list, const auto& front) {
    list.insert(list.begin(), front.begin(), front.end());
  };
  prepend(model.program.steps, first.steps);
  prepend(model.program.operands, first.operands);
  prepend(model.program.weights, first.weights);
  model.source = scaler.source;
  return model;
}

}  // namespace ligar
