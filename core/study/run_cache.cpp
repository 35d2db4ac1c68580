#include "core/study/run_cache.h"

#include <algorithm>

namespace ligar {
namespace {

void takeParts(Run& run, const Run& from) {
  if (!run.pass && samePass(run, from)) run.pass = from.pass;
  if (!run.levels && from.levels && sameDesign(run, from)) run.levels = from.levels;
  if (!sameRequest(run, from)) return;
  if (!run.budget) run.budget = from.budget;
  // Trials speak of one budget's very errors.
  if (run.budget != from.budget) return;
  if (!run.onSamples) run.onSamples = from.onSamples;
  if (!run.onHoldout) run.onHoldout = from.onHoldout;
}

std::size_t bytesOf(const Run& run) {
  constexpr std::size_t kValuesInPass = 3;
  constexpr std::size_t kValuesInIteration = 5;
  const auto neurons = [](const Estimate& estimate) {
    std::size_t count = 0;
    for (const auto& layer : estimate.lower) count += layer.size();
    return count;
  };
  std::size_t values = run.pass ? kValuesInPass * neurons(*run.pass) : 0;
  if (run.budget) {
    values += 2 * run.sampleCount;
    for (const Iteration& iteration : run.budget->iterations)
      values += kValuesInIteration * neurons(iteration.estimate);
  }
  return values * sizeof(double);
}

}  // namespace

void RunCache::add(const Run& run) {
  Run entry = filled(run.request());
  if (run.hasFinishedBudget()) takeParts(entry, run);
  if (!entry.pass) entry.pass = run.pass;
  if (!entry.levels) entry.levels = run.levels;
  if (!entry.budget && !entry.pass && !entry.levels) return;
  runs_.remove_if([&](const Run& known) { return sameRun(known, entry); });
  runs_.push_front(std::move(entry));
  evict();
}

Run RunCache::filled(Run run) const {
  for (const Run& known : runs_) takeParts(run, known);
  return run;
}

void RunCache::dropTrials(bool onSamples, bool onHoldout) {
  for (Run& run : runs_) {
    if (onSamples) run.onSamples.reset();
    if (onHoldout) run.onHoldout.reset();
  }
}

bool RunCache::want(std::vector<Run> runs, RunParts parts) {
  if (parts == parts_ && std::ranges::equal(runs, wanted_, sameRun)) return false;
  wanted_ = std::move(runs);
  parts_ = parts;
  // This marks them as used, and gives each its own hold on a shared pass.
  for (const Run& run : wanted_) add(run);
  return true;
}

std::vector<Run> RunCache::missing(bool hasHoldout) const {
  std::vector<Run> runs;
  for (const Run& wanted : wanted_) {
    Run run = filled(wanted);
    if (lacks(run, parts_, hasHoldout)) runs.push_back(std::move(run));
  }
  return runs;
}

void RunCache::evict() {
  std::size_t count = 0;
  std::size_t bytes = 0;
  for (auto run = runs_.begin(); run != runs_.end();) {
    bytes += bytesOf(*run);
    const bool over = ++count > 1 && (count > kMostRuns || bytes > kMostBytes);
    run = over && !holdsRequest(wanted_, *run) ? runs_.erase(run) : std::next(run);
  }
}

}  // namespace ligar
