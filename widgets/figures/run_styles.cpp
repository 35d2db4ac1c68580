#include "widgets/figures/run_styles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "widgets/plot/figure.h"

namespace ligar {
namespace {

/// The styles whose colours differ.
constexpr std::array<std::size_t, 10> kDistinctStyles{
    0, 1, 2, 3, 4, kExtraStyle, kExtraStyle + 1, kExtraStyle + 2, kExtraStyle + 3, kExtraStyle + 4};

struct UsualValue {
  std::size_t parameter;  ///< As in parametersOf().
  double value;
  std::size_t style;
};

/// The run with all three defaults is in every usual sweep, so it has one style.
constexpr std::array<UsualValue, 10> kUsualValues{{{0, 0, 0},
                                                   {0, 0.001, 1},
                                                   {0, 0.01, 2},
                                                   {0, 0.1, 3},
                                                   {1, 0.001, kExtraStyle + 2},
                                                   {1, 0.01, kExtraStyle + 4},
                                                   {1, 0.1, 0},
                                                   {2, 0.001, kExtraStyle},
                                                   {2, 0.01, 0},
                                                   {2, 0.1, kExtraStyle + 1}}};

std::array<double, 3> parametersOf(const Run& run) {
  return {run.options.region.radius, run.options.errorLimit, run.options.outputTolerance};
}

/// The only one in which unnamed runs differ. A single run counts as a sweep of δx.
std::optional<std::size_t> sweptParameter(std::span<const Run> runs) {
  std::optional<std::size_t> swept;
  for (const Run& run : runs) {
    if (!run.name.empty()) return std::nullopt;
    for (std::size_t parameter = 0; parameter < 3; ++parameter) {
      if (parametersOf(run)[parameter] == parametersOf(runs.front())[parameter]) continue;
      if (swept.value_or(parameter) != parameter) return std::nullopt;
      swept = parameter;
    }
  }
  return swept.value_or(0);
}

}  // namespace

std::vector<std::size_t> runStyles(std::span<const Run> runs) {
  std::vector<std::size_t> styles(runs.size());
  std::iota(styles.begin(), styles.end(), 0);
  const std::optional<std::size_t> swept = sweptParameter(runs);
  if (!swept || runs.size() > kDistinctStyles.size()) return styles;
  std::ranges::fill(styles, kInkStyle);
  const auto isFree = [&](std::size_t style) { return std::ranges::count(styles, style) == 0; };
  for (const UsualValue& usual : kUsualValues) {
    const auto run = std::ranges::find(runs, usual.value,
                                       [&](const Run& one) { return parametersOf(one)[*swept]; });
    if (usual.parameter == *swept && run != runs.end()) styles[run - runs.begin()] = usual.style;
  }
  // Any other value starts from a place of its own among those that δx's usual values leave.
  constexpr std::size_t kUsualRadii = 4;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (styles[index] != kInkStyle) continue;
    const double value = parametersOf(runs[index])[*swept];
    const auto step = static_cast<std::size_t>(value > 0 ? std::abs(5 * std::log10(value)) : 0);
    std::size_t place = kUsualRadii + step % (kDistinctStyles.size() - kUsualRadii);
    while (!isFree(kDistinctStyles[place])) place = (place + 1) % kDistinctStyles.size();
    styles[index] = kDistinctStyles[place];
  }
  return styles;
}

}  // namespace ligar
