#pragma once

#include "core/bounds/pass.h"
#include "core/numeric/rounding.h"

namespace ligar {

/// For a pass over one box, which can afford much more than one of many samples: bounds each
/// output's error through the Jacobian and through an ellipsoid, and takes the smaller.
class BoxRows final : public RowCollector {
 public:
  /// `epsilon` is read only once the ranges are known.
  BoxRows(const Network& network, std::span<const double> epsilon, std::stop_token stop)
      : network_(network), epsilon_(epsilon), stop_(std::move(stop)) {}

  void visit(const SampleVisit& visit) override;
  void mergeWave(std::size_t /*slots*/) override {}

  /// For the outputs that err most, how the bound changes with each ε. Only those of the Jacobian
  /// bound other errors too.
  std::vector<std::vector<double>> takeRows() { return std::move(rows_); }
  double provenError() const { return provenError_; }

 private:
  const Network& network_;
  std::span<const double> epsilon_;
  std::stop_token stop_;
  std::vector<std::vector<double>> rows_;
  double provenError_ = kInfinity;
};

}  // namespace ligar
