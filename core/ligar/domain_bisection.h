#pragma once

#include <span>
#include <vector>

namespace ligar {

/// Line 12 of Algorithm 1. Each δᵢ bisects between the largest εᵢ so far and the smallest domain
/// that did not cap εᵢ.
class DomainBisection {
 public:
  explicit DomainBisection(const std::vector<double>& start)
      : domain_(start), largestError_(start.size()), loosestNeeded_(start) {}

  const std::vector<double>& domain() const { return domain_; }

  /// Takes the allocation made within domain().
  void tighten(std::span<const double> epsilon) {
    for (std::size_t i = 0; i < domain_.size(); ++i) {
      largestError_[i] = std::max(largestError_[i], epsilon[i]);
      if (epsilon[i] < domain_[i]) loosestNeeded_[i] = domain_[i];
      domain_[i] = (largestError_[i] + loosestNeeded_[i]) / 2;
    }
  }

 private:
  std::vector<double> domain_;
  std::vector<double> largestError_;
  std::vector<double> loosestNeeded_;
};

}  // namespace ligar
