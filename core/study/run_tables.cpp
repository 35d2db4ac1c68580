#include "core/study/run_tables.h"

#include <algorithm>
#include <fmt/core.h>
#include <numeric>

#include "core/export/option_names.h"

namespace ligar {
namespace {

using Row = std::vector<Cell>;
using Rows = std::vector<Row>;

/// This table has levels even where a run has no certified budget.
constexpr const char* kCostKind = "cost";

Cell orEmpty(std::optional<double> value) {
  return value ? Cell(*value) : Cell();
}

/// The columns that may tell runs apart, and in runCells() their values.
std::vector<Column> runColumns() {
  return {{"run", "Run"},    {"delta_x", "δx"},    {"delta_eps", "δε"},
          {"delta_y", "δy"}, {"method", "Method"}, {"covered", "Covered"}};
}

Row runCells(const Run& run) {
  const BudgetOptions& options = run.options;
  Cell covered;
  if (run.budget)
    covered =
        run.certifiedIteration() != nullptr ? Cell(run.budget->covered.size()) : "not certified";
  if (run.box && run.certifiedIteration() != nullptr) covered = "whole box";
  return {run.name,
          options.region.radius,
          options.errorLimit,
          options.outputTolerance,
          optionName(options.method),
          covered};
}

/// Which of runColumns() a table needs: δx, the covered samples, names, and whatever differs.
std::vector<std::size_t> tellingColumns(std::span<const Run> runs) {
  const std::vector<Column> columns = runColumns();
  std::vector<std::size_t> telling;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::string& key = columns[index].key;
    const auto tells = [&](const Run& run) {
      return key == "run" ? !run.name.empty() : runCells(run)[index] != runCells(runs[0])[index];
    };
    if (key == "delta_x" || key == "covered" || std::ranges::any_of(runs, tells))
      telling.push_back(index);
  }
  return telling;
}

/// Starts each row with its run. A run without a certificate gets one row without numbers.
Table withRuns(Table table, const Network& network, const Samples& samples,
               std::span<const Run> runs, const std::function<Rows(const Run&)>& rowsOf) {
  const std::vector<std::size_t> telling = tellingColumns(runs);
  const auto prepend = [&](auto& target, const auto& source) {
    for (std::size_t place = 0; place < telling.size(); ++place)
      target.insert(target.begin() + static_cast<std::ptrdiff_t>(place), source[telling[place]]);
  };
  prepend(table.columns, runColumns());
  for (const Run& run : runs) {
    const bool hasNumbers = run.certifiedIteration() != nullptr || table.kind == kCostKind;
    Rows rows = hasNumbers ? rowsOf(run) : Rows();
    if (rows.empty()) rows.emplace_back();
    const Row cells = runCells(run);
    for (Row& row : rows) {
      prepend(row, cells);
      row.resize(table.columns.size());
      table.rows.push_back(std::move(row));
    }
  }
  table.parameters = describeRuns(network, samples, runs);
  return table;
}

Row trialRow(const char* set, const AbstractionTrials& trials) {
  return {set,
          trials.randomSigns.largestError,
          trials.worstFound.largestError,
          orEmpty(trials.originalAccuracy),
          orEmpty(trials.randomSigns.accuracy),
          orEmpty(trials.worstFound.accuracy)};
}

/// A figure that is not certified to meet δy is text, so that no reader takes it for one that is.
Cell levelsCell(const Run& run, std::optional<std::size_t> layer = {}) {
  if (!run.levels) return {};
  if (!run.levels->total) return layer ? Cell() : "no design";
  const int count = layer ? run.levels->layers[*layer] : *run.levels->total;
  if (run.errorAboveTolerance()) return fmt::format("{} misses δy", count);
  if (run.levels->measured) return fmt::format("{} measured", count);
  return static_cast<std::size_t>(count);
}

Rows layerRows(const Network& network, const Run& run) {
  const Iteration& best = run.budget->bestIteration();
  const std::vector<std::size_t> stable = stableCounts(network, best.estimate);
  Rows rows;
  for (std::size_t layer = 0; layer < stable.size(); ++layer) {
    std::optional<double> least;
    std::optional<double> largest;
    double degree = 0;
    for (std::size_t neuron = 0; neuron < best.epsilon[layer].size(); ++neuron) {
      const double epsilon = best.epsilon[layer][neuron];
      if (epsilon == 0) continue;
      least = std::min(least.value_or(epsilon), epsilon);
      largest = std::max(largest.value_or(epsilon), epsilon);
      degree += estimatedDegree(network, best, layer, neuron);
    }
    rows.push_back({layer + 1, best.epsilon[layer].size(), stable[layer], orEmpty(least),
                    orEmpty(largest), degree, levelsCell(run, layer)});
  }
  return rows;
}

Rows neuronRows(const Network& network, const Run& run) {
  const Iteration& best = run.budget->bestIteration();
  Rows rows;
  for (std::size_t layer = 0; layer < best.epsilon.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < best.epsilon[layer].size(); ++neuron) {
      const Interval range = best.estimate.range(layer, neuron);
      rows.push_back({layer + 1, neuron + 1, range.lower, range.upper,
                      best.estimate.lipschitz[layer][neuron], best.epsilon[layer][neuron],
                      estimatedDegree(network, best, layer, neuron)});
    }
  }
  return rows;
}

}  // namespace

