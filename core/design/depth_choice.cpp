#include "core/design/depth_choice.h"

#include <algorithm>
#include <map>
#include <optional>

#include "core/numeric/rounding.h"

namespace ligar {
namespace {

constexpr int kRounds = 16;

// The knapsack for one constraint: for each total depth, the options with the least weighted error.
std::vector<std::vector<std::size_t>> solveForWeights(const DepthProblem& problem,
                                                      const std::vector<double>& weights) {
  struct Cell {
    double error = kInfinity;
    std::optional<std::size_t> option;
  };
  std::vector<std::vector<Cell>> table{{{0, 0}}};
  for (std::size_t layer = 0; layer < weights.size(); ++layer) {
    const std::vector<DepthOption>& options = problem.options[layer];
    const std::vector<Cell>& before = table.back();
    std::vector<Cell> cells(before.size() +
                            std::ranges::max(options, {}, &DepthOption::depth).depth);
    for (std::size_t depth = 0; depth < before.size(); ++depth) {
      for (std::size_t option = 0; before[depth].option && option < options.size(); ++option) {
        const double error = before[depth].error + weights[layer] * options[option].error;
        Cell& cell = cells[depth + options[option].depth];
        if (!cell.option || error < cell.error) cell = {error, option};
      }
    }
    table.push_back(std::move(cells));
  }
  std::vector<std::vector<std::size_t>> solutions;
  for (std::size_t total = 0; total < table.back().size(); ++total) {
    if (!table.back()[total].option) continue;
    auto& chosen = solutions.emplace_back(weights.size());
    for (std::size_t layer = weights.size(), depth = total; layer-- > 0;) {
      chosen[layer] = *table[layer + 1][depth].option;
      depth -= problem.options[layer][chosen[layer]].depth;
    }
  }
  return solutions;
}

struct JudgedChoice {
  DepthChoice choice;
  std::size_t worstRow = 0;
};

// `byLayer` holds the weights transposed, so that all rows are summed at once.
JudgedChoice judge(const DepthProblem& problem, const std::vector<std::vector<double>>& byLayer,
                   const std::vector<std::size_t>& chosen) {
  JudgedChoice judged{{chosen}};
  std::vector<double> errors = problem.constants;
  for (std::size_t layer = 0; layer < chosen.size(); ++layer) {
    const DepthOption option = problem.options[layer][chosen[layer]];
    judged.choice.depth += option.depth;
#pragma omp simd
    for (std::size_t row = 0; row < errors.size(); ++row)
      errors[row] += byLayer[layer][row] * option.error;
  }
  judged.worstRow = std::ranges::max_element(errors) - errors.begin();
  judged.choice.error = errors[judged.worstRow];
  return judged;
}

}  // namespace

// The knapsack is exact for an average of the constraints. Each round adds weight to those that
// were worst for the last round's solutions, and every solution is judged against all of them.
std::vector<DepthChoice> tradeDepthForError(const DepthProblem& problem) {
  std::map<int, DepthChoice> best;
  std::vector<double> average = problem.weights.front();
  std::vector<std::vector<double>> byLayer(average.size());
  for (const std::vector<double>& row : problem.weights) {
    for (std::size_t layer = 0; layer < row.size(); ++layer) byLayer[layer].push_back(row[layer]);
  }
  std::vector<JudgedChoice> latest;  // Most solutions are those of the round before.
  for (int round = 0; round < (problem.weights.size() > 1 ? kRounds : 1); ++round) {
    const auto solutions = solveForWeights(problem, average);
    latest.resize(solutions.size());
    for (std::size_t index = 0; index < solutions.size(); ++index) {
      if (round == 0 || latest[index].choice.options != solutions[index])
        latest[index] = judge(problem, byLayer, solutions[index]);
      const auto& [choice, worst] = latest[index];
      for (std::size_t layer = 0; layer < average.size(); ++layer)
        average[layer] += problem.weights[worst][layer] / static_cast<double>(solutions.size());
      DepthChoice& known = best.try_emplace(choice.depth, choice).first->second;
      if (choice.error < known.error) known = choice;
    }
  }
  std::vector<DepthChoice> front;
  for (const auto& entry : best) {
    if (front.empty() || entry.second.error < front.back().error) front.push_back(entry.second);
  }
  return front;
}

}  // namespace ligar
