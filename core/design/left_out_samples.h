#pragma once

#include <set>
#include <stop_token>

#include "core/design/design_search.h"
#include "core/design/layer_intervals.h"
#include "core/numeric/rounding.h"

namespace ligar {

/// Asks of each sample whether it would fit a design made on all the others. That estimates how
/// unseen inputs fare without a test set, and needs only each neuron's two extremes at either end.
class LeftOutSamples {
 public:
  /// `ranges` are those of the chosen samples without errors. It must outlive this. After a stop it
  /// must not be used.
  LeftOutSamples(const Network& network, const Samples& samples,
                 std::span<const std::size_t> chosen, const Estimate& ranges,
                 const std::stop_token& stop = {});

  /// Equal samples count as one.
  std::size_t count() const { return count_; }
  /// For each layer, whether its neurons are to share one range.
  std::vector<bool> sharedLayers(const DesignOptions& options) const;
  /// How many would leave a polynomial's interval, or cross the kink of a stable neuron.
  std::size_t escapes(double margin, const std::vector<bool>& shared) const;

 private:
  /// The two largest values that different samples give.
  struct Largest {
    double first = -kInfinity;
    double second = -kInfinity;
    std::size_t sample = 0;  ///< Of the first.

    void merge(const Largest& other);
    /// How far the largest falls without a sample.
    double dropWithout(std::size_t left) const { return left == sample ? first - second : 0; }
  };
  struct Extremes {
    Largest above;
    Largest below;  ///< Of −z.
  };
  using Misfits = std::set<std::size_t>;  ///< The indices of the samples that escape.

  void addMisfits(std::size_t layer, const IntervalRule& rule, Misfits& misfits) const;
  void addMisfits(std::size_t layer, std::size_t first, std::size_t count, const IntervalRule& rule,
                  Misfits& misfits) const;

  const Network& network_;
  const Estimate& ranges_;
  std::size_t count_ = 0;
  std::vector<std::vector<Extremes>> extremes_;
};

/// Sets a result's shared layers and its escape estimate, from its options and exact ranges. False
/// if stopped.
bool chooseScales(const Network& network, const Samples& samples,
                  std::span<const std::size_t> chosen, const std::stop_token& stop,
                  DesignResult& result);

}  // namespace ligar
