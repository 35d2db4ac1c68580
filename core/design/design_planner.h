#pragma once

#include <map>

#include "core/design/depth_choice.h"
#include "core/design/layer_intervals.h"
#include "core/polynomial/relu_shape.h"

namespace ligar {

/// One polynomial that a layer could have.
struct LayerChoice {
  SeriesCost cost;
  ReluShape shape;       ///< For two linear pieces.
  int seriesDegree = 0;  ///< For a smooth activation.
  double error = 0;      ///< As proveLayer() gives it, or is expected to.

  bool operator==(const LayerChoice& other) const {
    return cost.levels == other.cost.levels && shape == other.shape &&
           seriesDegree == other.seriesDegree;
  }
};

struct Plan {
  std::vector<LayerChoice> layers;
  int depth = 0;     ///< On the longest path.
  double error = 0;  ///< Under the worst row.
};

/// Turns what passes have found into designs to try. It proves nothing.
class DesignPlanner {
 public:
  using Rows = std::vector<std::vector<double>>;

  /// With `lopsided`, a single polynomial may have its kink off centre.
  DesignPlanner(const Network& network, const DesignOptions& options, std::vector<bool> shared,
                bool lopsided);

  /// The intervals will hold these ranges, widened by the margin and by at least `headroom`. Call
  /// setRows() next. After a stop the planner must not be used.
  void setRanges(const Estimate& estimate, double headroom, const std::stop_token& stop);
  /// Each row says how one output's error grows with each ε.
  void setRows(const Rows& rows);

  /// The best for each total of levels, ascending.
  std::vector<Plan> plans() const;
  /// Fits the polynomials of a plan whose errors were only expected. False if there were none.
  /// Otherwise the plans may have changed.
  bool fit(const Plan& plan);
  /// A plan of no more levels, and of fewer products if one keeps within the tolerance.
  Plan withFewestProducts(Plan plan, double tolerance) const;

  std::vector<LayerDesign> layersFor(const Plan& plan) const;
  /// For other ranges than those that were set.
  LayerDesign layerFor(std::size_t layer, const LayerChoice& candidate,
                       std::span<const Interval> ranges) const;

 private:
  /// What a layer's unit error is multiplied by.
  struct Weights {
    std::vector<double> byRow;
    double largest = 0;  ///< To give the largest ε.
  };
  struct PlannedLayer {
    std::vector<Interval> ranges;
    std::vector<LayerChoice> candidates;
    std::map<int, std::vector<double>> series;  ///< By degree.
    double seriesScale = 0;
    double lowerEnd = -1;
    Weights centred;
    Weights lopsided;

    const Weights& weightsOf(const LayerChoice& candidate) const {
      return candidate.shape.lowerEnd == -1 ? centred : lopsided;
    }
  };

  LayerDesign intervals(std::size_t layer, std::span<const Interval> ranges, double lowerEnd) const;
  void fitSeries(std::size_t layer, const std::stop_token& stop);
  void listShapes(std::size_t layer);
  Weights weigh(std::size_t layer, double lowerEnd, const Rows& rows) const;
  /// The candidates that keep to δε, or else the most exact.
  std::vector<LayerChoice> allowed(std::size_t layer) const;
  Plan assess(std::vector<LayerChoice> layers) const;

  const Network& network_;
  const DesignOptions& options_;
  std::vector<bool> shared_;
  bool lopsided_;
  std::vector<std::size_t> starts_;
  double margin_ = 1;
  std::vector<PlannedLayer> layers_;
  std::vector<double> noiseErrors_;  ///< By row.
  /// Not fitShape()'s own memory, or a design would depend on those before it.
  std::map<ReluShape, double> provenErrors_;
  std::map<double, std::vector<LayerChoice>> shapesByLowerEnd_;  ///< With their expected errors.
};

}  // namespace ligar
