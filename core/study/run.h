#pragma once

#include <memory>
#include <string>

#include "core/ligar/abstraction_trials.h"
#include "core/study/design_choices.h"
#include "core/study/levels.h"

namespace ligar {

struct Inputs;

/// What is known for one choice of parameters: a series of a figure, or a row of a table. A part
/// that has not been computed is null.
struct Run {
  std::string name;  ///< The user's, or empty.
  BudgetOptions options;
  std::size_t sampleCount = 0;  ///< The run is on this many samples, from the start of their file.
  std::shared_ptr<const Budget> budget;
  std::shared_ptr<const Estimate> pass;  ///< passAtErrorLimit()
  std::optional<AbstractionTrials> onSamples;
  std::optional<AbstractionTrials> onHoldout;
  /// For a run on every input: the whole box, as boxSamples() takes it, which is its one sample.
  std::optional<std::string> box;
  DesignChoices design;  ///< Only the levels depend on them.
  std::optional<Levels> levels;

  /// What was asked for, without the name and the results.
  Run request() const {
    return {.options = options, .sampleCount = sampleCount, .box = box, .design = design};
  }
  /// Those of a design that was found.
  std::optional<int> totalLevels() const { return levels ? levels->total : std::nullopt; }
  /// The design's error, if a depth limit leaves it above δy.
  std::optional<double> errorAboveTolerance() const {
    return levels && levels->error > options.outputTolerance ? levels->error : std::nullopt;
  }
  /// A budget that was stopped early may be certified, but is not the cheapest.
  bool hasFinishedBudget() const { return budget && budget->stopReason != StopReason::Stopped; }
  /// The iteration that carries its certificate, or null.
  const Iteration* certifiedIteration() const {
    return budget && budget->certified() ? &budget->bestIteration() : nullptr;
  }
};

/// Whether the results of one are those of the other, on the same inputs. A result is out of date
/// exactly when this fails against what is asked for now.
bool sameRequest(const Run& a, const Run& b);
/// Likewise for the pass, which reads fewer options.
bool samePass(const Run& a, const Run& b);
/// Likewise for the levels.
bool sameDesign(const Run& a, const Run& b);
/// For the budget and the levels.
inline bool sameRun(const Run& a, const Run& b) {
  return sameRequest(a, b) && sameDesign(a, b);
}
bool holdsRequest(std::span<const Run> runs, const Run& run);

/// Its name and request, for inputs that may have changed to so many samples.
Run withoutResults(const Run& run, std::size_t sampleCount);

/// What the run is on. The inputs must be complete.
std::shared_ptr<const Samples> samplesOf(const Run& run, const Inputs& inputs);

/// Boxes cannot be measured, so on those the options are for a proof.
DesignOptions designOptionsOf(const Run& run, bool onBoxes);

/// One pass at δε with the bounds of the options' method, as in the paper's Figure 4.
std::optional<Estimate> passAtErrorLimit(const Network& network, const Samples& samples,
                                         const BudgetOptions& options,
                                         const JobControl& control = {});

/// Which parts of a run are wanted.
struct RunParts {
  bool budget = false;
  bool pass = false;
  bool trials = false;  ///< They need the budget, and include any held-out samples.
  bool levels = false;

  bool operator==(const RunParts&) const = default;
};

bool lacks(const Run& run, RunParts parts, bool hasHoldout);

/// Computes the wanted parts that `run` lacks. Returns false if stopped; finished parts are kept.
bool completeRun(Run& run, RunParts parts, const Inputs& inputs, const JobControl& control = {});

}  // namespace ligar