Table stableTable(const Network& network, const Samples& samples, std::span<const Run> runs) {
  Table table{"stable", "Stable neurons"};
  for (std::size_t layer = 1; layer <= network.layers.size(); ++layer)
    table.columns.push_back({fmt::format("layer_{}", layer), fmt::format("Layer\n{}", layer)});
  table.columns.push_back({"total", "Total"});
  return withRuns(table, network, samples, runs, [&](const Run& run) {
    const auto counts = stableCounts(network, run.budget->bestIteration().estimate);
    Row row(counts.begin(), counts.end());
    row.emplace_back(std::reduce(counts.begin(), counts.end()));
    return Rows{row};
  });
}

Table accuracyTable(const Network& network, const Samples& samples, const Samples* holdout,
                    std::span<const Run> runs) {
  Table table{"accuracy",
              "Measured error and accuracy of the abstracted network",
              {{"set", "Set"},
               {"error_random", "Error\nrandom"},
               {"error_worst_found", "Error\nworst found"},
               {"accuracy_original", "Accuracy\noriginal", Rounding::Percent},
               {"accuracy_random", "Accuracy\nrandom", Rounding::Percent},
               {"accuracy_worst_found", "Accuracy\nworst found", Rounding::Percent}}};
  table = withRuns(table, network, samples, runs, [&](const Run& run) {
    Rows rows;
    if (run.onSamples) rows.push_back(trialRow("samples", *run.onSamples));
    if (run.onHoldout && holdout != nullptr) rows.push_back(trialRow("test", *run.onHoldout));
    return rows;
  });
  if (holdout != nullptr) {
    describeSource(table.parameters, "holdout", holdout->source);
    table.parameters.emplace_back("holdout_count", std::to_string(holdout->size()));
  }
  return table;
}

Table costTable(const Network& network, const Samples& samples, std::span<const Run> runs) {
  const Table table{kCostKind,
                    "Cost of each run",
                    {{"levels", "Levels"},
                     {"total_degree", "Total\ndegree"},
                     {"certified_error", "Certified\nerror", Rounding::Up}}};
  return withRuns(table, network, samples, runs, [](const Run& run) {
    const Iteration* best = run.certifiedIteration();
    if (best == nullptr) return Rows{{levelsCell(run)}};
    return Rows{{levelsCell(run), orEmpty(best->totalDegree), orEmpty(best->certifiedError)}};
  });
}

Table budgetTable(const Network& network, const Samples& samples, std::span<const Run> runs,
                  BudgetDetail detail) {
  const Column layer{"layer", "Layer"};
  const Column degree{"estimated_degree", "Degree\nestimate"};
  const Table layers{"layer-budget",
                     "Certified budget per layer",
                     {layer,
                      {"neurons", "Neurons"},
                      {"stable", "Stable"},
                      {"least_epsilon", "Least ε", Rounding::Down},
                      {"largest_epsilon", "Largest ε", Rounding::Down},
                      degree,
                      {"levels", "Levels"}}};
  const Table neurons{"neuron-budget",
                      "Certified budget per neuron",
                      {layer,
                       {"neuron", "Neuron"},
                       {"lower", "Lower", Rounding::Down},
                       {"upper", "Upper", Rounding::Up},
                       {"lipschitz", "Lipschitz", Rounding::Up},
                       {"epsilon", "ε", Rounding::Down},
                       degree}};
  const bool perLayer = detail == BudgetDetail::Layers;
  return withRuns(perLayer ? layers : neurons, network, samples, runs, [&](const Run& run) {
    return (perLayer ? layerRows : neuronRows)(network, run);
  });
}

}  // namespace ligar
