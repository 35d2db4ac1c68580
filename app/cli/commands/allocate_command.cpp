#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/parameter_flags.h"
#include "app/cli/output/estimate_text.h"
#include "core/ligar/coverage.h"
#include "core/ligar/failure.h"
#include "core/numeric/rounding.h"
#include "core/numeric/shown_digits.h"

namespace ligar::cli {
namespace {

/// The least and largest ε of a layer's unstable neurons, and their total degree.
TextRow allocationCells(const Network& network, const Iteration& iteration, std::size_t layer) {
  Interval errors{kInfinity, 0};
  double degree = 0;
  for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron) {
    const double epsilon = iteration.epsilon[layer][neuron];
    if (epsilon > 0) errors = hull(errors, {epsilon, epsilon});
    degree += estimatedDegree(network, iteration, layer, neuron);
  }
  if (errors.upper == 0) return {"-", "-", "0"};
  return {brief(digitsDown(errors.lower, 4)), brief(digitsDown(errors.upper, 4)), brief(degree)};
}

std::string allocationTable(const Network& network, const Iteration& iteration) {
  std::vector<TextRow> rows = estimateRows(network, iteration.estimate);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const TextRow cells = row == 0 ? TextRow{"Least ε", "Largest ε", "Degree"}
                                   : allocationCells(network, iteration, row - 1);
    rows[row].insert(rows[row].end(), cells.begin(), cells.end());
  }
  return formatTable(rows);
}

std::string describeEnd(const Budget& budget) {
  const std::string iterations = counted(budget.iterations.size(), "iteration");
  return budget.stopReason == StopReason::Converged
             ? fmt::format("Converged after {}.", iterations)
             : fmt::format("Stopped after {} without converging.", iterations);
}

/// A sentence that names the costliest samples, or nothing if the method does not rank them.
std::string describeCostliest(const Budget& budget) {
  constexpr std::size_t kNamed = 5;
  std::vector<std::size_t> order = samplesByCost(budget);
  order.resize(std::min(order.size(), kNamed));
  std::string text;
  const std::vector<double> needed = neededDegrees(budget);
  for (const std::size_t sample : order) {
    const double cost = needed[sample];
    text += fmt::format("{} {} ({})",
                        text.empty() ? "Costliest samples (estimated degree alone):" : ",", sample,
                        std::isfinite(cost) ? brief(cost) : "overflow");
  }
  if (!text.empty()) text += '.';
  if (const std::optional<double> coverage = suggestedCoverage(budget))
    text += fmt::format("\nA few samples carry nearly all the cost; --coverage {} leaves them out.",
                        *coverage);
  return text;
}

void printCertificate(Console& console, const Inputs& inputs, const Budget& budget) {
  const Iteration& best = budget.bestIteration();
  console.print(describeInputs(inputs));
  console.print(fmt::format("{}, δε = {}, δy = {}; method {}\n",
                            describeRegion(budget.options.region), budget.options.errorLimit,
                            budget.options.outputTolerance, optionName(budget.options.method)));
  console.print(allocationTable(*inputs.network, best) + "\n");
  console.print(fmt::format("{}, no output moves by more than {}.",
                            certifiedFor(inputs, budget.covered.size(), budget.options.region),
                            upperBound(best.certifiedError.value())));
  printClamping(inputs, console);
  if (best.estimate.usedCheaperBounds) console.print(kCheaperBoundsNote);
  if (const std::vector<std::size_t> leftOut = leftOutSamples(budget); !leftOut.empty())
    console.print(fmt::format("Left out, with no guarantee: {}.", listSamples(leftOut)));
  if (budget.worstFoundError)
    console.print(fmt::format("The worst error that a search found is {}.",
                              lowerBound(*budget.worstFoundError)));
  if (best.totalDegree)
    console.print(fmt::format("Total degree: {} (an estimate).", brief(*best.totalDegree)));
  if (budget.options.method == Method::Tight) {
    console.print(fmt::format("Duality gap: {:.2g}% of the total.", 100 * best.dualityGap));
    if (inputs.samples->radii.empty()) console.print(describeCostliest(budget));
  }
  console.print(describeEnd(budget));
  if (const std::size_t capped = cappedNeurons(best, budget.options))
    console.print(fmt::format("δε caps {}, so a larger --delta-eps may lower the total.",
                              counted(capped, "neuron")));
}

std::string explainFailure(const Budget& budget, const Samples& samples) {
  const std::string costliest = describeCostliest(budget);
  return fmt::format("Not certified. {} {}{}", describeEnd(budget),
                     describe(budgetFailure(budget, samples)),
                     costliest.empty() ? "" : "\n" + costliest);
}

class AllocateCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    inputs_.declareNetworkAndSamples(flags);
    inputs_.declareEveryInput(flags);
    declareMethod(flags, given_);
    flags.number("--threshold", options_.threshold, Sign::NotNegative,
                 "h: stop once the total degree falls by no more");
    declareParameters(flags, given_);
  }

  ExitStatus run(Console& console) override {
    const Inputs inputs = inputs_.load(console, given_.clip);
    const auto showIteration = [&console](const Budget& budget) {
      const std::optional<double> total = budget.iterations.back().totalDegree;
      console.setStage(fmt::format("Iteration {}{}, samples", budget.iterations.size() + 1,
                                   total ? ", total degree " + brief(*total) : ""));
    };
    const Budget budget = allocateBudget(*inputs.network, *inputs.samples, given_.applyTo(options_),
                                         console.control("Iteration 1, samples"), showIteration);

    if (budget.certified()) printCertificate(console, inputs, budget);
    if (budget.stopReason == StopReason::Stopped) return ExitStatus::Interrupted;
    if (!budget.certified()) {
      console.remark(explainFailure(budget, *inputs.samples));
      if (!budget.iterations.empty() && reportedIteration(budget).estimate.usedCheaperBounds)
        console.remark(kCheaperBoundsNote);
    }
    console.writeReport(allocateReport(inputs.forReport(), budget));
    return budget.certified() ? ExitStatus::Done : ExitStatus::NotCertified;
  }

 private:
  InputFlags inputs_;
  Overrides given_;
  BudgetOptions options_;
};

}  // namespace

const CommandEntry kAllocate = entryOf<AllocateCommand>(
    "allocate", "Find the cheapest activation errors that provably keep the outputs within δy",
    "--example spirals --delta-y 0.01 --json budget.json");

}  // namespace ligar::cli
