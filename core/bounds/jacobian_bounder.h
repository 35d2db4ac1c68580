#pragma once

#include <functional>
#include <utility>

#include "core/bounds/carried_jacobian.h"
#include "core/bounds/estimate.h"
#include "core/bounds/jacobian_cache.h"
#include "core/bounds/relaxed_chain.h"

namespace ligar {

/// M for one sample and output: a bound on |∂y/∂εᵢ| for every neuron i.
using JacobianRow = std::span<const double>;

/// How tight a row needs to be. The interval bound is nearly free, and the linear one is not.
struct RowDemand {
  /// An entry at or below its floor gains nothing from being tighter.
  std::span<const double> floor;
  /// Whether the row will do as it is.
  std::function<bool(JacobianRow)> suffices;
};

/// Bounds the Jacobian of one sample at a time, reusing its buffers.
class JacobianBounder {
 public:
  /// With shortcuts, it tries a CarriedJacobian before any back-substitution.
  JacobianBounder(const Network& network, LipschitzMethod method, const JacobianCache& cache,
                  std::stop_token stop, bool takesShortcuts = false);

  /// Starts a sample from the ranges of its neurons.
  void setRanges(std::span<const Interval> ranges);

  /// Tightens the interval bound layer by layer, from the output back, until the demand is met.
  JacobianRow bound(std::size_t output, const RowDemand& demand);

  /// The largest of each entry over the rows bounded since setRanges().
  JacobianRow largest() const { return largest_; }

  /// Hands over the rows worth caching since the last call.
  JacobianCache::Additions takeAdditions() { return std::exchange(additions_, {}); }

  bool declined() const { return chain_.declined(); }

 private:
  /// Null unless it suits the present sample.
  const CarriedJacobian* carried();
  bool reuse(std::size_t output, const RowDemand& demand);
  void tighten(const RowDemand& demand);
  std::size_t layerOf(std::size_t stage) const { return layerCount_ - stage; }
  /// Up to the stage after the first uncertain Δ, the interval bound is exact.
  std::size_t firstInexactStage() const { return firstUncertainStage_ + 2; }
  bool propagateFrom(std::size_t stage);
  void publish(std::size_t stage);
  void refine(std::size_t stage, std::span<const double> floor);
  void relax(std::size_t stage);

  const Network& network_;
  LipschitzMethod method_;
  const JacobianCache& cache_;
  bool cacheable_;
  std::size_t layerCount_;
  std::vector<std::size_t> starts_;
  RelaxedChain chain_;
  std::stop_token stop_;
  bool takesShortcuts_;
  std::unique_ptr<CarriedJacobian> carried_;
  std::optional<bool> isCarried_;  ///< For the present sample, once a row has needed it.
  std::size_t uncertainCount_ = 0;
  std::vector<Interval> derivatives_;           ///< Δ
  std::vector<std::vector<NeuronIndex>> live_;  ///< By stage: the neurons whose Δ is not zero.
  std::size_t firstUncertainStage_ = 0;         ///< The first with a Δ that is not a single value.
  std::string pattern_;
  std::string key_;
  JacobianCache::Additions additions_;
  std::vector<double> row_;
  std::vector<bool> settled_;
  std::vector<double> largest_;
  std::vector<BoundRequest> requests_;
};

}  // namespace ligar
