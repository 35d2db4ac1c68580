#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "core/bounds/reached_neurons.h"
#include "core/network/activation.h"
#include "core/network/products.h"
#include "core/numeric/rounding.h"

namespace ligar {

/// A stage's weights on the results of an earlier one.
struct Link {
  std::size_t source;
  const WeightTable* byTarget;
  const WeightTable* bySource;
};

struct StageShape {
  std::size_t size = 0;
  std::vector<Link> links;
  std::span<const double> bias;  ///< Empty for zero.
};

/// One end of one neuron's range.
struct BoundRequest {
  NeuronIndex neuron;
  bool upper;
};

/// Bounds a chain of stages z = Σ W·h + b, where all that is known of each h is an interval and two
/// lines in z. A network is such a chain, and so is its Jacobian, read backwards.
///
/// Values are kept as deviations from a computed centre, z = centre + Σ W·Δh ± noise. Every
/// rounding error is charged to some neuron's noise or slack, so the products need no directed
/// rounding.
class RelaxedChain {
 public:
  /// refine() declines a call that would take as long as `mostWork` dense multiplications.
  RelaxedChain(const std::vector<StageShape>& shapes, double mostWork, std::stop_token stop);

  /// Sets a stage's ranges by interval arithmetic on the results before it. False on overflow.
  bool propagate(std::size_t stage);

  std::span<const Interval> ranges(std::size_t stage) const { return stages_[stage].ranges; }

  /// Takes over what a copy of this chain has proven of a stage.
  void intersect(std::size_t stage, const RelaxedChain& copy);

  /// Whether refine() can do better than propagate().
  bool isRefinable(std::size_t stage) const;

  /// Narrows the requested bounds by back-substitution. It needs the lines of all earlier stages.
  /// `allowedWork` may raise the limit for this call.
  void refine(std::size_t stage, std::span<const BoundRequest> requests, double allowedWork = 0);

  /// Behind a convolution, requests that are neighbours then share most of their work.
  void sortByPosition(std::size_t stage, std::span<BoundRequest> requests) const;

  /// Whether refine() has ever declined work, because it would have taken too long.
  bool declined() const { return declined_; }

  /// Whether refine() narrows both ends of a range for the price of one.
  bool refinesBothEnds(std::size_t stage) const;

  /// States that h lies in `result`.
  void setResult(std::size_t stage, std::size_t neuron, Interval result);

  /// States that h is within `error` of lying between the lines. Call clearLines(), and then this
  /// for ascending neurons, each after its setResult(). Neurons left out must be exact.
  void setLines(std::size_t stage, std::size_t neuron, const BoundingLines& lines, double error);
  void clearLines(std::size_t stage);

  /// Δh − slope·Σ W·Δh′ lies within offset ± slack, on the side that the slope belongs to.
  struct Relaxation {
    double lowerSlope;
    double upperSlope;
    double offset;
    double slack;
  };

  struct Stage {
    StageShape shape;
    double sumError = 0;  ///< γ for one neuron's sum over its links.
    bool hasTinyWeights = false;
    std::vector<double> center;
    std::vector<double> spread;  ///< ≥ Σ |W|·|Δh|
    std::vector<double> noise;   ///< ≥ the centre's rounding error
    std::vector<Interval> ranges;
    std::vector<double> middle;  ///< Δh = h − middle
    std::vector<double> radius;  ///< ≥ |Δh|
    std::vector<Relaxation> relaxations;
    std::vector<NeuronIndex> live;      ///< With a slope: coefficients pass through them.
    std::vector<NeuronIndex> passive;   ///< With slack only.
    std::vector<NeuronIndex> relevant;  ///< Either.
    bool parallel = true;
    std::vector<Lanes> coefficients;
    bool reached = false;      ///< By the last back-substitution.
    bool readSparsely = true;  ///< Whether every link from this stage is sparse.
    ReachedNeurons reachedNeurons;
  };

  const Stage& stage(std::size_t index) const { return stages_[index]; }

  /// Exchanges a stage's lines for others, lane by lane, while a back-substitution passes it. It
  /// must have paid for its own rounding with addSlack().
  class LineEditor {
   public:
    virtual ~LineEditor() = default;
    virtual void beforeLines(std::size_t stage, std::span<const Lanes> coefficients) = 0;
    virtual void afterLines(std::size_t stage, std::size_t lanes, std::span<Lanes> coefficients,
                            Lanes& offsets) = 0;
  };

  /// One back-substitution, for at most kLanes requests. The editor may be null.
  void refineBlock(std::size_t stage, std::span<const BoundRequest> requests, LineEditor* editor);

  /// Γ: at least γ for a sum with two terms for every neuron of the chain.
  double chainError() const { return chainError_; }

  void addSlack(std::size_t stage, std::size_t neuron, double slack) {
    stages_[stage].relaxations[neuron].slack += slack;
  }

 private:
  double workPerRequest(std::size_t stage) const;
  Lanes* coefficientsOf(Stage& stage);
  void applyBlock(std::size_t stage, std::span<const BoundRequest> requests, const Lanes& offsets,
                  const Lanes& slacks, bool bothEnds);

  std::vector<Stage> stages_;
  double chainError_ = 0;
  double mostWork_;
  std::stop_token stop_;
  bool declined_ = false;
  std::vector<NeuronIndex> liveScratch_;
  std::vector<NeuronIndex> passiveScratch_;
};

inline void RelaxedChain::setResult(std::size_t index, std::size_t neuron, Interval result) {
  Stage& stage = stages_[index];
  const double middle = result.midpoint();
  double radius = roundUp(std::max(result.upper - middle, middle - result.lower));
  // Unless h is exactly 0, its product with a weight that is not tiny must not underflow to 0.
  const double magnitude = result.magnitude();
  if (magnitude > 0 && magnitude < kUnderflowSlack) radius += kUnderflowSlack;
  stage.middle[neuron] = middle;
  stage.radius[neuron] = radius;
}

}  // namespace ligar
