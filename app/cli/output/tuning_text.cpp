#include "app/cli/output/tuning_text.h"

#include <fmt/format.h>

#include "app/cli/output/text_table.h"
#include "core/training/tuning/preparation.h"

namespace ligar::cli {
namespace {

using training::Assessment;
using training::Goal;

std::string levelsOrNone(const Assessment& assessment) {
  return assessment.cost.depth ? std::to_string(*assessment.cost.depth) : "no design";
}

std::string describeSwaps(const StagedNetwork& before, training::ActivationSwap swap) {
  const StagedNetwork after = training::withActivationsSwapped(before, swap);
  std::map<std::string, std::size_t> swaps;
  for (std::size_t index = 0; index < after.stages.size(); ++index) {
    const ActivationPtr& old = before.stages[index].activation;
    const ActivationPtr& now = after.stages[index].activation;
    if (old != now) ++swaps[fmt::format("{} becomes {}", old->name(), now->name())];
  }
  std::vector<std::string> changes;
  changes.reserve(swaps.size() + 1);
  for (const auto& [change, layers] : swaps)
    changes.push_back(fmt::format("{} in {}", change, counted(layers, "layer")));
  if (changes.empty()) changes.emplace_back("the activations stay");
  if (before.averagesMaxima) changes.emplace_back("max pooling becomes average pooling");
  return fmt::to_string(fmt::join(changes, "; "));
}

void printComparison(Console& console, const training::TuningResult& result) {
  const Assessment& before = result.before;
  const Assessment& after = result.after;
  std::vector<TextRow> rows{{"", "Original", "Tuned"},
                            {"Levels", levelsOrNone(before), levelsOrNone(after)}};
  if (before.accuracy && after.accuracy)
    rows.push_back({"Test accuracy", percent(*before.accuracy), percent(*after.accuracy)});
  if (after.polynomialAccuracy) {
    rows.push_back({"With polynomials",
                    before.polynomialAccuracy ? percent(*before.polynomialAccuracy) : "",
                    percent(*after.polynomialAccuracy)});
  }
  if (const auto& same = result.agreement.sameClass)
    rows.push_back({"Same class as the original", percent(1), percent(*same)});
  console.print('\n' + formatTable(rows) + '\n');
}

/// Such as "class 1" or "classes cat, dog and 3 more".
std::string listClasses(const Network& network, std::span<const int> labels) {
  constexpr std::size_t kMaxListedCount = 10;
  std::vector<std::string> names;
  for (const int label : labels.first(std::min(labels.size(), kMaxListedCount)))
    names.push_back(network.classes.empty() ? std::to_string(label) : network.classes[label]);
  const std::size_t omittedCount = labels.size() - names.size();
  return fmt::format("{} {}{}", labels.size() == 1 ? "class" : "classes", fmt::join(names, ", "),
                     omittedCount > 0 ? fmt::format(" and {} more", omittedCount) : "");
}

/// Names the classes and outputs that tuning has spoiled, or that cannot be judged.
void reportLosses(Console& console, const Network& original, const training::TuningResult& result) {
  const training::Agreement& agreement = result.agreement;
  if (!agreement.rareClasses.empty()) {
    console.remark(fmt::format("Warning: the samples are too few to judge {}, which may be lost.",
                               listClasses(original, agreement.rareClasses)));
  }
  if (!result.isMuchWorse()) return;
  std::string cause;
  if (!agreement.lostClasses.empty()) {
    cause = ": it loses over half of " + listClasses(original, agreement.lostClasses);
    if (!agreement.sameClass) cause += " (for a regression, give --learn-from outputs)";
  } else if (!agreement.sameClass) {
    const auto worst = std::ranges::min_element(agreement.rSquared);
    cause = fmt::format(": output y{} has an R² of {:.2f} against the original's",
                        worst - agreement.rSquared.begin(), *worst);
  }
  console.remark(fmt::format(
      "It does much worse than the original{}. Give it more levels, epochs or samples.", cause));
}

}  // namespace

void printTuningStart(Console& console, const training::TuningTask& task,
                      const training::TuningOptions& options, const std::string& box,
                      const training::TuningResult& start) {
  const std::optional<int>& levels = start.before.cost.depth;
  console.print(fmt::format("{} {} for {} at δy = {}. The aim is {}{}.", task.original.source.name,
                            levels ? "takes " + counted(*levels, "level") : "has no design", box,
                            options.outputTolerance, counted(options.levels, "level"),
                            levels && *levels <= options.levels ? ", which it meets untuned" : ""));
  const std::string_view source = start.goal == Goal::Labels    ? "the labels of"
                                  : start.goal == Goal::Classes ? "the original's classes on"
                                                                : "the original's outputs on";
  console.print(fmt::format("It learns from {} {}; {}.\n", source,
                            counted(task.training.size(), "sample"),
                            describeSwaps(task.stages, options.activation)));
}

void printTuningEpoch(Console& console, const std::vector<training::Epoch>& epochs,
                      std::string_view measure, bool withHeading) {
  // Rows appear as epochs end, so the columns have fixed widths.
  static constexpr std::string_view kRow = "{:>5}  {:>10}  {:>10}  {:>14}  {:>12}  {:>6}";
  if (withHeading)
    console.print(
        fmt::format(kRow, "Epoch", "Loss", "Test loss", measure, "Range/allowed", "Levels"));
  const training::Epoch& epoch = epochs.back();
  double excess = 0;
  for (const training::RangeReading& range : epoch.ranges)
    excess = std::max(excess, range.reach / range.allowed);
  console.print(fmt::format(kRow, epochs.size(), brief(epoch.training.loss), brief(epoch.test.loss),
                            measure.empty() ? "" : percent(epoch.test.accuracy), brief(excess),
                            epoch.levels ? std::to_string(*epoch.levels) : ""));
}

void printTuningResult(Console& console, const training::TuningTask& task,
                       const training::TuningResult& result, const std::string& box,
                       const std::string& modelName) {
  printComparison(console, result);
  const WholeBoxCost& cost = result.after.cost;
  if (cost.depth) {
    console.print(fmt::format(
        "Certified: for {}, a design of {} keeps every output within {} of the tuned network's.",
        box, counted(*cost.depth, "level"), upperBound(cost.error.value())));
  }
  console.print(fmt::format(
      "{} is a new network.{} Nothing is proven about its distance from {}: on {}, their outputs "
      "differ by {} (root mean square), and by up to {}.",
      modelName, cost.depth ? " The certificate is about that one." : "", task.original.source.name,
      counted(task.test.size(), "test sample"), brief(result.agreement.typicalDifference),
      brief(result.agreement.largestDifference)));
  if (result.testSamplesOutsideBox > 0) {
    console.remark(fmt::format("Warning: the box leaves out {} of the {}, which have no guarantee.",
                               result.testSamplesOutsideBox,
                               counted(task.test.size(), "test sample")));
  }
  reportLosses(console, task.original, result);
  if (result.fits()) return;
  const int wanted = result.training.checkpoint.tuning.value().levels;
  console.remark(fmt::format("The aim of {} is not reached. The best attempt {}",
                             counted(wanted, "level"),
                             cost.depth ? fmt::format("takes {}.", *cost.depth)
                                        : "has no design. " + describe(cost.failure.value())));
}

}  // namespace ligar::cli
