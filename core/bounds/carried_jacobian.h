#pragma once

#include <stop_token>

#include "core/network/lane_evaluator.h"

namespace ligar {

/// Bounds all of a sample's Jacobian rows where few neurons have an uncertain slope.
///
/// With every slope at its middle the network is linear. An uncertain neuron then adds an unknown,
/// bounded amount to its gradient, and that is carried to the earlier layers like an output's own.
/// So the work grows with the outputs and those neurons, and not with all neurons. README.md
/// has the proof.
class CarriedJacobian {
 public:
  CarriedJacobian(const Network& network, std::stop_token stop);

  /// Whether it pays, with this many uncertain neurons.
  static bool suits(const Network& network, std::size_t uncertain);

  /// From Δ of every neuron; the first layer's are not read. False if stopped, or on overflow.
  bool bound(std::span<const Interval> derivatives);

  /// Lowers the entries of an output's row to their bounds. Returns whether those are near enough
  /// to the gradient at the middle slopes, below which no bound can lie, to end the search.
  bool narrow(std::size_t output, std::span<double> row) const;

 private:
  /// `sources` count the outputs first, and then the neurons.
  void carry(std::span<const std::size_t> sources, std::span<const Interval> derivatives);
  bool boundRemainders(std::span<const Interval> derivatives);
  void carryRemainders(std::size_t layer, std::span<const Interval> derivatives);
  /// At least what the carried amounts add up to at a neuron.
  double carriedTo(std::size_t neuron, std::size_t output) const;
  double carriedRemainderAt(std::size_t neuron) const;
  double totalAt(std::size_t neuron, std::size_t output) const;

  const Network& network_;
  std::stop_token stop_;
  std::size_t outputs_;
  std::vector<std::size_t> starts_;
  LaneEvaluator evaluator_;
  std::size_t sourceCount_ = 0;
  std::vector<double> sums_;        ///< By neuron and then output: Σ amount·|response|.
  std::vector<double> middleSums_;  ///< By output: Σ |gradient| at the middle slopes.
  std::vector<double> remainders_;  ///< By neuron: all that is not carried, for any output.
  std::vector<double>
      carriedRemainders_;  ///< By neuron: as sums_, for the remainders of later layers.
};

}  // namespace ligar
