#pragma once

#include "core/bounds/relaxed_chain.h"

namespace ligar {

/// At an unstable ReLU every line through the kink with a slope between those of the two pieces is
/// a lower bound, and each requested bound can have its own (Xu et al. 2021). This searches those
/// slopes for one chain. The bounds hold wherever the search ends.
class SlopeTuner final : private RelaxedChain::LineEditor {
 public:
  SlopeTuner(std::size_t stages, std::stop_token stop) : stages_(stages), stop_(std::move(stop)) {}

  /// Goes with the chain's clearLines().
  void clear(std::size_t stage) { stages_[stage].freeSlopes.clear(); }

  /// After the chain's setLines(), states that the neuron's lower line passes through the origin,
  /// and holds for its own slope and all the others of `slopes`.
  void freeLowerSlope(RelaxedChain& chain, std::size_t stage, std::size_t neuron, Interval slopes);

  /// Like the chain's refine(), but searches the free slopes, at many times the price.
  void tune(RelaxedChain& chain, std::size_t stage, std::span<const BoundRequest> requests) const;

 private:
  struct FreeSlope {
    NeuronIndex neuron;
    Interval allowed;
    double usual;   ///< The slope of the chain's own line.
    double center;  ///< The neuron's.
    Lanes chosen{};
  };

  struct TunedStage {
    std::vector<FreeSlope> freeSlopes;  ///< By ascending neuron.
    std::vector<Lanes> unrelaxed;       ///< The coefficients before the lines were put in.
    std::vector<Lanes> deviations;      ///< Δh where each lane's bound is attained.
  };

  void tuneBlock(RelaxedChain& chain, std::size_t stage, std::span<const BoundRequest> block);
  void beforeLines(std::size_t stage, std::span<const Lanes> coefficients) override;
  void afterLines(std::size_t stage, std::size_t lanes, std::span<Lanes> coefficients,
                  Lanes& offsets) override;
  void moveSlopes(const RelaxedChain& chain, std::size_t stage, std::size_t lanes, double step);

  std::vector<TunedStage> stages_;
  std::stop_token stop_;
};

}  // namespace ligar
