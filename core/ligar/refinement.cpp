#include "core/ligar/refinement.h"

#include "core/bounds/neuron_layout.h"
#include "core/ligar/allocation.h"

namespace ligar {

double recordIteration(Budget& budget, const Network& network, Candidate candidate) {
  const double total = totalDegree(network, candidate.estimate, candidate.epsilon);
  Iteration& iteration = budget.iterations.emplace_back(
      Iteration{byLayer(network, candidate.domain), std::move(candidate.estimate),
                byLayer(network, candidate.epsilon)});
  if (!std::isfinite(total)) return total;
  iteration.totalDegree = total;
  iteration.dualityGap = candidate.dualityGap;
  if (candidate.provenError <= budget.options.outputTolerance &&
      std::ranges::equal(candidate.epsilon, candidate.domain, std::less_equal{})) {
    iteration.certifiedError = candidate.provenError;
    if (!budget.best || total < budget.bestIteration().totalDegree)
      budget.best = budget.iterations.size() - 1;
  }
  return total;
}

double Refinement::record(Candidate candidate) {
  const double total = recordIteration(budget, network, std::move(candidate));
  if (observer) observer(budget);
  return total;
}

}  // namespace ligar
