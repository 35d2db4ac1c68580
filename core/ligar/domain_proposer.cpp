#include "core/ligar/domain_proposer.h"

#include "core/ligar/allocation.h"
#include "core/ligar/row_allocation.h"

namespace ligar {
namespace {

// A domain is this multiple of its proposal, since the next pass will want slightly other errors.
constexpr double kDomainHeadroom = 1.05;
// Where samples blow up, the errors are too small to loosen any bound, and a wide domain is free.
constexpr double kTunedHeadroom = 2;
// The survey does not tune slopes, which can cut a sample's cost by about this factor.
constexpr double kTuningGain = 4;
// A stable neuron this near to zero, as a share of its range, gets a domain in case it crosses.
constexpr double kRangeHeadroom = 0.01;
// An allocation that costs at most this multiple of its proposal is not worth another pass.
constexpr double kSettledWithin = 1.02;
// A larger domain means a smaller proposal, so full steps can swing. Later ones go half way.
constexpr int kFullSteps = 2;

Estimate withRoomToCrossZero(const Network& network, Estimate estimate) {
  for (std::size_t layer = 0; layer < estimate.lower.size(); ++layer) {
    for (std::size_t i = 0; i < estimate.lower[layer].size(); ++i) {
      const Interval range = estimate.range(layer, i);
      if (!network.layers[layer].activation->isLinearOn(range)) continue;
      estimate.lower[layer][i] -= kRangeHeadroom * range.width();
      estimate.upper[layer][i] += kRangeHeadroom * range.width();
    }
  }
  return estimate;
}

// The domain capped the allocation, which would have been cheaper without it.
bool wasTooNarrow(double total, double proposedTotal) {
  return !(std::isfinite(total) && total <= kSettledWithin * proposedTotal);
}

// Totals are inverse to errors, so the proposal has shrunk by twice the headroom or more, and the
// domain loosened the bounds for errors that nothing uses.
bool wasTooWide(double earlierProposedTotal, double proposedTotal) {
  return proposedTotal > kDomainHeadroom * kDomainHeadroom * earlierProposedTotal;
}

}  // namespace

DomainProposer::DomainProposer(const Network& network, const BudgetOptions& options,
                               const Survey& survey, std::stop_token stop)
    : network_(network),
      options_(options),
      stop_(std::move(stop)),
      headroom_(survey.tunedSamples > 0 ? kTunedHeadroom : kDomainHeadroom) {
  const std::vector<std::span<const double>> rows(survey.rows.begin(), survey.rows.end());
  domain_ = propose(survey.estimate, rows, headroom_ * (survey.tunedSamples > 0 ? kTuningGain : 1));
}

void DomainProposer::follow(const Estimate& estimate, std::span<const std::span<const double>> rows,
                            double total) {
  ++passes_;
  if (!std::isfinite(total)) missedUnstableNeuron_ = true;
  const double earlierProposedTotal = proposedTotal_;
  moveTowards(propose(estimate, rows, headroom_));
  wideEnough_ = !wasTooNarrow(total, proposedTotal_);
  settled_ = wideEnough_ && !wasTooWide(earlierProposedTotal, proposedTotal_);
}

std::vector<double> DomainProposer::propose(const Estimate& estimate,
                                            std::span<const std::span<const double>> rows,
                                            double headroom) {
  const Estimate expected =
      withRoomToCrossZero(network_, missedUnstableNeuron_ ? withRoomForTies(estimate) : estimate);
  const std::vector<double> limits(network_.neuronCount(), options_.errorLimit);
  std::vector<double> errors =
      solveForCosts(network_, expected, [&](std::span<const double> costs) {
        return allocateUnderRows(costs, rows, limits, options_.outputTolerance, stop_).epsilon;
      });
  proposedTotal_ = totalDegree(network_, estimate, errors);
  for (double& error : errors) error = std::min(options_.errorLimit, headroom * error);
  return errors;
}

void DomainProposer::moveTowards(std::span<const double> wanted) {
  for (std::size_t i = 0; i < domain_.size(); ++i) {
    // After one miss, a neuron keeps its domain even if it now looks stable.
    if (missedUnstableNeuron_ && wanted[i] == 0) continue;
    const bool halfWay = passes_ > kFullSteps && domain_[i] > 0 && wanted[i] > 0;
    domain_[i] = halfWay ? std::sqrt(domain_[i] * wanted[i]) : wanted[i];
  }
}

}  // namespace ligar
