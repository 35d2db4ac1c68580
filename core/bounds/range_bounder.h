#pragma once

#include "core/bounds/estimate.h"
#include "core/bounds/slope_tuner.h"

namespace ligar {

struct RangeSettings {
  InputRegion region;
  RangeMethod method = RangeMethod::Crown;
  std::span<const double> errorDomain;  ///< δᵢ for every neuron.
  /// Whether to back-substitute an active neuron that is already known to be stable. Only `crown`
  /// gains from it, through the interval step of the next layer.
  bool refineActive = false;
  /// In place of the domain, each neuron gets RangeCache::spareError().
  bool spareErrors = false;
  /// For a pass over one sample: gets each layer's ranges before that layer's errors are read, and
  /// may still set those.
  std::function<void(std::size_t layer, std::span<const Interval> ranges)> beforeErrors;
  /// Lets the pass skip work that can gain little, for the ranges and for the Jacobian. Deep and
  /// wide networks need that. Designs record it, since their proofs must repeat exactly.
  bool takesShortcuts = false;
  /// With shortcuts, and unless empty: a stable neuron within its entry needs no narrower range.
  std::span<const Interval> room;
};

/// Bounds the potentials of one sample at a time, reusing its buffers.
class RangeBounder {
 public:
  RangeBounder(const Network& network, const RangeSettings& settings, std::stop_token stop);

  /// The range of every neuron. Effort goes only where a neuron may be unstable or may leave its
  /// entry of `known`, the ranges that the merged result contains anyway.
  /// `tuneSlopes` makes `crown` search its lower slopes for every neuron that is still unstable.
  std::span<const Interval> bound(const Samples& samples, std::size_t sample,
                                  std::span<const Interval> known, bool tuneSlopes);

  /// The layer from which the last sample's ranges are infinite.
  std::optional<std::size_t> overflowedLayer() const { return overflowedLayer_; }

  bool declined() const { return chain_.declined(); }

 private:
  void setInput(const Samples& samples, std::size_t sample);
  void refine(std::size_t layer, std::span<const Interval> known);
  /// Refines one end of each request. Returns whether that narrowed them manyfold.
  bool refineFirstEnds(std::size_t layer);
  void refineActive(std::size_t layer);
  bool takesParallelLines(std::size_t layer) const;
  void tune(std::size_t layer);
  void relax(std::size_t layer, bool freeSlopes);
  Interval rangeOf(std::size_t layer, std::size_t neuron) const;

  const Network& network_;
  RangeSettings settings_;
  std::vector<std::size_t> starts_;
  std::vector<bool> isBypassed_;  ///< By layer: whether a skip connection goes round it.
  bool isPoint_ = false;          ///< Whether the sample's region is one input.
  std::stop_token stop_;
  RelaxedChain chain_;
  SlopeTuner tuner_;
  /// `forward` only. The chain then holds a linear network along the middle of each pair of lines,
  /// and this one how far the true values can be from it.
  std::optional<RelaxedChain> gaps_;
  std::vector<Interval> ranges_;
  std::vector<BoundRequest> requests_;
  std::optional<std::size_t> overflowedLayer_;
};

}  // namespace ligar
