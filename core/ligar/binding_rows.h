#pragma once

#include "core/bounds/pass.h"

namespace ligar {

struct RowGoal {
  /// The domain of a pass that is to certify. Empty for a survey, which only proposes.
  std::span<const double> domain;
  double tolerance = 0;
  /// How many of the costliest samples a survey must rank by their tightest rows.
  std::size_t rankedSamples = 1;
  /// A bound on M·δ for the rows of samples that the pass does not visit.
  double droppedError = 0;
};

/// Keeps the constraints Σᵢ M[s, o, i]·εᵢ ≤ δy that are likeliest to bind, a bounded number of
/// them, and one number that accounts for all the rest.
///
/// A certifying pass scores a row by M·δ, the most error that it allows within the domain. A survey
/// scores it by Σ √(Cᵢ·Mᵢ), whose square over δy is the total degree if that row were alone.
class BindingRows final : public RowCollector {
 public:
  /// `known` holds the potentials of all samples; C is taken on it, widened by one sample's ranges.
  BindingRows(const Network& network, std::size_t sampleCount, std::span<const Interval> known,
              const RowGoal& goal);

  void visit(const SampleVisit& visit) override;
  void mergeWave(std::size_t slots) override;

  /// The kept rows, by falling score.
  std::vector<std::span<const double>> rows() const;

  /// The largest error that a dropped row allows within the whole domain.
  double droppedError() const { return droppedScore_; }

  /// A bound on M·ε over every row of a certifying pass, for ε within its domain.
  double provenError(std::span<const double> epsilon) const;

  /// For each sample of a survey, the total degree that it would need by itself.
  const std::vector<double>& sampleCosts() const { return sampleCosts_; }

  /// The samples of the kept rows, by how much error their rows allow under ε.
  std::vector<std::size_t> samplesNearestToBinding(std::span<const double> epsilon) const;

 private:
  struct Row {
    double score;
    std::size_t sample;
    std::vector<double> bounds;
  };
  struct Slot {
    std::vector<Row> rows;
    double droppedScore = 0;
    double bestScore = 0;
  };

  bool isSurvey() const { return goal_.domain.empty(); }
  void keepBest(std::vector<Row>& rows, std::size_t count, double& droppedScore) const;

  const Network& network_;
  std::span<const Interval> known_;
  RowGoal goal_;
  std::size_t capacity_;
  std::vector<double> floor_;
  std::vector<Slot> slots_;
  std::vector<Row> kept_;
  std::vector<double> leadingScores_;  ///< Each sample's best, for the `rankedSamples` costliest.
  std::vector<double> sampleCosts_;
  double droppedScore_ = 0;
  double worthKeeping_ = -1;
  double worthTightening_ = 0;
};

}  // namespace ligar
