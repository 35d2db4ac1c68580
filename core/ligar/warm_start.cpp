#include "core/ligar/warm_start.h"

#include "core/ligar/coverage.h"
#include "core/ligar/worst_error.h"

namespace ligar {
namespace {

constexpr std::size_t kSamplesSearched = 8;

/// The start joins only if its certificate says the same: the same options and covered samples.
Budget withStart(Budget budget, const Budget* start) {
  if (start == nullptr || !start->certified() || start->options != budget.options ||
      start->covered != budget.covered)
    return budget;
  budget.iterations.insert(budget.iterations.begin(), start->bestIteration());
  if (budget.best) ++*budget.best;
  if (!budget.best || budget.iterations.front().totalDegree < budget.bestIteration().totalDegree) {
    budget.best = 0;
    budget.worstFoundError.reset();
  }
  return budget;
}

std::vector<std::size_t> costliestCovered(const Budget& budget) {
  std::vector<std::size_t> order = samplesByCost(budget);
  if (order.empty()) order = budget.covered;
  order.erase(order.begin(), order.end() - std::ssize(budget.covered));
  order.resize(std::min(order.size(), kSamplesSearched));
  return order;
}

}  // namespace

Budget allocateFrom(const Budget* start, const Network& network, const Samples& samples,
                    const BudgetOptions& options, const JobControl& control,
                    const BudgetObserver& observer) {
  Budget own = allocateBudget(network, samples, options, control, [&](const Budget& soFar) {
    observer(soFar.certified() ? withStart(soFar, start) : soFar);
  });
  const bool stopped = own.stopReason == StopReason::Stopped;
  if (stopped && !own.certified()) return own;
  Budget budget = withStart(std::move(own), start);
  if (!stopped && budget.certified() && !budget.worstFoundError) {
    budget.worstFoundError =
        searchWorstError(network, samples, costliestCovered(budget), options.region,
                         budget.bestIteration().epsilon, control);
  }
  return budget;
}

}  // namespace ligar
