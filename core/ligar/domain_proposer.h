#pragma once

#include "core/ligar/budget.h"
#include "core/ligar/survey.h"

namespace ligar {

/// Chooses the domains of `tight`'s passes from below. A domain should hold the allocation that its
/// own pass will want, and little more, since a wider one loosens the bounds.
///
/// So each pass yields a proposal: the allocation that its bounds would allow if they held up to
/// δε. The next domain lies a little above that. No certificate rests on a proposal.
class DomainProposer {
 public:
  DomainProposer(const Network& network, const BudgetOptions& options, const Survey& survey,
                 std::stop_token stop);

  /// δᵢ for the next pass.
  const std::vector<double>& domain() const { return domain_; }

  /// The total degree of the latest proposal. It is infinite if the bounds overflowed.
  double proposedTotal() const { return proposedTotal_; }

  /// Takes the pass within domain(), and the total of the allocation made from it.
  void follow(const Estimate& estimate, std::span<const std::span<const double>> rows,
              double total);

  /// Whether the last pass's domain was neither too narrow nor too wide.
  bool hasSettled() const { return settled_; }
  /// Whether a wider domain would not have made the last pass cheaper.
  bool wasWideEnough() const { return wideEnough_; }

 private:
  /// Sets the proposed total, and returns a domain around the proposal.
  std::vector<double> propose(const Estimate& estimate,
                              std::span<const std::span<const double>> rows, double headroom);
  void moveTowards(std::span<const double> wanted);

  const Network& network_;
  const BudgetOptions& options_;
  std::stop_token stop_;
  double headroom_;
  std::vector<double> domain_;
  double proposedTotal_ = 0;
  int passes_ = 0;
  /// Whether a pass has found an unstable neuron to which its domain gave no error.
  bool missedUnstableNeuron_ = false;
  bool settled_ = false;
  bool wideEnough_ = false;
};

}  // namespace ligar
